"""Floats decide almost every z. Following the run in exact decimals settles the close calls."""

from collections.abc import Sequence
from decimal import localcontext
from functools import cached_property, reduce
from typing import Any

import numpy as np

from perceptron._fast.decimals import EXACT, as_typed, decimal_places, keeping_sign
from perceptron._fast.rounding import OVERFLOW, rounding_error
from perceptron.arrays import Decimals, Floats, Ints
from perceptron.problem import Problem
from perceptron.rule import Ties, is_mistake, update

FEW_ROWS = 32  # up to this many rows, computing each exactly is quicker than looking for duplicates


class ExactRun:
    """Follows one run in exact arithmetic, computing its weights only when they are asked for.

    `indices` are the rows updated on so far; the list may grow between calls.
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
        if done < state:
            with localcontext(EXACT):
                steps = map(self._signed, self.indices[done:state])
                w = update(w, reduce(np.add, steps), +1, self._rates)
        self._known = state, w
        return w

    def weights_in(self, states: Ints) -> Decimals:
        """A row of exact weights for each of these states, which must be in rising order."""
        first, last = int(states[0]), int(states[-1])
        weights = self.weights(first)[None]
        if last > first:
            steps = self._all_signed(self.indices[first:last])
            with localcontext(EXACT):
                later = update(weights, steps.cumsum(axis=0), +1, self._rates)
            weights = np.concatenate((weights, later))
            self._known = last, weights[-1]
        return weights[states - first]

    def agreements(self, weights: Decimals, rows: Ints) -> Floats:
        """y·z with exactly the right sign, under one w or under a w for each of the rows."""
        if weights.ndim == 1 and len(rows) <= FEW_ROWS:
            with localcontext(EXACT):
                return np.array([keeping_sign(self._signed(r).dot(weights)) for r in rows.tolist()])
        # When many rows are close calls, most are duplicates. Convert each distinct one once.
        originals = self.problem.originals[rows] if len(rows) > FEW_ROWS else rows
        distinct, at = np.unique(originals, return_inverse=True)
        signed = self._all_signed(distinct.tolist())
        with localcontext(EXACT):
            exact = signed.dot(weights) if weights.ndim == 1 else (signed[at] * weights).sum(axis=1)
        rounded = np.array([keeping_sign(value) for value in exact])
        return rounded[at] if weights.ndim == 1 else rounded

    def mistakes(self, state: int, ties: Ties) -> list[int]:
        """The rows that this state gets wrong, without the help of floats."""
        w, signs = self.weights(state), map(int, self.problem.y.tolist())
        with localcontext(EXACT):
            return [
                row
                for row, y in enumerate(signs)
                if is_mistake(y * self._signed(row).dot(w), y, ties)
            ]

    def close_calls_are_ties(self, tolerance: Any) -> Any:
        """With few decimal places, a z within rounding error of zero can only be zero."""
        return 2 * tolerance < 10.0**-self.places

    def _signed(self, row: int) -> Decimals:
        if row not in self._typed_rows:
            self._typed_rows[row] = as_typed(self.problem.signed[row])
        return self._typed_rows[row]

    def _all_signed(self, rows: Sequence[int]) -> Decimals:
        """Converting many rows in one call is several times quicker."""
        new = [row for row in set(rows) if row not in self._typed_rows]
        self._typed_rows.update(zip(new, as_typed(self.problem.signed[new]), strict=True))
        return np.array([self._typed_rows[row] for row in rows])

    @cached_property
    def _rates(self) -> Decimals:
        """η for each weight that is learnt."""
        return as_typed([self.eta] * self.problem.dimension + [self.eta * self.problem.fit_bias])
