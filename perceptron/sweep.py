"""Many runs on the same data at once, one for each learning rate and start."""

from dataclasses import dataclass, fields
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from perceptron._fast.exact_run import ExactRun
from perceptron._fast.lockstep import Lockstep
from perceptron.arrays import Bools, Floats, Ints, frozen
from perceptron.problem import Problem, as_numbers
from perceptron.settings import Schedule, as_eta, as_start
from perceptron.train import train_validated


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
    known = ["b0", "fit_bias", *(field.name for field in fields(Schedule))]
    if unknown := settings.keys() - known:
        raise ValueError(
            f"sweep has no setting {min(unknown)}: it takes the rates as etas, the starting "
            f"weights as starts, and {', '.join(known)}"
        )
    problem, schedule = Problem.of(X, y, fit_bias, b0), Schedule(**settings)
    rates, origins = as_numbers(etas, "etas"), as_numbers(starts, "starts")
    if rates.ndim != 1 or not rates.size:
        raise ValueError(f"etas must be a list of learning rates, not of shape {rates.shape}")
    if origins.ndim != 2 or not origins.size or origins.shape[1] != problem.dimension:
        raise ValueError(f"starts must have shape (S, {problem.dimension}), not {origins.shape}")
    eta = np.repeat([as_eta(rate) for rate in rates], len(origins))
    start = np.tile([as_start(origin, b0, problem) for origin in origins], (len(rates), 1))

    runs = Lockstep(problem, start, eta, schedule)
    runs.run()
    _redo_dropped(runs)
    shape = len(rates), len(origins)
    return Sweep(
        updates=frozen(runs.updates.reshape(shape)),
        converged=frozen(runs.converged.reshape(shape)),
        weights=frozen(runs.w[:, :-1].reshape(*shape, -1)),
        biases=frozen(runs.w[:, -1].reshape(shape)),
    )


def _redo_dropped(runs: Lockstep) -> None:
    """Train, one by one, the runs that `Lockstep` dropped, and store their results in it."""
    ends: dict[tuple[float, bytes], tuple[int, bool, Floats]] = {}
    for run in np.flatnonzero(runs.dropped):
        start, eta = runs.start[run], float(runs.eta[run])
        # From zero, η only scales the weights, so one run serves every η.
        scale = 1.0 if start.any() else eta
        key = eta / scale, start.tobytes()
        if key not in ends:
            trace = train_validated(runs.problem, start, eta / scale, runs.schedule)
            ends[key] = trace.updates, trace.outcome == "converged", trace.states[-1].copy()
        updates, converged, w = ends[key]
        ExactRun(runs.problem, start, eta, ()).tolerance(updates + 1)  # raises on an overflow
        runs.updates[run], runs.converged[run], runs.w[run] = updates, converged, scale * w
