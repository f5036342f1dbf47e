"""Move many runs through the same rows together, so that each numpy call serves them all."""

import numpy as np

from perceptron._fast.cycles import fingerprint_axis
from perceptron._fast.rounding import OVERFLOW, is_sure_mistake, is_suspect, rounding_error
from perceptron.arrays import Bools, Floats, Ints
from perceptron.problem import Problem
from perceptron.rule import update
from perceptron.settings import Schedule

BLOCK = 128  # rows that all runs finish before any moves on
FEWEST_RUNS = 8  # with fewer runs, it is quicker to train them one by one


class Lockstep:
    """One run for each row of `start` and entry of `eta`, in floats alone.

    A run that floats cannot decide (a close call, a possible cycle, an overflow) is marked as
    `dropped`. Its `w`, `updates` and `converged` then mean nothing, and the caller must redo it.
    """

    def __init__(self, problem: Problem, start: Floats, eta: Floats, schedule: Schedule) -> None:
        self.problem, self.start, self.eta, self.schedule = problem, start, eta, schedule
        self.w = start.copy()
        self.updates = np.zeros(len(eta), dtype=np.intp)
        self.converged = np.zeros(len(eta), dtype=bool)
        self.dropped = np.zeros(len(eta), dtype=bool)
        self._capped = np.zeros(len(eta), dtype=bool)

    def run(self) -> None:
        schedule = self.schedule
        if not schedule.goes_through_the_rows or schedule.picks or len(self.eta) < FEWEST_RUNS:
            self.dropped[:] = True
            return
        orders = schedule.visiting_orders(len(self.problem.y))
        axis = fingerprint_axis(self.problem)
        fingerprints: list[Floats] = []
        # The pass after the last epoch makes no updates: it only looks for a mistake.
        for epoch, rows in zip(range(schedule.max_epochs + 1), orders, strict=False):
            tolerance = self._tolerance(np.minimum(self.updates + len(rows), schedule.max_updates))
            self.dropped |= ~(tolerance < OVERFLOW)
            going = self._going()
            if not going.any():
                break
            fingerprints.append(np.full(len(going), np.nan))
            fingerprints[-1][going] = self.w[going] @ axis
            if epoch.bit_count() == 1:  # only at powers of two, as this sorts every epoch so far
                self._drop_possible_cycles(fingerprints, going, tolerance)
            before = self.updates.copy()
            cap = schedule.max_updates if epoch < schedule.max_epochs else 0
            for at in range(0, len(rows), BLOCK):
                self._run_block(rows[at : at + BLOCK], tolerance, cap)
            self.converged |= self._going() & (self.updates == before)
        self._drop_possible_cycles(fingerprints, self._capped, self._tolerance(self.updates))

    def _run_block(self, block: Ints, tolerance: Floats, cap: int) -> None:
        """Take every run through these rows, all making their next update at once."""
        runs = np.flatnonzero(self._going())
        signed = self.problem.signed[block].T
        ahead = ~np.tri(len(block), dtype=bool)  # row i marks the positions after i
        unseen: Bools | bool = True
        while len(runs):
            # `take` gathers rows faster than indexing does.
            agreement, doubt = self.w.take(runs, axis=0) @ signed, tolerance[runs]
            suspect = is_suspect(agreement, doubt[:, None]) & unseen
            found, each = suspect.argmax(axis=1), np.arange(len(runs))
            met = suspect[each, found]
            wrong = met & is_sure_mistake(agreement[each, found], doubt)
            self.dropped[runs[met ^ wrong]] = True
            capped = wrong & (self.updates[runs] >= cap)
            self._capped[runs[capped]] = True
            updating = wrong ^ capped
            runs, found = runs[updating], found[updating]
            rows = block[found]
            x, y = self.problem.moves.take(rows, axis=0), self.problem.y[rows, None]
            self.w[runs] = update(self.w.take(runs, axis=0), x, y, self.eta[runs, None])
            self.updates[runs] += 1
            unseen = ahead.take(found, axis=0)

    def _drop_possible_cycles(
        self, fingerprints: list[Floats], runs: Bools, tolerance: Floats
    ) -> None:
        """Drop those of these runs that may have begun two epochs with the same weights."""
        if runs.any():
            ordered = np.sort(np.array(fingerprints)[:, runs], axis=0)
            self.dropped[runs] |= (np.diff(ordered, axis=0) <= 2 * tolerance[runs]).any(axis=0)

    def _going(self) -> Bools:
        return ~(self.dropped | self.converged | self._capped)

    def _tolerance(self, updates: Ints) -> Floats:
        with np.errstate(over="ignore", invalid="ignore"):
            start_size = np.abs(self.start).sum(axis=1)
            tolerance: Floats = rounding_error(self.problem, start_size, self.eta, updates)
        return tolerance
