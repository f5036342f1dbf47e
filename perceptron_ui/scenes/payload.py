"""All that the browser is sent to play a scene. A test holds web/types.js to these types.

Text is HTML, with {fields} for the frame's numbers. Arrays of numbers are base64.
"""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Any, Literal

from perceptron_ui.model.own import UnfinishedRow
from perceptron_ui.model.text import packed

Vector = Sequence[float]

USUAL_PARTS = ("points", "rings", "w", "boundary")


@dataclass(frozen=True)
class Story:
    where: str = ""
    title: str = ""
    body: str = ""
    brief: str = ""  # under one of several runs
    line: str = ""  # which of the rule's lines is lit; none hides the rule


@dataclass(frozen=True)
class UpdateStories:
    told: Story
    asked: Story


@dataclass(frozen=True)
class Shape:
    kind: Literal["polygon", "line", "marker", "dots"]
    style: str
    points: Sequence[Vector] = ()
    weights: Vector | None = None
    label: str = ""


@dataclass(frozen=True)
class Offer:
    """A button on a card."""

    label: str
    does: Literal["pocket", "end", "AllowedEpochs", "ForgotStart", "Kept"]
    value: float | str = 0


@dataclass(frozen=True)
class Answer:
    label: str
    is_right: bool
    why: str


@dataclass(frozen=True)
class Card:
    """A frame with words of its own: before a run, closing it, or a beat of the lesson."""

    story: Story
    state: int = 0  # whose weights are on show
    parts: Sequence[str] = USUAL_PARTS  # what is drawn
    point: int | None = None  # the one singled out
    dial: Vector | None = None  # a number of the figure's own moves from the first to the second
    outcome: Literal["", "converged", "unfinished", "impossible", "compared"] = ""
    offers: Sequence[Offer] = ()
    is_update: bool = False  # play the update that leads to its state
    glides_from: int | None = None  # or move there from this state
    probe: Sequence[Vector] | None = None  # from, and to
    lit: str = ""  # a term
    answers: Sequence[Answer] = ()
    link: str = ""  # to a page in this very state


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
    name: str = ""  # among several, for a question about it
    parts: Sequence[str] = USUAL_PARTS  # what is drawn of each update
    boundary: str = "line"  # or "plane", and so on
    eta: float = 1
    bias: bool = True  # is there a b?
    learns_bias: bool = True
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
    pocket: Card | None = None  # the best state of a run that cannot converge
    shapes: Sequence[Shape] = ()  # always drawn
    evidence: Sequence[Shape] = ()  # drawn on cards that ask for it
    most_picks: int = 0
    steerable: bool = False  # may the visitor drag its start and pick its mistakes?


@dataclass(frozen=True)
class RuleLine:
    name: str
    html: str


@dataclass(frozen=True)
class Squeeze:
    """The proof's picture. Weights are in units of η, so that each step is a point's own length."""

    places: str
    labels: str
    axes: Sequence[str]
    is_the_plane: bool  # of the points themselves, with nothing flattened
    path: str  # w in each state
    direction: Vector  # of w*
    nearest: Vector  # the point that sets γ
    farthest: Vector  # the point that sets R
    first_wall: float
    first_length: float
    margin: float
    radius: float
    limit: float  # the t at which the cap closes
    eta: float


@dataclass(frozen=True)
class Network:
    """Two hidden units and an output, and what they answer in each state."""

    names: Sequence[str]
    hidden: str  # for each input: 2·h₁ + h₂
    output: str  # for each value of that


@dataclass(frozen=True)
class Limits:
    """What a number field accepts."""

    low: float
    high: float
    is_whole: bool
    step: float  # of a slider


@dataclass(frozen=True)
class Dial:
    """A slider on a log scale, between two powers of ten."""

    name: str
    label: str
    value: float
    low: int
    high: int
    limits: Limits  # of a value typed beside it


@dataclass(frozen=True)
class Explorer:
    """The first run follows these dials; a second is the one that was kept."""

    dials: Sequence[Dial]
    count: str
    offers: Sequence[Offer]
    has_plane: bool  # of weights
    flips: bool = False  # then the runs differ in η, and a card's dial leafs through them


@dataclass(frozen=True)
class EditorData:
    origin: str  # the view of the plane stays while this does
    undo: bool
    redo: bool
    editable: bool  # on the plane
    typeable: bool  # in the table
    most_rows: int  # that can be typed
    features: Sequence[str]
    classes: Sequence[str]  # as the table writes them
    are_named: bool  # or else the classes are 1, and 0 or −1
    unfinished: Sequence[UnfinishedRow]
    limits: Limits  # of a feature's value
    most_bytes: int  # of a file
    reloaders: Sequence[str]  # the names of the controls that load other points


@dataclass(frozen=True)
class Guess:
    """Someone's own answer for one update, and what there is to say of it."""

    step: int
    weights: Vector | None  # drawn as a ghost
    words: str
    run: int = 0


@dataclass(frozen=True)
class Scene:
    """One stage: a run with its explanation, or several side by side."""

    title: str
    lead: str
    runs: Sequence[RunData]
    before: Sequence[Card] = ()
    after: Sequence[Card] = ()
    plays: bool = True  # or else it has only the cards before
    throughout: Story | None = None  # takes the place of each update's own story
    series: dict[str, str] = field(default_factory=dict)  # more {fields}, one value a state
    rule: Sequence[RuleLine] = ()
    terms: dict[str, str] = field(default_factory=dict)  # what each symbol means
    replies: dict[str, str] = field(default_factory=dict)  # in Your turn, by how an answer fits
    guess: Guess | None = None
    per_epoch: Sequence[int] = ()  # updates, to list beside the run
    parting: int | None = None  # the first update at which runs side by side differ
    neuron: bool = False
    squeeze: Squeeze | None = None
    network: Network | None = None
    explorer: Explorer | None = None
    editor: EditorData | None = None


@dataclass(frozen=True)
class LessonScene:
    chapter: int
    scene: Scene


@dataclass(frozen=True)
class Lesson:
    chapters: Sequence[str]
    scenes: Sequence[LessonScene]
    terms: dict[str, str] = field(default_factory=dict)
    title: str = "The lesson"


def to_json(record: object) -> str:
    return json.dumps(record, default=_fields, allow_nan=False, separators=(",", ":"))


@cache
def camel_case(name: str) -> str:
    return re.sub(r"_(.)", lambda match: match[1].upper(), name)


def _fields(record: object) -> dict[str, Any]:
    return {camel_case(name): value for name, value in vars(record).items()}
