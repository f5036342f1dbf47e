"""Everything that a visitor can do. `apply` carries these out."""

from dataclasses import dataclass
from typing import Any, ClassVar

from perceptron_ui.model.frame import Frame
from perceptron_ui.model.own import Row, TypedRow, Upload
from perceptron_ui.model.pages import YOUR_POINTS
from perceptron_ui.model.points import Points
from perceptron_ui.model.settings import Key


@dataclass(frozen=True)
class Opened:
    page: str
    query: str
    fragment: str = ""


@dataclass(frozen=True)
class Stepped:
    page: str
    cue: int  # the one that the browser was following
    frame: Frame


@dataclass(frozen=True)
class Undone:
    page: str


@dataclass(frozen=True)
class Redone:
    page: str


# Settings


@dataclass(frozen=True)
class Chose:
    page: str
    key: Key
    value: Any


@dataclass(frozen=True)
class TypedWeight:
    page: str
    run: int
    at: int
    value: float


@dataclass(frozen=True)
class SetOutput:
    """One row of the truth table."""

    page: str
    row: int
    on: bool


@dataclass(frozen=True)
class DraggedStart:
    page: str
    run: int
    weights: tuple[float, ...]  # w, then b
    gesture: int


@dataclass(frozen=True)
class Picked:
    page: str
    run: int
    rows: tuple[int, ...]


@dataclass(frozen=True)
class ForgotPicks:
    page: str


@dataclass(frozen=True)
class ForgotStart:
    """Go back to the page's own start, and make the first update from it."""

    page: str


@dataclass(frozen=True)
class AllowedEpochs:
    page: str
    epochs: int


# The plane of weights


@dataclass(frozen=True)
class Slid:
    page: str
    dial: str  # "eta", or the "size" of the start
    value: float
    gesture: int


@dataclass(frozen=True)
class Kept:
    """Keep this "run" for comparison, or set up one of the facts, or with "" keep none."""

    page: str
    what: str


@dataclass(frozen=True)
class ChoseMark:
    """Load one of the many runs in the chart."""

    page: str
    eta: float
    w: tuple[float, ...]


# One's own points


class _OnYourPoints:
    page: ClassVar[str] = YOUR_POINTS


@dataclass(frozen=True)
class Edited(_OnYourPoints):
    row: int
    was: Row | None
    now: Row | None
    gesture: int


@dataclass(frozen=True)
class Cleared(_OnYourPoints):
    pass


@dataclass(frozen=True)
class StartedFrom(_OnYourPoints):
    preset: str


@dataclass(frozen=True)
class TypedTable(_OnYourPoints):
    points: Points
    unfinished: tuple[TypedRow, ...]


@dataclass(frozen=True)
class Loaded(_OnYourPoints):
    points: Points
    upload: Upload


@dataclass(frozen=True)
class NotLoaded(_OnYourPoints):
    reason: str
    upload: Upload | None = None  # if it might be read another way


SettingsEvent = (
    Chose
    | TypedWeight
    | SetOutput
    | DraggedStart
    | Picked
    | ForgotPicks
    | ForgotStart
    | AllowedEpochs
)
WeightsEvent = Slid | Kept | ChoseMark
PointsEvent = Edited | Cleared | StartedFrom | TypedTable | Loaded
Event = Opened | Stepped | Undone | Redone | NotLoaded | SettingsEvent | WeightsEvent | PointsEvent
