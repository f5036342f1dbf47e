"""The one list of pages, in the order of the navigation."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from perceptron_ui.model.settings import HANDING_OUT, OF_A_RUN, SNAPSHOT, TRAINING, Key

HOME = "learn"
LESSON = "lesson"
YOUR_POINTS = "points"

_DATA = ("data", "size", "margin", "noise", "draw")
# What is said of the gates holds only with a bias, and for inputs of 0 and 1.
_ON_GATES = tuple(name for name in TRAINING if name not in ("bias", "standardise"))


@dataclass(frozen=True, eq=False)
class Page:
    name: str  # also of its script in pages/
    title: str
    settings: tuple[str, ...]  # their names
    defaults: Mapping[str, Any] = field(default_factory=dict)  # where they are not the table's
    runs: int = 1
    has_extras: bool = False  # in the app, a table or a chart under its stage

    @property
    def path(self) -> str:
        return "" if self.name == HOME else self.name

    @property
    def offers(self) -> tuple[str, ...]:
        """A page that has a run to set has one to hand out."""
        return self.settings and (*self.settings, *HANDING_OUT)

    @cached_property
    def keys(self) -> list[Key]:
        return [
            Key(name, run)
            for run in range(self.runs)
            for name in self.offers
            if run == 0 or name in OF_A_RUN
        ]


PAGES = {
    page.name: page
    for page in (
        Page(LESSON, "Lesson", ()),
        Page(
            "neuron",
            "Neuron",
            ("challenge", *_ON_GATES),
            {"eta": 0.5, "start": "typed", "w": (-0.6, 1.1), "b": 0.4},
        ),
        Page(HOME, "Learn", (*_DATA, *TRAINING)),
        Page("iris", "Iris", ("species", "features", *TRAINING), {"eta": 0.1, "start": "random"}),
        Page(YOUR_POINTS, "Your points", TRAINING, has_extras=True),
        Page("xor", "XOR", ("gate", "view", *_ON_GATES)),
        Page(
            "proof",
            "Why it stops",
            (*_DATA, *TRAINING),
            {"data": "squeeze", "size": 40, "margin": 0.25, "epochs": 1000},
            has_extras=True,
        ),
        Page(
            "experiments",
            "Experiments",
            ("experiment", "kept", *_DATA, *TRAINING, *SNAPSHOT),
            runs=2,
            has_extras=True,
        ),
    )
}
