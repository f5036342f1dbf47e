"""The one table of everything a visitor can set: its name in links, its default and its limits."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, get_args

from perceptron import datasets
from perceptron.rule import Ties
from perceptron.settings import Order
from perceptron_ui.points import LARGEST, MOST_COLUMNS, MOST_DRAWN, MOST_ROWS, NOTATIONS
from perceptron_ui.presets import PRESETS
from perceptron_ui.text import plain

MOST_PICKS = 1_000
MOST_EPOCHS = 10_000
LARGEST_WEIGHT = LARGEST**2
SPECIES_PAIRS = ("setosa-versicolor", "setosa-virginica", "versicolor-virginica")


@dataclass(frozen=True)
class Field:
    default: Any
    read: Callable[[str], Any]  # raises ValueError with the reason
    write: Callable[[Any], str] = str
    low: Any = None
    high: Any = None


def _choice(choices: Iterable[str], default: str | None = None) -> Field:
    allowed = tuple(choices)

    def read(text: str) -> str:
        if text not in allowed:
            raise ValueError("not one of the choices")
        return text

    return Field(default or allowed[0], read)


def _flag(default: bool) -> Field:
    digit = _choice("01")
    return Field(default, lambda text: digit.read(text) == "1", lambda on: str(int(on)))


def _number(default: float, low: float, high: float) -> Field:
    kind = type(default)

    def read(text: str) -> float:
        try:
            value = kind(text)
        except ValueError:
            raise ValueError("not a whole number" if kind is int else "not a number") from None
        if not low <= value <= high:
            raise ValueError(f"outside {low:g} to {high:g}")
        return value

    return Field(default, read, plain, low, high)


def _list(item: Field, default: tuple[Any, ...], most: int, least: int = 0) -> Field:
    def read(text: str) -> tuple[Any, ...]:
        parts = text.split(",") if text else []
        if not least <= len(parts) <= most:
            raise ValueError(f"{len(parts):,} entries, not {least} to {most:,}")
        return tuple(map(item.read, parts))

    return Field(default, read, lambda values: ",".join(map(item.write, values)))


_weight = _number(0.0, -LARGEST_WEIGHT, LARGEST_WEIGHT)
_seed = _number(1, 0, 2**32 - 1)

# What two runs side by side may differ in. The second run's names end in "2".
OWN_TO_A_RUN = {
    "eta": _number(1.0, 1e-9, 1e9),
    "start": _choice(("zero", "random", "typed")),
    "w": _list(_weight, (), MOST_COLUMNS),
    "b": _weight,
    "seed": _seed,
    "order": _choice(get_args(Order), "cyclic"),
    "picks": _list(_number(0, 0, MOST_ROWS), (), MOST_PICKS),
    "standardise": _flag(False),
}
SECOND_RUN = {f"{name}2": field for name, field in OWN_TO_A_RUN.items()}
TRAINING = {
    **OWN_TO_A_RUN,
    "ties": _choice(get_args(Ties), "positive"),
    "bias": _flag(True),
    "epochs": _number(100, 1, MOST_EPOCHS),
    "labels": _choice(NOTATIONS),
}
DATA = {
    "data": _choice((*PRESETS, "own")),
    "size": _number(60, 2, MOST_DRAWN),
    "margin": _number(0.5, 0.05, 2),
    "noise": _number(0, 0, 50),
    "draw": _seed,
}
IRIS = {
    "species": _choice(SPECIES_PAIRS),
    "features": _list(_choice(datasets.IRIS_FEATURES), ("sepal_length", "petal_length"), 4),
}
# The frame on show. The browser keeps these, so that stepping needs no server.
FRAME = {
    "step": _number(0, 0, 1_000_000),
    "beat": _number(0, 0, 1_000_000),
    "checks": _flag(False),
    "predict": _flag(False),
    "probe": _list(_number(0.0, -100, 100), (), 2, least=2),
}

# What is said of the gates holds only with a bias, and for inputs of 0 and 1.
_ON_GATES = {name: f for name, f in TRAINING.items() if name not in ("bias", "standardise")}
PAGE_FIELDS: dict[str, dict[str, Field]] = {
    "learn": DATA | TRAINING,
    "iris": IRIS | TRAINING,
    "points": TRAINING,
    "xor": _ON_GATES
    | {
        "gate": _choice(datasets.GATES.values(), datasets.GATES["XOR"]),
        "view": _choice(("cycle", "why", "feature", "layer")),
    },
    "proof": DATA | TRAINING,
    "experiments": DATA | TRAINING | SECOND_RUN | {"experiment": _choice("123456")},
    "neuron": _ON_GATES | {"challenge": _choice(("AND", "OR", "NAND"))},
}
FIELDS = {name: field for fields in PAGE_FIELDS.values() for name, field in fields.items()}
