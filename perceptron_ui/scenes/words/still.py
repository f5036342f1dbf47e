"""The caption of a still picture, which stands in for the stage where scripts do not run."""

from perceptron.arrays import Floats
from perceptron_ui.model.text import (
    counted,
    equals,
    equals_sign,
    escaped,
    formatted,
)
from perceptron_ui.scenes.wire.payload import PointsData, RunData

ALT = "A plot, described below"
_MOST_WEIGHTS = 4


def state(run: RunData, weights: Floats, wrong: int, step: int | None) -> str:
    """The weights, and how many points they get wrong. `step` is None if no run led to them."""
    when = f"After {counted(step, 'update')}: " if step else "At the start: "
    count = f"Misclassified: {wrong:,} of {run.points.size:,}."
    return f"{'' if step is None else when}{_weights(run, weights)}. {count}"


def not_drawn(points: PointsData) -> str:
    return f"Points with {counted(points.dimension, 'feature')} are not drawn."


def key(points: PointsData, drawn: int, has_line: bool) -> str:
    """What the marks and the tint mean, and what the picture leaves out."""
    negative, positive = (
        f"class {symbol}"
        + (f" (<bdi>{escaped(points.classes[at])}</bdi>)" if points.classes else "")
        for at, symbol in enumerate(points.class_symbols)
    )
    key = f"Discs are {positive}, and squares {negative}."
    if has_line:
        key += " The tint shows the class that is predicted."
    if drawn < points.size:
        key += f" Only {drawn:,} of the points are drawn."
    if points.dimension > 2:
        key += " Only the first two features are drawn, so there is no line."
    return key


def _weights(run: RunData, weights: Floats) -> str:
    *w, b = weights.tolist()
    more = ", …" * (run.points.dimension > _MOST_WEIGHTS)
    w = w[:_MOST_WEIGHTS]
    text = f"[w] {equals_sign(*w)} ({', '.join(map(formatted, w))}{more})"
    return f"{text}, [b] {equals(b)}" if run.bias else text
