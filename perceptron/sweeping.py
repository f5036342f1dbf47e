"""Many runs on the same data at once, one for each learning rate and start."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from perceptron.arrays import Bools, Floats, Ints, frozen
from perceptron.learning import run
from perceptron.problem import Problem, as_numbers
from perceptron.referee import OVERFLOW, Referee, fingerprint_axis, rounding_error
from perceptron.rule import update
from perceptron.settings import Schedule, as_eta, as_start

BLOCK = 128  # rows that all runs finish before any moves on
FEWEST_TOGETHER = 8  # fewer runs than this are quicker one by one


@dataclass(frozen=True, eq=False)
class Sweep:
    """How each run ended. The first two axes are (learning rate, start)."""

    updates: Ints
    converged: Bools
    weights: Floats
    biases: Floats


def sweep(
    X: ArrayLike,
    y: ArrayLike,
    etas: ArrayLike,
    starts: ArrayLike,
    *,
    b0: float = 0.0,
    fit_bias: bool = True,
    **settings: Any,
) -> Sweep:
    """Train once for each η in `etas` and each w0 in `starts` (S × d).

    The other settings are those of `train`, and each run makes the updates that `train` would.
    """
    problem, schedule = Problem.of(X, y, fit_bias), Schedule(**settings)
    rates, origins = as_numbers(etas, "etas"), as_numbers(starts, "starts")
    if rates.ndim != 1 or not rates.size:
        raise ValueError(f"etas must be a list of learning rates, not of shape {rates.shape}")
    if origins.ndim != 2 or not origins.size or origins.shape[1] != problem.dimension:
        raise ValueError(f"starts must have shape (S, {problem.dimension}), not {origins.shape}")
    eta = np.repeat([as_eta(rate) for rate in rates], len(origins))
    start = np.tile([as_start(origin, b0, problem) for origin in origins], (len(rates), 1))

    herd = _Herd(problem, start, eta, schedule)
    if schedule.order != "random" and not schedule.picks and len(eta) >= FEWEST_TOGETHER:
        herd.run_together()
    herd.run_the_rest_alone()
    shape = len(rates), len(origins)
    return Sweep(
        updates=frozen(herd.updates.reshape(shape)),
        converged=frozen(herd.converged.reshape(shape)),
        weights=frozen(herd.w[:, :-1].reshape(*shape, -1)),
        biases=frozen(herd.w[:, -1].reshape(shape)),
    )


class _Herd:
    """Runs that move together in floats. One that meets a close call leaves, for `run` to redo."""

    def __init__(self, problem: Problem, start: Floats, eta: Floats, schedule: Schedule) -> None:
        self.problem, self.start, self.eta, self.schedule = problem, start, eta, schedule
        self.w = start.copy()
        self.updates = np.zeros(len(eta), dtype=np.int64)
        self.converged = np.zeros(len(eta), dtype=bool)
        self.alone = np.ones(len(eta), dtype=bool)
        self._stopped = np.zeros(len(eta), dtype=bool)  # by a cap

    def run_together(self) -> None:
        rows = self.schedule.visiting_order(len(self.problem.y))
        blocks = [rows[at : at + BLOCK] for at in range(0, len(rows), BLOCK)]
        axis = fingerprint_axis(self.problem)
        fingerprints: list[Floats] = []
        self.alone[:] = False
        # The pass after the last epoch makes no updates: it only looks for a mistake.
        for epoch in range(self.schedule.max_epochs + 1):
            tolerance = self._tolerance(self.updates + len(rows))
            self.alone |= ~(tolerance < OVERFLOW)
            going = self._going()
            if not going.any():
                break
            fingerprints.append(np.full(len(going), np.nan))
            fingerprints[-1][going] = self.w[going] @ axis
            if epoch.bit_count() == 1:
                self._release_repeats(fingerprints, going, tolerance)
            before = self.updates.copy()
            cap = self.schedule.max_updates if epoch < self.schedule.max_epochs else 0
            for block in blocks:
                self._cross(block, tolerance, cap)
            self.converged |= self._going() & (self.updates == before)
        self._release_repeats(fingerprints, self._stopped, self._tolerance(self.updates))

    def run_the_rest_alone(self) -> None:
        ends: dict[tuple[float, bytes], tuple[int, bool, Floats]] = {}
        for cell in np.flatnonzero(self.alone):
            start, eta = self.start[cell], float(self.eta[cell])
            # From zero, η only scales the weights, so one run serves every η.
            scale = 1.0 if start.any() else eta
            key = eta / scale, start.tobytes()
            if key not in ends:
                trace = run(self.problem, start, eta / scale, self.schedule)
                ends[key] = trace.updates, trace.outcome == "converged", trace.states[-1].copy()
            updates, converged, w = ends[key]
            Referee(self.problem, start, eta, ()).tolerance(updates + 1)  # refuses an overflow
            self.updates[cell], self.converged[cell], self.w[cell] = updates, converged, scale * w

    def _cross(self, block: Ints, tolerance: Floats, cap: int) -> None:
        """Take every run through these rows, all making their next update at once."""
        runs = np.flatnonzero(self._going())
        signed = self.problem.signed[block].T
        ahead = ~np.tri(len(block), dtype=bool)  # row i marks the positions after i
        unseen: Bools | bool = True
        while len(runs):
            agreement = self.w[runs] @ signed  # y·z
            suspect = (agreement <= tolerance[runs, None]) & unseen
            found, each = suspect.argmax(axis=1), np.arange(len(runs))
            wrong = agreement[each, found] < -tolerance[runs]
            met = suspect[each, found]
            self.alone[runs[met & ~wrong]] = True
            capped = self.updates[runs] >= cap
            self._stopped[runs[met & wrong & capped]] = True
            learning = met & wrong & ~capped
            runs, found = runs[learning], found[learning]
            x, y = self.problem.points[block[found]], self.problem.y[block[found], None]
            self.w[runs] = update(self.w[runs], x, y, self.eta[runs, None])
            self.updates[runs] += 1
            unseen = ahead[found]

    def _release_repeats(self, fingerprints: list[Floats], runs: Bools, tolerance: Floats) -> None:
        """Let go of those runs that may have begun two epochs with the same weights."""
        if runs.any():
            ordered = np.sort(np.array(fingerprints)[:, runs], axis=0)
            self.alone[runs] |= (np.diff(ordered, axis=0) <= 2 * tolerance[runs]).any(axis=0)

    def _going(self) -> Bools:
        return ~(self.alone | self.converged | self._stopped)

    def _tolerance(self, updates: Ints) -> Floats:
        with np.errstate(over="ignore", invalid="ignore"):
            start_size = np.abs(self.start).sum(axis=1)
            tolerance: Floats = rounding_error(self.problem, start_size, self.eta, updates)
        return tolerance
