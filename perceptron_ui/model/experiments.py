"""Six experiments. Each sets up two runs, A and B, to suit the data."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np

from perceptron.arrays import Floats
from perceptron_ui.model.points import Points

Recipe = dict[str, Any]  # some of a run's settings


@dataclass(frozen=True)
class Experiment:
    name: str
    question: str
    runs: Callable[[Points], tuple[Recipe, Recipe]]
    data: str = "starter"  # where it shows best, unless the visitor has chosen


def typical_length(points: Points) -> float:
    return float(np.sqrt(np.square(points.X).sum(axis=1).mean())) or 1.0


def typeable(values: Floats, digits: int = 2) -> Floats:
    """Rounded to a few digits, so that the typed fields show a start exactly."""
    return np.array([float(f"{v:.{digits}g}") for v in values.flat]).reshape(values.shape)


def _typed(w: Floats, eta: float) -> Recipe:
    return {"eta": eta, "start": "typed", "w": tuple(typeable(w).tolist())}


def _random(points: Points) -> Floats:
    """A seeded random w about as long as a point, large enough to matter beside ηx."""
    w = np.random.RandomState(1).normal(size=points.dimension)
    return typeable(w / np.linalg.norm(w) * typical_length(points))


def _backwards(points: Points) -> Floats:
    """A long w that points from the positive class toward the negative one."""
    w = -(2.0 * points.y - 1) @ (points.X - points.X.mean(axis=0))
    w = w / np.linalg.norm(w) if np.linalg.norm(w) else _random(points) / typical_length(points)
    return typeable(3 * typical_length(points) * w)


EXPERIMENTS = {
    "1": Experiment(
        "η, from zero",
        "Both runs start from zero. Does a ten times larger η learn any faster?",
        lambda _: ({"eta": 0.1}, {"eta": 1.0}),
    ),
    "2": Experiment(
        "η, from a random start",
        "The same two rates, but from one random start. Do the runs still agree?",
        lambda points: (_typed(_random(points), 0.1), _typed(_random(points), 1.0)),
    ),
    "3": Experiment(
        "Start and η, both ×10",
        "Multiply the start and η by ten together. Does anything change?",
        lambda points: (_typed(_random(points), 0.1), _typed(10 * _random(points), 1.0)),
    ),
    "4": Experiment(
        "A large, bad start",
        "w starts long and faces the wrong way. How soon can small steps undo that?",
        lambda points: (_typed(_backwards(points), 1.0), _typed(_backwards(points), 0.02)),
    ),
    "5": Experiment(
        "Another order",
        "The same points, visited in another order. Is the final line the same?",
        lambda _: ({}, {"order": "shuffled"}),
    ),
    "6": Experiment(
        "Raw or standardised",
        "Centre each feature and scale it to deviation 1. Does the rule finish sooner?",
        lambda _: ({}, {"standardise": True}),
        data="iris",
    ),
}
