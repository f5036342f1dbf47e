"""Work out a finished run's weights, z and verdicts from the rows of its updates."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache

import numpy as np

from perceptron._fast.cycles import fingerprint_axis
from perceptron._fast.decimals import decimal_places, snapped
from perceptron._fast.exact_run import ExactRun
from perceptron._fast.rounding import EPSILON, TINY, drift_of, is_suspect, row_tolerances
from perceptron._fast.scaled import ScaledAgreements
from perceptron.arrays import Bools, Decimals, Floats, Ints
from perceptron.problem import Problem
from perceptron.rule import Ties, is_mistake, update

BLOCK_CELLS = 2**16  # states × points judged at once: small enough to stay in the cache
HUGE = 1e3  # a start is huge if it is this many times larger than all the updates together


@dataclass(frozen=True, eq=False)
class Replay:
    """All states at once in floats, with exact arithmetic for whatever lies close to zero."""

    problem: Problem
    start: Floats
    eta: float
    indices: Ints

    def weights(self, columns: slice) -> Floats:
        """These columns of the weights in every state.

        Where the data has few decimal places, rounding errors as in 0.30000000000000004 are undone.
        """
        start, steps = self.start[columns], self.problem.steps(self.indices)[:, columns]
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
        # Bound each weight's error separately, or one large weight would make the rest look near 0.
        travelled = np.abs(start) + self.eta * np.abs(steps).sum(axis=0)
        near_zero = np.abs(weights[1:]) <= EPSILON * (len(steps) + 4) * travelled + TINY
        if near_zero.any():
            # A weight that no update has changed yet is still exact.
            near_zero &= np.logical_or.accumulate(steps != 0)
            if len(doubtful := np.flatnonzero(near_zero.any(axis=1)) + 1):
                weights[doubtful] = self.exact_run().weights_in(doubtful)[:, columns]
        return weights + 0.0  # adding zero turns −0 into 0

    def net_inputs(self, states: Floats, first_state: int) -> Floats:
        """z of each update's point: before the update if `first_state` is 0, and after it if 1."""
        exact, updates = self.exact_run(), len(self.indices)
        weights = states[first_state : first_state + updates]
        z: Floats = np.einsum("ij,ij->i", weights, self.problem.points[self.indices])
        tolerance = exact.tolerance(updates)
        clean = snapped(z, exact.places, tolerance)
        if clean is not None:
            return clean
        tolerances = row_tolerances(np.abs(self.problem.points[self.indices]), self._drift(states))
        close = np.flatnonzero(np.abs(z) <= tolerances)
        if first_state == 0 and updates and not self.start.any():
            z[0], close = 0, close[close > 0]
        if len(close):
            rows, exact_weights = self.indices[close], exact.weights_in(close + first_state)
            z[close] = exact.agreements(exact_weights, rows) * self.problem.y[rows] + 0.0
        return z

    def verdicts(self, states: Floats, rows: Ints, ties: Ties) -> Iterator[tuple[Bools, Bools]]:
        """Which of these rows are wrong, and which have z = 0, as blocks of states × rows."""
        distinct = self.distinct(rows)
        if distinct is None:
            yield from self._verdicts(states, rows, ties)
            return
        kinds, kind_of = distinct
        size = max(16 * BLOCK_CELLS // len(rows), 1)
        for wrong, tied in self._verdicts(states, kinds, ties):
            for at in range(0, len(wrong), size):
                yield wrong[at : at + size].take(kind_of, 1), tied[at : at + size].take(kind_of, 1)

    def distinct(self, rows: Ints) -> tuple[Ints, Ints] | None:
        """The distinct rows, and each row's index among them.

        Returns None if the run is small or most rows are distinct, as little work would be saved.
        """
        if len(rows) * len(self.indices) < BLOCK_CELLS:
            return None
        # Sorting one float a row rules out most data, and is far quicker than sorting rows.
        fingerprints = np.sort((self.problem.signed @ fingerprint_axis(self.problem))[rows])
        if 2 * np.count_nonzero(np.diff(fingerprints)) >= len(rows):
            return None
        kinds, kind_of = np.unique(self.problem.originals[rows], return_inverse=True)
        return (kinds, kind_of) if 2 * len(kinds) < len(rows) else None

    def _verdicts(self, states: Floats, rows: Ints, ties: Ties) -> Iterator[tuple[Bools, Bools]]:
        exact, y = self.exact_run(), self.problem.y[rows]
        signed, tie_is_right = self.problem.signed[rows], ~is_mistake(0, y, ties)
        travelled = self.eta * len(self.indices) * max(self.problem.largest, 1)
        start_is_huge = 0 < HUGE * travelled < np.abs(self.start).max()

        @cache
        def scaled(has_bias: bool) -> ScaledAgreements:
            if start_is_huge:
                from_zero = replace(self, start=np.zeros_like(self.start))
                moves = from_zero.weights(slice(None))
                return ScaledAgreements.with_huge_start(
                    self.exact_run(), moves, rows, from_zero._drift(moves)
                )
            drift = self._drift(states)
            drift[-1] *= has_bias  # a bias of 0 is exact, and its drift would swamp tiny features
            return ScaledAgreements.of(exact, states, signed, drift)

        size = max(BLOCK_CELLS // len(rows), self.problem.dimension // 2, 1)
        for first in range(0, len(states), size):
            block = slice(first, first + size)
            floats = scaled(start_is_huge or bool(states[block, -1].any()))
            agreement = floats.states[block] @ floats.rows
            wrong = is_suspect(agreement, 1.0)
            tied = wrong & (agreement >= -1.0)  # the close calls, until they are settled
            if tied.any():
                doubtful = tied & floats.needs_decimals
                if first == 0 and not self.start.any():
                    doubtful[0] = False
                if len(at := np.flatnonzero(doubtful.any(axis=1))):
                    among = np.flatnonzero(doubtful.any(axis=0))
                    settled = self._settled(exact, exact.weights_in(first + at), rows[among])
                    cells = np.ix_(at, among)
                    wrong[cells], tied[cells] = settled <= 0, settled == 0
                wrong ^= tied & tie_is_right
            yield wrong, tied

    def _settled(self, exact: ExactRun, weights: Decimals, rows: Ints) -> Floats:
        """Agreements with exact signs, as states × rows.

        The exact weights are rounded and tried in floats first, so that few rows need decimals.
        """
        rounded, signed = weights.astype(float), self.problem.signed.take(rows, axis=0)
        agreement: Floats = rounded @ signed.T
        tolerances = row_tolerances(np.abs(signed), drift_of(self.problem, self.eta, rounded).T).T
        state, at = np.divmod(np.flatnonzero(np.abs(agreement) <= tolerances), len(rows))
        if len(at):
            agreement[state, at] = exact.agreements(weights[state], rows[at])
        return agreement

    def _drift(self, states: Floats) -> Floats:
        """The drift over the whole run.

        Each state is computed as the start plus a sum of updates. That sum can be as large as the
        state and the start together, so both count.
        """
        sizes = np.abs(states) + np.abs(self.start)
        drift: Floats = drift_of(self.problem, self.eta, sizes).sum(axis=0)
        return drift

    def exact_run(self) -> ExactRun:
        """A new ExactRun each time, because using one changes it and threads may share a trace."""
        return ExactRun(self.problem, self.start, self.eta, self.indices.tolist())
