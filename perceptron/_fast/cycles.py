"""Notice when an epoch begins with exactly the weights that an earlier one began with."""

from bisect import bisect_left
from decimal import Decimal

import numpy as np

from perceptron._fast.exact_run import ExactRun
from perceptron.arrays import Floats
from perceptron.problem import Problem


def fingerprint_axis(problem: Problem) -> Floats:
    """A direction no longer than the data along which different weights rarely coincide."""
    scale = max(problem.largest, float(problem.fit_bias))
    axis: Floats = scale * np.sin(np.arange(1.0, problem.dimension + 2))
    return axis


class CycleWatch:
    """Remembers one float for each epoch of a run, and compares exact weights if two are close."""

    def __init__(self, run: ExactRun) -> None:
        # A copy, because this one lags behind the search and an ExactRun is slow to go back.
        self._run = ExactRun(run.problem, run.start, run.eta, run.indices)
        self._axis = fingerprint_axis(run.problem)
        self._fingerprints: list[float] = []  # sorted
        self._unchecked: list[int] = []
        self._state_of: dict[tuple[Decimal, ...], int] = {}

    def earlier_state(self, w: Floats, state: int) -> int | None:
        """Note that an epoch begins in this state, and return the state that it repeats, if any."""
        self._unchecked.append(state)
        fingerprint, slack = float(w.dot(self._axis)), 2 * self._run.tolerance(state)
        at = bisect_left(self._fingerprints, fingerprint)
        neighbours = self._fingerprints[max(at - 1, 0) : at + 1]
        self._fingerprints.insert(at, fingerprint)
        if all(abs(other - fingerprint) > slack for other in neighbours):
            return None
        # Floats can only suspect a repeat. The exact weights prove it.
        for past in self._unchecked:
            first = self._state_of.setdefault(tuple(self._run.weights(past)), past)
        self._unchecked.clear()
        return first if first < state else None
