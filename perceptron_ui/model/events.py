"""Everything that a visitor can do. `apply` carries these out."""

from dataclasses import dataclass
from typing import Any, ClassVar

from perceptron_ui.model.own import Row, Upload
from perceptron_ui.model.pages import YOUR_POINTS
from perceptron_ui.model.points import Points
from perceptron_ui.model.position import Position
from perceptron_ui.model.settings import Key


@dataclass(frozen=True)
class Opened:
    page: str
    query: str
    fragment: str = ""


@dataclass(frozen=True)
class Stepped:
    page: str
    cue: int  # that of the page's `Place` when the step was made
    position: Position


@dataclass(frozen=True)
class Undone:
    page: str


@dataclass(frozen=True)
class Redone:
    page: str


@dataclass(frozen=True)
class Refused:
    """A request could not be carried out. This changes nothing, and only adds a notice."""

    page: str
    reason: str


# Settings


@dataclass(frozen=True)
class Chose:
    page: str
    key: Key
    value: Any
    gesture: int | None = None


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
    slider: str  # "eta", or the "size" of the start
    value: float
    gesture: int


@dataclass(frozen=True)
class Kept:
    """`what` is "run" to keep the live run, one of `FACTS` to set that up, or "" to keep none."""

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
class Loaded(_OnYourPoints):
    points: Points
    upload: Upload
    is_pasted: bool = False
    earlier: Points | None = None  # how the same file was read before the visitor's edits


@dataclass(frozen=True)
class NotLoaded(_OnYourPoints):
    reason: str
    upload: Upload | None = None  # the file, if other choices might make it readable
    is_pasted: bool = False


@dataclass(frozen=True)
class Appended(_OnYourPoints):
    """Put the points that were just pasted after those that they replaced."""


@dataclass(frozen=True)
class Answered(_OnYourPoints):
    """Read the file another way. session/requests.py turns this into Loaded or NotLoaded."""

    question: str
    answer: str | tuple[str, ...]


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
PointsEvent = Edited | Cleared | StartedFrom | Loaded | Appended
Edit = Opened | SettingsEvent | WeightsEvent | PointsEvent
Event = Edit | Stepped | Undone | Redone | NotLoaded | Refused
