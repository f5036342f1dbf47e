"""Many runs on one data set, within a fixed budget of work."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np

from perceptron import sweep
from perceptron.arrays import Bools, Floats, Ints
from perceptron_ui.model.experiments import typeable, typical_length
from perceptron_ui.model.points import Points
from perceptron_ui.model.runs import Run, Training, most_updates, most_updates_from

ETAS = (0.001, 0.003, 0.01, 0.03, 0.1, 0.3, 1.0, 3.0, 10.0)
SEEDS = 12
MOST_UPDATES = 2_000
MOST_VISITS = 1_000_000  # rows looked at by one run
LOPSIDED = 100


@dataclass(frozen=True, eq=False)
class Batch:
    """Runs in one flat list: their settings, and how they ended."""

    etas: Floats
    starts: Floats
    updates: Ints
    converged: Bools


@dataclass(frozen=True)
class Survey:
    by_start: tuple[tuple[str, Batch], ...]  # every η, from zero, small and large starts
    training: Training  # with the caps that each run had


def survey(run: Run, on_progress: Callable[[float], object]) -> Survey:
    """`on_progress` is called between pieces of the work, so that Streamlit can interrupt it."""
    points, training = run.points, affordable(run)
    draws = np.array(
        [np.random.RandomState(seed).normal(size=points.dimension) for seed in range(1, SEEDS + 1)]
    )
    starts = {
        "zero": np.zeros((1, points.dimension)),
        "small": typeable(0.01 * draws, 3),
        "large": typeable(typical_length(points) * draws, 3),
    }
    batches = {}
    for done, (name, origins) in enumerate(starts.items()):
        on_progress(done / len(starts))
        batches[name] = _batch(points, training, tuple(map(tuple, origins.tolist())))
    return Survey(tuple(batches.items()), training)


def affordable(run: Run) -> Training:
    """The run's settings, with caps that keep all the runs together to a few seconds."""
    n, d = run.points.X.shape
    pass_cost = n * (1 + d / 16)
    updates = MOST_UPDATES / (1 + d // 16)
    if run.has_threshold or (run.best is not None and not run.best.separable):
        updates /= 20  # few or none will converge, however long they go on
    if not run.trace.schedule.goes_through_the_rows:
        updates = min(updates, 250 / (1 + pass_cost / 4_000))  # these runs go one by one
    if _is_lopsided(run):  # these also go one by one, and may need exact decimals
        exactly = most_updates_from(run.points, (0,) * (d + 1), 1, run.training.fit_bias)
        updates = min(updates, 100 / (1 + d // 16), exactly / 20)
    epochs = min(max(2, int(MOST_VISITS / pass_cost)), run.training.max_epochs)
    cap = max(1, min(int(updates), most_updates(run.points)))
    b0 = run.training.b0 if run.has_threshold else 0
    return replace(run.training, eta=1, w0=(), b0=b0, picks=(), max_epochs=epochs, max_updates=cap)


def _is_lopsided(run: Run) -> bool:
    """Is an outlier, or the bias's constant 1, far larger than most rows?

    Runs that are computed together share one tolerance for rounding, which is then too coarse.
    """
    sizes = np.abs(run.points.X).max(axis=1)
    usual = np.median(sizes[sizes > 0]) if sizes.any() else 1
    return bool(max(sizes.max(), run.training.fit_bias) > LOPSIDED * usual)


@lru_cache(maxsize=16)
def _batch(
    points: Points,
    training: Training,
    starts: tuple[tuple[float, ...], ...],
) -> Batch:
    ends = sweep(points.X, points.y, ETAS, starts, **training.without("eta", "w0"))
    return Batch(
        etas=np.repeat(ETAS, len(starts)),
        starts=np.tile(starts, (len(ETAS), 1)),
        updates=ends.updates.ravel(),
        converged=ends.converged.ravel(),
    )
