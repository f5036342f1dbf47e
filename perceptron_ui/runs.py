"""Turn points and a visitor's settings into a run, within limits that keep the server free."""

from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import Any

from perceptron import Separability, Trace, separability, train
from perceptron.estimator import small_random_start
from perceptron.rule import Ties
from perceptron.settings import Order
from perceptron_ui import presets
from perceptron_ui.points import MOST_DRAWN, NOTATIONS, Points
from perceptron_ui.text import counted, escaped
from perceptron_ui.visit import Visit


@dataclass(frozen=True)
class Settings:
    """The arguments of `train`."""

    eta: float
    w0: tuple[float, ...]
    b0: float
    fit_bias: bool
    ties: Ties
    order: Order
    picks: tuple[int, ...]
    seed: int
    max_epochs: int
    max_updates: int

    def without(self, *names: str) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name not in names}


@dataclass(frozen=True, eq=False)
class Run:
    points: Points
    settings: Settings
    notation: str
    trace: Trace

    @cached_property
    def best(self) -> Separability | None:
        """None in the rare case that floats cannot decide."""
        with suppress(ValueError):
            return separability(self.points.X, self.points.y, self.settings.fit_bias)
        return None

    @property
    def symbols(self) -> tuple[str, str]:
        """How the negative and the positive class are written."""
        return NOTATIONS[self.notation]

    @property
    def boundary(self) -> str:
        return {1: "threshold", 2: "line", 3: "plane"}.get(self.points.dimension, "hyperplane")

    def class_html(self, label: int) -> str:
        return f'<b class="class{label}">class {escaped(self.symbols[label])}</b>'


def most_updates(points: Points) -> int:
    """Bounds what is sent to the browser, the time to count mistakes, and the weights kept."""
    n, d = len(points), points.dimension
    return min(20_000, 25_000_000 // min(n, MOST_DRAWN), 2 * 10**9 // (n * (d + 2)), 10**6 // d)


def start_of(visit: Visit, dimension: int, suffix: str = "") -> tuple[tuple[float, ...], float]:
    """The starting w and b."""
    kind, w = visit["start" + suffix], visit["w" + suffix]
    if kind == "random":
        return tuple(small_random_start(dimension, visit["seed" + suffix]).tolist()), 0.0
    if kind == "typed" and len(w) not in (0, dimension):
        visit.forget("w" + suffix)
        visit.notify(
            f"The typed start had {counted(len(w), 'weight')}, but this data has "
            f"{counted(dimension, 'feature')}, so it was ignored."
        )
        w = visit["w" + suffix]
    if kind == "zero":
        return (0.0,) * dimension, 0.0
    return w if len(w) == dimension else (0.0,) * dimension, visit["b" + suffix] * visit["bias"]


def run_of(visit: Visit, points: Points, suffix: str = "") -> Run:
    """The run that the visitor's settings describe; with suffix "2", their second run."""
    if visit["standardise" + suffix]:
        points = presets.standardised(points)
    w0, b0 = start_of(visit, points.dimension, suffix)
    settings = Settings(
        eta=visit["eta" + suffix],
        w0=w0,
        b0=b0,
        fit_bias=visit["bias"],
        ties=visit["ties"],
        order=visit["order" + suffix],
        picks=visit["picks" + suffix],
        seed=visit["seed" + suffix],
        max_epochs=visit["epochs"],
        max_updates=most_updates(points),
    )
    try:
        return trained(points, settings, visit["labels"])
    except ValueError as reason:
        if not settings.picks:
            raise
        visit.forget("picks" + suffix)
        visit.notify(f"The picked points were ignored: {reason}.")
        return trained(points, replace(settings, picks=()), visit["labels"])


@lru_cache(maxsize=8)
def trained(points: Points, settings: Settings, notation: str) -> Run:
    return Run(points, settings, notation, train(points.X, points.y, **vars(settings)))
