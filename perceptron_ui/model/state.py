"""All that a visitor has done, as one immutable value that belongs to no host.

link ──► State ──► view(state, page) ──► a host shows it
           ▲                                   │
           └──── apply(state, event) ◄─ event ─┘
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from types import MappingProxyType

from perceptron_ui.model.own import Own, Upload
from perceptron_ui.model.pages import PAGES
from perceptron_ui.model.position import Place, Position
from perceptron_ui.model.settings import Settings, Values
from perceptron_ui.model.setup import Setup, set_up


@dataclass(frozen=True)
class Work:
    """What Undo brings back: the visitor's own points, and each page's settings."""

    own: Own
    settings: Mapping[str, Settings]

    @classmethod
    def of(cls, own: Own, choices: Mapping[str, Values]) -> "Work":
        setups = {name: set_up(page, choices.get(name, {}), own) for name, page in PAGES.items()}
        return cls(own, MappingProxyType({name: s.settings for name, s in setups.items()}))

    def setup(self, page: str) -> Setup:
        return Setup(PAGES[page], self.settings[page], self.own)


@dataclass(frozen=True)
class Change:
    """One step of Undo."""

    page: str  # where it was made
    before: Work
    after: Work
    gesture: int | None = None  # the moves of one drag share one, and are undone together
    is_link: bool = False


@dataclass(frozen=True)
class Notice:
    """A message that stays until the next change. Users' own words stand between backticks."""

    page: str
    text: str
    undo: bool = False  # would Undo bring back what it speaks of?
    button: str = ""  # the name of a control to offer with it, which is also its label


def _opening_places() -> Mapping[str, Place]:
    steps = {name: set_up(page, {}, Own()).opening_step for name, page in PAGES.items()}
    return MappingProxyType({name: Place(Position(step=step)) for name, step in steps.items()})


@dataclass(frozen=True)
class State:
    work: Work = field(default_factory=lambda: Work.of(Own(), {}))
    places: Mapping[str, Place] = field(default_factory=_opening_places)
    notices: tuple[Notice, ...] = ()
    refused: Upload | None = None  # a file that gave no points, but might if read another way
    past: tuple[Change, ...] = ()
    future: tuple[Change, ...] = ()
