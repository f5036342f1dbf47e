"""Many runs on one data set, within a fixed budget of work."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np

from perceptron import sweep
from perceptron.arrays import Bools, Floats, Ints
from perceptron_ui.model.experiments import typeable, typical_length
from perceptron_ui.model.points import Points
from perceptron_ui.model.runs import Run, Training

ETAS = (0.001, 0.003, 0.01, 0.03, 0.1, 0.3, 1.0, 3.0, 10.0)
SEEDS = 12
MAP_SIDE = 15
MOST_UPDATES = 2_000
MOST_VISITS = 1_000_000  # rows looked at by one run


@dataclass(frozen=True)
class Batch:
    """Runs in one flat list: their settings, and how they ended."""

    etas: Floats
    starts: Floats
    updates: Ints
    converged: Bools
    weights: Floats
    biases: Floats


@dataclass(frozen=True)
class Survey:
    by_start: dict[str, Batch]  # every η, from zero, small and large starts
    start_map: Batch | None  # one η, from a grid of starts; only with two features
    training: Training  # with the caps that each run had


def survey(run: Run, on_progress: Callable[[float], object]) -> Survey:
    """`on_progress` is called between pieces of the work, so that Streamlit can interrupt it."""
    points, length = run.points, typical_length(run.points)
    draws = np.array(
        [np.random.RandomState(seed).normal(size=points.dimension) for seed in range(1, SEEDS + 1)]
    )
    starts = {
        "zero": np.zeros((1, points.dimension)),
        "small": typeable(0.01 * draws, 3),
        "large": typeable(length * draws, 3),
    }
    jobs: list[tuple[tuple[float, ...], Floats]] = [(ETAS, origins) for origins in starts.values()]
    if points.dimension == 2:
        side = typeable(np.array([length / 3]), 1) * (np.arange(MAP_SIDE) - MAP_SIDE // 2)
        grid = typeable(np.stack(np.meshgrid(side, side), axis=-1).reshape(-1, 2), 3)
        jobs.append(((run.training.eta,), grid))
    training = _affordable(run)

    batches = []
    for done, (etas, origins) in enumerate(jobs):
        on_progress(done / len(jobs))
        batches.append(_batch(points, training, etas, tuple(map(tuple, origins.tolist()))))
    by_start = dict(zip(starts, batches, strict=False))
    return Survey(by_start, batches[-1] if len(batches) > len(starts) else None, training)


def _affordable(run: Run) -> Training:
    """The run's settings, with caps that keep all the runs together to a few seconds."""
    n, d = run.points.X.shape
    pass_cost = n * (1 + d / 16)
    updates = MOST_UPDATES / (1 + d // 16)
    if run.best is not None and not run.best.separable:
        updates /= 20  # none will converge, however long it goes on
    if run.training.order == "random":
        updates = min(updates, 250 / (1 + pass_cost / 4_000))  # these runs go one by one
    epochs = min(max(2, int(MOST_VISITS / pass_cost)), run.training.max_epochs)
    cap = max(1, min(int(updates), run.training.max_updates))
    return replace(run.training, eta=1, w0=(), b0=0, picks=(), max_epochs=epochs, max_updates=cap)


@lru_cache(maxsize=16)
def _batch(
    points: Points,
    training: Training,
    etas: tuple[float, ...],
    starts: tuple[tuple[float, ...], ...],
) -> Batch:
    ends = sweep(points.X, points.y, etas, starts, **training.without("eta", "w0"))
    return Batch(
        etas=np.repeat(etas, len(starts)),
        starts=np.tile(starts, (len(etas), 1)),
        updates=ends.updates.ravel(),
        converged=ends.converged.ravel(),
        weights=ends.weights.reshape(-1, points.dimension),
        biases=ends.biases.ravel(),
    )
