"""The one list of pages, in the order of the navigation."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from perceptron_ui.model.settings import (
    ANY_DATA,
    DATA_MENU,
    HAND_OUT,
    KEPT_RUN,
    OF_A_RUN,
    RULE,
    Key,
    names_in,
)

HOME = "learn"
LESSON = "lesson"
YOUR_POINTS = "points"


@dataclass(frozen=True, eq=False)
class Page:
    name: str  # also of its script in pages/
    title: str
    groups: tuple[str, ...]  # of settings, besides the group of its own name
    defaults: Mapping[str, Any] = field(
        default_factory=dict
    )  # that differ from those in settings.py
    runs: int = 1
    has_extras: bool = False  # in the app, a chart or a file's preview under its stage

    @property
    def path(self) -> str:
        return "" if self.name == HOME else self.name

    @cached_property
    def offers(self) -> tuple[str, ...]:
        """The names of its settings. Every page that has a run to set can also hand it out."""
        return names_in(self.name, *self.groups, HAND_OUT) if self.groups else ()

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
            (RULE,),
            {"eta": 0.5, "start": "typed", "w": (-0.6, 1.1), "b": 0.4},
        ),
        Page(HOME, "Learn", (DATA_MENU, RULE, ANY_DATA)),
        Page("iris", "Iris", (RULE, ANY_DATA), {"eta": 0.1, "start": "random"}),
        Page(YOUR_POINTS, "Your points", (RULE, ANY_DATA), has_extras=True),
        Page("xor", "XOR", (RULE,)),
        Page(
            "proof",
            "Why it stops",
            (DATA_MENU, RULE, ANY_DATA),
            {"data": "squeeze", "size": 40, "margin": 0.25, "epochs": 1000},
            has_extras=True,
        ),
        Page(
            "experiments",
            "Experiments",
            (DATA_MENU, RULE, ANY_DATA, KEPT_RUN),
            runs=2,
            has_extras=True,
        ),
    )
}
