"""The ready-made data sets, and the settings that come with each."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache, partial
from typing import Any

import numpy as np

from perceptron import datasets
from perceptron_ui.model.points import STANDARDISED, Points
from perceptron_ui.model.text import indexed

EXERCISE = "exercise"
# The app's setting for each argument of `train` that an example may give.
_SETTING_FOR = {
    "eta": "eta", "w0": "w", "b0": "b", "fit_bias": "bias", "ties": "ties", "order": "order",
    "picks": "picks", "seed": "seed", "max_epochs": "epochs",
}  # fmt: skip


@dataclass(frozen=True)
class Preset:
    title: str
    make: Callable[..., Points]
    settings: Mapping[str, Any] = field(default_factory=dict)
    knobs: tuple[str, ...] = ()  # the settings that `make` takes
    far_start: tuple[float, ...] = ()  # a start that gives a clear walk in the plane of weights
    is_exercise: bool = False  # has a known answer, but only under its own settings


@lru_cache(maxsize=16)
def iris(species: str, features: tuple[str, ...]) -> Points:
    negative, positive = species.split("-")
    names = [f"{name.replace('_', ' ')} (cm)" for name in features]
    return Points(*datasets.iris(negative, positive, features), names, (negative, positive))


@lru_cache(maxsize=4)
def standardised(points: Points) -> Points:
    names = [name.removesuffix(" (cm)")[:60] for name in points.features]
    if len(set(names)) < len(names):
        names = [indexed("x", at) for at in range(len(names))]
    features = [name + STANDARDISED for name in names]
    return Points(datasets.standardise(points.X), points.y, features, points.classes)


@lru_cache(maxsize=16)
def gate(name: str) -> Points:
    return Points(*datasets.gate(name))


def lifted_gate(name: str) -> Points:
    X, y = datasets.gate(name)
    return Points(np.column_stack((X, X.prod(axis=1))), y, ("x₁", "x₂", "x₁x₂"))


@lru_cache(maxsize=64)
def clouds(size: int, margin: float, noise: int, draw: int) -> Points:
    X, y = datasets.separable(size, margin=margin, noise=noise / 100, seed=draw)
    return Points(X.round(2), y)  # two decimals keep the arithmetic on screen exact


@lru_cache(maxsize=16)
def _circles(size: int, draw: int) -> Points:
    X, y = datasets.circles(size, seed=draw)
    return Points(X.round(2), y)


@lru_cache(maxsize=16)
def exercise(draw: int) -> Points:
    example = datasets.exercise(draw)
    return Points(example.X, example.y)


def _example(name: str) -> Preset:
    example = datasets.EXAMPLES[name]
    settings: dict[str, Any] = {"ties": "positive", "bias": True}
    for argument, value in example.settings.items():
        is_list = argument in ("w0", "picks")
        settings[_SETTING_FOR[argument]] = tuple(value) if is_list else value
    if "w" in settings or "b" in settings:
        settings["start"] = "typed"
    # Lecture notes that count a tie as a mistake write the classes as ±1.
    settings["labels"] = "pm" if settings["ties"] == "mistake" else "01"
    points = Points(example.X, example.y)
    return Preset(
        example.title,
        lambda: points,
        settings,
        far_start=(-6.0, -3.0) if name == "squeeze" else (),
        is_exercise=name not in ("starter", "squeeze"),
    )


def _iris(title: str, species: str, second_feature: str, **settings: Any) -> Preset:
    return Preset(title, partial(iris, species, ("sepal_length", second_feature)), settings)


def _spam() -> Points:
    """Made up: how often each of twelve e-mails has two words."""
    spam = [(3, 0), (4, 1), (2, 0), (5, 2), (5, 3), (4, 2)]
    other = [(0, 1), (4, 5), (1, 2), (2, 3), (3, 4), (1, 4)]
    X = [point for pair in zip(spam, other, strict=True) for point in pair]
    return Points(X, [1, 0] * 6, ("count of “free”", "count of “meeting”"), ("harmless", "spam"))


PRESETS = {
    "starter": _example("starter"),
    EXERCISE: Preset(
        "Exercise",
        exercise,
        {"start": "typed", "w": datasets.EXERCISE_START},
        knobs=("draw",),
        is_exercise=True,
    ),
    "spam": Preset("Spam", _spam, {"start": "typed", "w": (1.0, 0.0), "b": -2.5}),
    "clouds": Preset("Two clouds", clouds, knobs=("margin", "size", "noise", "draw")),
    "circles": Preset("Circles", _circles, knobs=("size", "draw")),
    "iris": _iris("Iris", "setosa-versicolor", "petal_length"),
    "iris-slow": _iris("Iris sepals: slow", "setosa-versicolor", "sepal_width", ties="mistake"),
    "iris-overlap": _iris("Iris: two that overlap", "versicolor-virginica", "petal_length"),
    **{
        name.lower(): Preset(f"{name} gate", partial(gate, name))
        for name in ("AND", "OR", "NAND", "XOR")
    },
    **{name: _example(name) for name in datasets.EXAMPLES if name != "starter"},
}
