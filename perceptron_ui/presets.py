"""The ready-made data sets, and the settings that come with each."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from perceptron import datasets
from perceptron_ui.points import STANDARDISED, Points
from perceptron_ui.text import indexed

Values = Mapping[str, Any]


@dataclass(frozen=True)
class Preset:
    title: str
    make: Callable[[Values], Points]
    settings: Values = field(default_factory=dict)
    knobs: tuple[str, ...] = ()  # the fields that `make` reads


def iris(species: str, features: tuple[str, ...]) -> Points:
    negative, positive = species.split("-")
    names = [f"{name.replace('_', ' ')} (cm)" for name in features]
    return Points(*datasets.iris(negative, positive, features), names, (negative, positive))


def standardised(points: Points) -> Points:
    names = [name.removesuffix(" (cm)")[:60] for name in points.features]
    if len(set(names)) < len(names):
        names = [indexed("x", at) for at in range(len(names))]
    features = [name + STANDARDISED for name in names]
    return Points(datasets.standardise(points.X), points.y, features, points.classes)


def gate(name: str) -> Points:
    return Points(*datasets.gate(name))


def _fixed(make: Callable[[], Points]) -> Callable[[Values], Points]:
    return lambda _: make()


def _clouds(values: Values) -> Points:
    X, y = datasets.separable(
        values["size"], margin=values["margin"], noise=values["noise"] / 100, seed=values["draw"]
    )
    return Points(X.round(2), y)  # two decimals keep the arithmetic on screen exact


def _circles(values: Values) -> Points:
    X, y = datasets.circles(values["size"], seed=values["draw"])
    return Points(X.round(2), y)


def _example(name: str) -> Preset:
    example = datasets.EXAMPLES[name]
    settings: dict[str, Any] = {
        "ties": example.settings.get("ties", "positive"),
        "bias": example.settings.get("fit_bias", True),
        # Lecture notes that count a tie as a mistake write the classes as ±1.
        "labels": "pm" if example.settings.get("ties") == "mistake" else "01",
    }
    if "w0" in example.settings:
        settings |= {"start": "typed", "w": example.settings["w0"]}
    return Preset(example.title, _fixed(partial(Points, example.X, example.y)), settings)


def _iris(title: str, species: str, second_feature: str, **settings: Any) -> Preset:
    return Preset(title, _fixed(partial(iris, species, ("sepal_length", second_feature))), settings)


PRESETS = {
    "starter": _example("starter"),
    "clouds": Preset("Two clouds", _clouds, knobs=("margin", "size", "noise", "draw")),
    "circles": Preset("Circles", _circles, knobs=("size", "draw")),
    "iris": _iris("Iris", "setosa-versicolor", "petal_length"),
    "iris-slow": _iris("Iris sepals: slow", "setosa-versicolor", "sepal_width", ties="mistake"),
    "iris-overlap": _iris("Iris: two that overlap", "versicolor-virginica", "petal_length"),
    **{
        name.lower(): Preset(f"{name} gate", _fixed(partial(gate, name)))
        for name in ("AND", "OR", "NAND", "XOR")
    },
    **{name: _example(name) for name in datasets.EXAMPLES if name != "starter"},
}
