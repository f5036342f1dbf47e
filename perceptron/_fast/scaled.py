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
    """Two matrices whose product, `states @ rows`, is each agreement divided by its tolerance.

    So a product between −1 and 1 is a close call.
    """

    states: Floats
    rows: Floats
    needs_decimals: Bools  # for each row; False where a close call can only be an exact tie

    @classmethod
    def of(cls, exact: ExactRun, states: Floats, signed: Floats, drift: Floats) -> Self:
        return cls._scaled(exact, states, signed, row_tolerances(np.abs(signed), drift))

    @classmethod
    def with_huge_start(cls, exact: ExactRun, moves: Floats, rows: Ints, drift: Floats) -> Self:
        """For a start so large that adding the `moves` to it would round them away.

        Each row's agreement under the start is computed once, and carried as one more feature.
        """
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
        # Widening a tolerance is always safe, and keeps the quotients from overflowing.
        tolerances = np.maximum(tolerances, 1e-200 * np.abs(signed).max(initial=0))
        rows = np.ascontiguousarray(signed.T / tolerances)
        return cls(states, rows, ~exact.close_calls_are_ties(tolerances))
