"""All that the browser is sent to play a scene. web/types.js is generated from these types.

HTML may hold {fields}, which the browser fills with the frame's numbers. Arrays of numbers are
base64. strings.py names the kinds of string that may hold the notation's fields.
"""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Any, Literal

from perceptron_ui.model.text import packed
from perceptron_ui.scenes.wire.figures import Figure, Part, PlanesData, Vector
from perceptron_ui.scenes.wire.inputs import Offer
from perceptron_ui.scenes.wire.strings import Html, HtmlWithTerms, Text

USUAL_PARTS: tuple[Part, ...] = ("points", "rings", "w", "boundary")


@dataclass(frozen=True)
class Story:
    where: HtmlWithTerms = ""
    title: HtmlWithTerms = ""
    body: HtmlWithTerms = ""
    brief: HtmlWithTerms = ""  # under one of several runs
    line: str = ""  # which of the rule's lines is lit; none hides the rule


@dataclass(frozen=True)
class UpdateStories:
    told: Story  # once the update is made
    asked: Story  # before it, in Your turn


@dataclass(frozen=True)
class Shape:
    kind: Literal["polygon", "line", "marker", "dots"]
    style: str
    points: Sequence[Vector] = ()
    weights: Vector | None = None
    label: Text = ""


@dataclass(frozen=True)
class Answer:
    label: Text
    is_right: bool
    why: Html


@dataclass(frozen=True)
class Card:
    """A frame with words of its own: before a run, closing it, or a beat of the lesson."""

    story: Story
    state: int = 0  # the index of the weights on show
    parts: Sequence[Part] = USUAL_PARTS  # what is drawn
    point: int | None = None  # the row that is singled out
    # Each of these three moves from its first value to its second, as the card arrives.
    lift: Vector | None = None  # the share of the third feature that is drawn
    time: Vector | None = None  # the proof's t, which may go on past the end of the run
    run_index: Vector | None = None  # which of the scene's runs is on show
    outcome: Literal["", "converged", "unfinished", "impossible", "compared"] = ""
    offers: Sequence[Offer] = ()
    is_update: bool = False  # play the update that leads to its state
    glides_from: int | None = None  # or move there from this state
    probe: Sequence[Vector] | None = None  # from, and to
    lit: str = ""  # a term whose part of the picture glows
    answers: Sequence[Answer] = ()
    link: str = ""  # to a page in this very state


@dataclass(frozen=True)
class VisitsData:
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
    class_symbols: Sequence[str]  # such as 0 and 1
    classes: Sequence[str]  # their names, if they have any
    places: str
    labels: str
    rows: str


@dataclass(frozen=True)
class RunData:
    """The defaults are those of an empty plane, on which nothing has happened."""

    points: PointsData
    start: Story
    title: Html = ""
    name: Html = ""  # among several, for a question about it
    parts: Sequence[Part] = USUAL_PARTS  # what is drawn of each update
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
    visits: VisitsData | None = None
    cycle_start: int | None = None
    stories: Sequence[UpdateStories] = ()
    story_of: str = ""
    visit_stories: Sequence[Sequence[Story]] = ()  # by class, and then by whether z is 0
    resting: Story = Story()
    pocket: Card | None = None  # the best state of a run that cannot converge
    shapes: Sequence[Shape] = ()  # always drawn
    evidence: Sequence[Shape] = ()  # drawn on cards that ask for it
    most_picks: int = 0
    steerable: bool = False  # may the visitor drag its start and pick its mistakes?


@dataclass(frozen=True)
class RuleLine:
    name: str
    html: HtmlWithTerms


@dataclass(frozen=True)
class Guess:
    """Someone's own answer for one update, and what there is to say of it."""

    step: int
    weights: Vector | None  # drawn as a ghost
    words: str
    run: int = 0


@dataclass(frozen=True)
class Symbols:
    """How the notation writes the weights, the bias and the learning rate, as plain text."""

    w: str = "w"
    b: str = "b"
    eta: str = "η"


@dataclass(frozen=True)
class Scene:
    """One stage: a run with its explanation, or several side by side."""

    title: Html
    lead: Html
    runs: Sequence[RunData]
    figure: Figure = field(default_factory=PlanesData)
    before: Sequence[Card] = ()
    after: Sequence[Card] = ()
    plays: bool = True  # if not, it shows only the cards in `before`
    throughout: Story | None = None  # takes the place of each update's own story
    series: dict[str, str] = field(default_factory=dict)  # more {fields}, one value a state
    rule: Sequence[RuleLine] = ()
    terms: dict[str, Text] = field(default_factory=dict)  # what each symbol means
    symbols: Symbols = Symbols()  # for the labels that the browser writes itself
    replies: dict[str, Html] = field(default_factory=dict)  # in Your turn, by how an answer fits
    guess: Guess | None = None
    per_epoch: Sequence[int] = ()  # updates, to list beside the run
    parting: int | None = None  # the first update at which runs side by side differ


@dataclass(frozen=True)
class LessonScene:
    chapter: int
    scene: Scene


@dataclass(frozen=True)
class Lesson:
    chapters: Sequence[Text]
    scenes: Sequence[LessonScene]
    terms: dict[str, Text] = field(default_factory=dict)
    title: str = "The lesson"


def to_json(record: object) -> str:
    return json.dumps(record, default=_fields, allow_nan=False, separators=(",", ":"))


@cache
def camel_case(name: str) -> str:
    return re.sub(r"_(.)", lambda match: match[1].upper(), name)


def _fields(record: object) -> dict[str, Any]:
    return {camel_case(name): value for name, value in vars(record).items()}
