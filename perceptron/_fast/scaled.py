"""Judge many states against many rows in floats, each row by a tolerance of its own."""

from dataclasses import dataclass
from decimal import localcontext
from typing import Self

import numpy as np

from perceptron._fast.decimals import EXACT, as_typed, keeping_sign
from perceptron._fast.exact_run import ExactRun
from perceptron._fast.rounding import EPSILON, drift_of, row_tolerances
from perceptron.arrays import Bools, Floats, Ints


@dataclass(frozen=True)
class ScaledAgreements:
    """`states @ rows` is each agreement in units of its tolerance: within ±1 is a close call."""

    states: Floats
    rows: Floats
    needs_decimals: Bools  # for each row, if it is a close call

    @classmethod
    def of(cls, exact: ExactRun, states: Floats, signed: Floats, drift: Floats) -> Self:
        return cls._scaled(exact, states, signed, row_tolerances(np.abs(signed), drift))

    @classmethod
    def with_huge_start(cls, exact: ExactRun, moves: Floats, rows: Ints, drift: Floats) -> Self:
        """Floats would lose the `moves` in such a start, so each row's z under it is kept apart."""
        problem, start = exact.problem, exact.start
        signed, sizes = problem.signed[rows], problem.sizes[rows]
        first, error = signed @ start, row_tolerances(sizes, drift_of(problem, exact.eta, start))
        cancels = np.abs(first) <= 1e6 * error
        terms = np.flatnonzero(start)
        with localcontext(EXACT):
            sums = as_typed(signed[np.ix_(cancels, terms)]).dot(as_typed(start[terms]))
        first[cancels] = [keeping_sign(value) for value in sums]
        error[cancels] = 0
        error += (problem.dimension + 8) * EPSILON * np.abs(first) + row_tolerances(sizes, drift)
        states = np.column_stack((moves, np.ones(len(moves))))
        return cls._scaled(exact, states, np.column_stack((signed, first)), error)

    @classmethod
    def _scaled(cls, exact: ExactRun, states: Floats, signed: Floats, tolerances: Floats) -> Self:
        # A wider tolerance is as true, and keeps the quotients from overflowing.
        tolerances = np.maximum(tolerances, 1e-200 * np.abs(signed).max(initial=0))
        rows = np.ascontiguousarray(signed.T / tolerances)
        return cls(states, rows, ~exact.close_calls_are_ties(tolerances))
