"""Floats decide almost every z. Following the run in exact decimals settles the close calls."""

from collections import Counter
from collections.abc import Sequence
from decimal import Decimal, localcontext
from functools import cached_property

import numpy as np

from perceptron._fast.decimals import EXACT, as_typed, decimal_places, net_input
from perceptron._fast.rounding import OVERFLOW, rounding_error
from perceptron.arrays import Decimals, Floats, Ints
from perceptron.problem import Problem
from perceptron.rule import update


class ExactRun:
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
        x = decimal_places(self.problem.points)
        return x + max(x + decimal_places(self.eta), decimal_places(self.start))

    def weights(self, state: int) -> Decimals:
        """The exact weights after `state` updates. Cheapest when asked in rising order."""
        if self._known is None or self._known[0] > state:
            self._known = 0, as_typed(self.start)
        done, w = self._known
        with localcontext(EXACT):
            for row, times in Counter(self.indices[done:state]).items():
                if row not in self._typed_rows:
                    self._typed_rows[row] = as_typed(self.problem.points[row])
                x, y = self._typed_rows[row], int(self.problem.y[row])
                w = update(w, x, y, times * self._typed_eta)
        self._known = state, w
        return w

    def settle(self, z: Floats, rows: Ints, state: int) -> Floats:
        """Correct, in place, the float z of these rows so that each has the exact sign."""
        tolerance = self.tolerance(state)
        close = np.abs(z) <= tolerance
        if not close.any():
            return z
        if (state == 0 and not self._start_size) or self.close_calls_are_ties(state):
            z[close] = 0.0
        else:
            points = self.problem.points[rows[close]]
            z[close] = net_input(points, self.weights(state))
        return z

    def close_calls_are_ties(self, state: int) -> bool:
        """With few decimal places, a z within rounding error of zero can only be zero."""
        return bool(2 * self.tolerance(state) < 10.0**-self.places)

    @cached_property
    def _typed_eta(self) -> Decimal:
        eta: Decimal = as_typed(self.eta).item()
        return eta
