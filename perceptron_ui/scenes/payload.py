"""All that the browser is sent to play a scene. A test holds web/types.js to these types.

Text is HTML, with {fields} for the frame's numbers. Arrays of numbers are base64.
"""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Any, Literal

from perceptron_ui.model.text import packed

Vector = Sequence[float]


@dataclass(frozen=True)
class Story:
    where: str = ""
    title: str = ""
    body: str = ""
    brief: str = ""


@dataclass(frozen=True)
class UpdateStories:
    told: Story
    asked: Story


@dataclass(frozen=True)
class Shape:
    kind: Literal["polygon", "line", "segment", "marker"]
    style: str
    points: Sequence[Vector] = ()
    weights: Vector | None = None
    label: str = ""


@dataclass(frozen=True)
class Ending:
    kind: Literal["converged", "unfinished", "impossible"]
    html: str
    more_epochs: int = 0  # a higher cap to offer
    pocket: int | None = None  # a state to offer as the best of the run
    in_pocket: str = ""  # what to say there
    looping: str = ""  # what to say while Play goes round the cycle


@dataclass(frozen=True)
class Checks:
    """For each state, the points that it looks at and finds right."""

    order: str
    first: str
    counts: str


@dataclass(frozen=True)
class PointsData:
    digest: str
    size: int  # how many the run learns from
    drawn: int  # how many of `places` are drawn; the rest only take part in updates
    dimension: int
    features: Sequence[str]
    symbols: Sequence[str]
    classes: Sequence[str]
    places: str
    labels: str
    rows: str


@dataclass(frozen=True)
class RunData:
    """The defaults are those of an empty plane, on which nothing has happened."""

    points: PointsData
    start: Story
    title: str = ""
    boundary: str = "line"  # or "plane", and so on
    eta: float = 1
    bias: bool = True
    tie_label: int | None = None  # the class predicted at z = 0
    states: str = packed([0, 0, 0])  # each w, then b
    updates: str = ""  # the index in `points` of each
    epochs: str = ""
    z: str = ""  # before and after each update
    angles: str = ""  # likewise
    misclassified: str = packed([0], "<i4")
    wrong: str = ""  # one bit for each drawn point in each state
    tied: dict[int, str] = field(default_factory=dict)  # the same for z = 0, where there are any
    checks: Checks | None = None
    cycle_start: int | None = None
    stories: Sequence[UpdateStories] = ()
    story_of: str = ""
    checked: Sequence[Sequence[Story]] = ()  # by label, then by tie
    resting: Story = Story()
    ending: Ending | None = None
    shapes: Sequence[Shape] = ()  # always drawn
    evidence: Sequence[Shape] = ()  # drawn once the run has ended
    most_picks: int = 0
    steerable: bool = False  # may the visitor drag its start and pick its mistakes?


@dataclass(frozen=True)
class ChartData:
    kind: Literal["curve", "epochs"]
    caption: str  # its {value} and {bound} follow the step
    values: str
    bound: str | None = None
    top: float | None = None


@dataclass(frozen=True)
class EditorData:
    origin: str  # the view of the plane stays while this does
    undo: bool
    redo: bool
    editable: bool


@dataclass(frozen=True)
class Scene:
    """One stage: a run with its explanation, or several side by side."""

    title: str
    lead: str
    runs: Sequence[RunData]
    card: str = ""  # takes the place of the arithmetic
    charts: Sequence[ChartData] = ()
    conclusion: str = ""  # for runs side by side, once all have ended
    parting: int | None = None  # the first update at which they differ
    neuron: bool = False
    editor: EditorData | None = None


def to_json(record: object) -> str:
    return json.dumps(record, default=_fields, allow_nan=False, separators=(",", ":"))


@cache
def camel_case(name: str) -> str:
    return re.sub(r"_(.)", lambda match: match[1].upper(), name)


def _fields(record: object) -> dict[str, Any]:
    return {camel_case(name): value for name, value in vars(record).items()}
