"""Work out a finished run's weights, z and verdicts from the rows of its updates."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from perceptron._fast.decimals import decimal_places, snapped
from perceptron._fast.exact_run import ExactRun
from perceptron._fast.rounding import EPSILON, is_suspect
from perceptron.arrays import Bools, Floats, Ints
from perceptron.problem import Problem
from perceptron.rule import Ties, is_mistake, update

BLOCK_CELLS = 2**16  # states × points judged at once: small enough to stay in the cache


@dataclass(frozen=True, eq=False)
class Replay:
    """All states at once in floats, with exact arithmetic for whatever lies close to zero."""

    problem: Problem
    start: Floats
    eta: float
    indices: Ints

    def weights(self, columns: slice) -> Floats:
        """These weights in every state, free of float dust such as 0.30000000000000004."""
        start, steps = self.start[columns], self.problem.signed[self.indices, columns]
        sums = np.zeros((len(steps) + 1, len(start)))
        np.cumsum(steps, axis=0, out=sums[1:])
        # Updates add up: t of them make one update on the sum of their y·x.
        weights: Floats = update(start, sums, +1, self.eta)
        size = len(steps) * self.eta * max(self.problem.largest, 1) + float(np.abs(start).max())
        error = EPSILON * (len(steps) + 4) * size
        places = max(decimal_places(steps) + decimal_places(self.eta), decimal_places(start))
        clean = snapped(weights, places, error)
        if clean is not None:
            return clean
        near_zero = np.abs(weights[1:]) <= error
        if near_zero.any():
            # A weight that no update has touched yet is as it was typed.
            near_zero &= np.logical_or.accumulate(steps != 0)
            exact = self.exact_run()
            for state in (np.flatnonzero(near_zero.any(axis=1)) + 1).tolist():
                weights[state] = exact.weights(state)[columns]
        return weights + 0.0  # adding zero turns −0 into 0

    def net_inputs(self, states: Floats, first_state: int) -> Floats:
        """z of each update's point, the first under `first_state` and each next one state on."""
        exact, updates = self.exact_run(), len(self.indices)
        weights = states[first_state : first_state + updates]
        z: Floats = np.einsum("ij,ij->i", weights, self.problem.points[self.indices])
        tolerance = exact.tolerance(updates)
        clean = snapped(z, exact.places, tolerance)
        if clean is not None:
            return clean
        for at in np.flatnonzero(np.abs(z) <= tolerance).tolist():
            exact.settle(z[at : at + 1], self.indices[at : at + 1], at + first_state)
        return z

    def verdicts(self, states: Floats, rows: Ints, ties: Ties) -> Iterator[tuple[Bools, Bools]]:
        """Which of these rows are wrong, and which have z = 0, as blocks of states × rows."""
        exact, y = self.exact_run(), self.problem.y[rows]
        signed = np.ascontiguousarray(self.problem.signed[rows].T)
        tie_is_right = ~is_mistake(0, y, ties)
        size = max(BLOCK_CELLS // len(rows), self.problem.dimension // 2, 1)
        for first in range(0, len(states), size):
            agreement = states[first : first + size] @ signed
            last = first + len(agreement) - 1
            tolerance = exact.tolerance(last)
            wrong = is_suspect(agreement, tolerance)
            tied = wrong & (agreement >= -tolerance)  # the close calls, until they are settled
            if tied.any():
                if exact.close_calls_are_ties(last):
                    wrong ^= tied & tie_is_right
                else:
                    for at in np.flatnonzero(tied.any(axis=1)).tolist():
                        z = exact.settle(agreement[at] * y, rows, first + at)
                        wrong[at], tied[at] = is_mistake(z, y, ties), z == 0
            yield wrong, tied

    def exact_run(self) -> ExactRun:
        """A new one each time: it changes as it is asked, and threads may share a trace."""
        return ExactRun(self.problem, self.start, self.eta, self.indices.tolist())
