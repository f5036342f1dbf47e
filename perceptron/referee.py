"""Floats decide almost every z. The referee settles those too close to zero to call."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Sequence
from decimal import localcontext
from functools import cached_property
from typing import Any

import numpy as np

from perceptron import exact
from perceptron.arrays import Decimals, Floats, Ints
from perceptron.problem import Problem
from perceptron.rule import update

OVERFLOW = 1e290  # with a rounding error this large, z itself is near the largest float


def rounding_error(problem: Problem, start_size: Any, eta: Any, updates: Any) -> Any:
    """How far a float z can lie from the exact z after so many updates.

    No z so far, nor any part of one, exceeds `reach`, and each update and each term of the dot
    product rounds once more. `start_size` sums the start's magnitudes. Takes arrays too.
    """
    d = problem.dimension
    x = max(problem.largest, float(problem.fit_bias)) + exact.TINY
    step = (eta + exact.TINY) * x + exact.TINY
    reach = (start_size + exact.TINY + updates * step * (d + 1)) * x
    return exact.EPSILON * (updates + d + 8) * reach + exact.TINY


class Referee:
    """Follows one run in exact arithmetic, catching up only when a question needs it.

    `indices` are the rows updated on so far; the list may grow between questions.
    """

    def __init__(self, problem: Problem, start: Floats, eta: float, indices: Sequence[int]) -> None:
        self.problem, self.start, self.eta, self.indices = problem, start, eta, indices
        self._start_size = sum(map(abs, start.tolist()))
        self._known: tuple[int, Decimals] | None = None
        self._typed_rows: dict[int, Decimals] = {}

    def tolerance(self, state: int) -> float:
        """A float z farther than this from zero has the right sign, up to that state."""
        error: float = rounding_error(self.problem, self._start_size, self.eta, state)
        if not error < OVERFLOW:
            raise ValueError("the weights would overflow: scale down the data, eta or the start")
        return error

    @cached_property
    def places(self) -> float:
        """Every z of the run can be written with this many decimal places."""
        x = exact.decimal_places(self.problem.points)
        return x + max(x + exact.decimal_places(self.eta), exact.decimal_places(self.start))

    def weights(self, state: int) -> Decimals:
        """The exact weights after `state` updates. Cheapest when asked in rising order."""
        if self._known is None or self._known[0] > state:
            self._known = 0, exact.typed(self.start)
        done, w = self._known
        with localcontext(exact.EXACT):
            for row, times in Counter(self.indices[done:state]).items():
                if row not in self._typed_rows:
                    self._typed_rows[row] = exact.typed(self.problem.points[row])
                w = update(w, self._typed_rows[row], int(self.problem.y[row]), times * self._eta)
        self._known = state, w
        return w

    def settle(self, z: Floats, rows: Ints, state: int) -> Floats:
        """Correct, in place, the float z of these rows so that each has the exact sign."""
        tolerance = self.tolerance(state)
        doubtful = np.abs(z) <= tolerance
        if not doubtful.any():
            return z
        if (state == 0 and not self._start_size) or self.doubts_are_ties(state):
            z[doubtful] = 0.0
        else:
            points = self.problem.points[rows[doubtful]]
            z[doubtful] = exact.net_input(points, self.weights(state))
        return z

    def doubts_are_ties(self, state: int) -> bool:
        """With few decimal places, a z within rounding error of zero can only be zero."""
        return bool(2 * self.tolerance(state) < 10.0**-self.places)

    @cached_property
    def _eta(self) -> Any:
        return exact.typed(self.eta).item()


def fingerprint_axis(problem: Problem) -> Floats:
    """A direction no longer than the data along which different weights rarely coincide."""
    scale = max(problem.largest, float(problem.fit_bias))
    axis: Floats = scale * np.sin(np.arange(1.0, problem.dimension + 2))
    return axis


class CycleWatch:
    """Notices when an epoch begins with exactly the weights that an earlier one began with."""

    def __init__(self, referee: Referee) -> None:
        self._referee = Referee(referee.problem, referee.start, referee.eta, referee.indices)
        self._axis = fingerprint_axis(referee.problem)
        self._fingerprints: list[float] = []  # sorted
        self._unchecked: list[int] = []
        self._state_of: dict[tuple[Any, ...], int] = {}

    def earlier_state(self, w: Floats, state: int) -> int | None:
        self._unchecked.append(state)
        fingerprint, slack = float(w.dot(self._axis)), 2 * self._referee.tolerance(state)
        at = bisect_left(self._fingerprints, fingerprint)
        neighbours = self._fingerprints[max(at - 1, 0) : at + 1]
        self._fingerprints.insert(at, fingerprint)
        if all(abs(other - fingerprint) > slack for other in neighbours):
            return None
        # Floats can only suspect a repeat. The exact weights prove it.
        for past in self._unchecked:
            first = self._state_of.setdefault(tuple(self._referee.weights(past)), past)
        self._unchecked.clear()
        return first if first < state else None
