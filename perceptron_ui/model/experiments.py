"""The experiments, and the defaults with which each shows best."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from perceptron.arrays import Floats
from perceptron_ui.model.points import Points
from perceptron_ui.model.separators import best_separator

WEIGHTS, FINAL_LINES, PAIR = "weights", "fan", "pair"


@dataclass(frozen=True)
class Experiment:
    name: str
    question: str
    defaults: Mapping[str, Any]
    of_run_b: Mapping[str, Any] = field(default_factory=dict)


EXPERIMENTS = {
    WEIGHTS: Experiment(
        "[η] and the start", "Each update is one step of a walk", {"data": "squeeze"}
    ),
    "order": Experiment(
        "Another order",
        "The same points in another order: is the final line the same?",
        {"data": "starter"},
        {"order": "shuffled"},
    ),
    "standardise": Experiment(
        "Raw or standardised",
        "Centre and scale each feature: does the rule finish sooner?",
        {"data": "iris"},
        {"standardise": True},
    ),
    FINAL_LINES: Experiment(
        "Many right answers", "", {"data": "clouds", "size": 10, "margin": 0.1}
    ),
    # The sidebar does not list this one. Links of version 1 open it.
    PAIR: Experiment("Two runs of your own", "", {"data": "starter"}),
}


def typical_length(points: Points) -> float:
    return float(np.sqrt(np.square(points.X).sum(axis=1).mean())) or 1.0


def typeable(values: Floats, digits: int = 2) -> Floats:
    """Rounded to a few digits, so that the typed fields show a start exactly."""
    return np.array([float(f"{v:.{digits}g}") for v in values.flat]).reshape(values.shape)


def random_start(points: Points, seed: int = 1) -> Floats:
    """A w about as long as a point, large enough to matter beside ηx."""
    w = np.random.RandomState(seed).normal(size=points.dimension)
    return typeable(w / np.linalg.norm(w) * typical_length(points))


def backward_start(points: Points, lengths: float) -> Floats:
    """A poor w, from the positive class toward the negative, `lengths` times a point's length."""
    w = -(2.0 * points.y - 1) @ (points.X - points.X.mean(axis=0))
    w = (
        w / np.linalg.norm(w)
        if np.linalg.norm(w)
        else random_start(points) / typical_length(points)
    )
    return typeable(lengths * typical_length(points) * w)


def useful_epochs(points: Points, bias: bool) -> int:
    """The default epoch cap. It is low for inseparable data, or the sliders would lag."""
    best = best_separator(points, bias)
    return 100 if best is None else 1000 if best.separable else 20
