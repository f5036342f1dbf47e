"""The best separator of some points, found once for all their runs."""

from contextlib import suppress
from functools import lru_cache

from perceptron import Separability, separability
from perceptron_ui.model.points import Points


@lru_cache(maxsize=64)
def best_separator(points: Points, bias: bool) -> Separability | None:
    """None in the rare case that floats cannot decide."""
    with suppress(ValueError):
        return separability(points.X, points.y, bias)
    return None
