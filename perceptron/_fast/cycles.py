"""Notice when a pass begins with exactly the weights that an earlier one began with."""

from bisect import bisect_left
from decimal import Decimal

import numpy as np

from perceptron._fast.exact_run import ExactRun
from perceptron.arrays import Floats
from perceptron.problem import Problem


def fingerprint_axis(problem: Problem) -> Floats:
    """A vector whose dot product with w, the *fingerprint*, is rarely equal for different w.

    No entry exceeds the data's largest value, so the tolerance for z holds for a fingerprint too.
    """
    axis: Floats = problem.scale * np.sin(np.arange(1.0, problem.dimension + 2))
    return axis


class CycleFound(Exception):
    """The run has returned to the earlier `state`, and so repeats for ever."""

    def __init__(self, state: int) -> None:
        self.state = state


class CycleWatch:
    """Remembers one float for each pass of a run, and compares exact weights if two are close."""

    def __init__(self, run: ExactRun) -> None:
        # Use a separate ExactRun: this class asks about earlier states, and going back is slow.
        self._run = ExactRun(run.problem, run.start, run.eta, run.indices)
        self._axis = fingerprint_axis(run.problem)
        self._fingerprints: list[float] = []  # sorted
        self._not_compared: list[int] = []
        self._state_of: dict[tuple[Decimal, ...], int] = {}

    def note(self, w: Floats) -> None:
        """Record the run's current weights as a pass begins. Raises `CycleFound` on a repeat."""
        state = len(self._run.indices)
        self._not_compared.append(state)
        fingerprint, slack = float(w.dot(self._axis)), 2 * self._run.tolerance(state)
        at = bisect_left(self._fingerprints, fingerprint)
        neighbours = self._fingerprints[max(at - 1, 0) : at + 1]
        self._fingerprints.insert(at, fingerprint)
        if all(abs(other - fingerprint) > slack for other in neighbours):
            return
        # Close fingerprints only suggest a repeat, so compare the exact weights.
        for past in self._not_compared:
            first = self._state_of.setdefault(tuple(self._run.weights(past)), past)
        self._not_compared.clear()
        if first < state:
            raise CycleFound(first)
