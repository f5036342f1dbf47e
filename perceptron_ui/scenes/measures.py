"""What is measured of a run in order to describe it: angles, the effects of updates, and ties."""

from enum import IntEnum

import numpy as np

from perceptron import Trace
from perceptron.arrays import Floats, Ints
from perceptron_ui.model.runs import Run


class Effect(IntEnum):
    """What an update does to w. Only one that is not parallel to w can turn it."""

    TURNS = 0
    APPEARS = 1
    GROWS = 2
    SHRINKS = 3
    VANISHES = 4
    FLIPS = 5
    STAYS = 6


def angles(w: Floats, x: Floats) -> Floats:
    """Degrees between rows, accurate even near 0° and 180°; NaN for a zero vector."""
    with np.errstate(all="ignore"):
        u, v = _directions(w), _directions(x)
    apart, together = np.linalg.norm(u - v, axis=1), np.linalg.norm(u + v, axis=1)
    degrees: Floats = np.degrees(2 * np.arctan2(apart, together))
    return degrees


def _directions(vectors: Floats) -> Floats:
    scaled = vectors / np.abs(vectors).max(axis=1, keepdims=True)
    unit: Floats = scaled / np.linalg.norm(scaled, axis=1, keepdims=True)
    return unit


def angles_to_x(trace: Trace) -> Floats:
    """The angle between w and each update's point, before and after, shape (T, 2)."""
    x = trace.problem.points[trace.indices, :-1]
    return np.column_stack((angles(trace.weights[:-1], x), angles(trace.weights[1:], x)))


def effects(trace: Trace, to_x: Floats) -> Ints:
    before, after = trace.weights[:-1], trace.weights[1:]
    step = trace.problem.signed[trace.indices, :-1]
    parallel = (np.minimum(to_x, 180 - to_x) < 1e-10).all(axis=1)
    cases = {
        Effect.STAYS: ~step.any(axis=1),
        Effect.APPEARS: ~before.any(axis=1),
        Effect.VANISHES: ~after.any(axis=1),
        Effect.TURNS: ~parallel,
        Effect.GROWS: (to_x[:, 0] < 90) == (trace.problem.y[trace.indices] > 0),
        Effect.FLIPS: np.ptp(to_x, axis=1) > 90,
    }
    return np.select(list(cases.values()), list(cases), Effect.SHRINKS).astype(np.intp)


def tied_at_the_end(run: Run) -> int:
    """How many points lie exactly on the final boundary."""
    trace = run.trace
    points, largest = trace.problem.points, np.abs(trace.states).max(axis=0)
    near = np.flatnonzero(np.abs(points @ trace.states[-1]) <= 1e-9 * (np.abs(points) @ largest))
    if not len(near):
        return 0
    *_, (_, tied) = trace.verdicts(near)
    return int(tied[-1].sum())
