"""What a lesson is written with: chapters of slides, each a link's picture told in beats."""

from collections.abc import Sequence
from dataclasses import dataclass

from perceptron_ui.scenes.wire.figures import Part, Vector
from perceptron_ui.scenes.wire.payload import Answer


@dataclass(frozen=True)
class Beat:
    """One press of the clicker.

    Symbols and terms stand in square brackets, such as [w]: see words/notation.py.
    The words take their numbers from the picture: {t}, {T}, {n}, {wrong}, {w}, {b}; of a point,
    {x} and {z0}; of an update, {w0}, {b0}, {z} and {wrong0}; and whatever series the page has.
    """

    headline: str
    words: str
    shows: Sequence[Part]  # of the picture
    at: int = 0  # the state of the run (−1 is its end), or which of the slide's poses
    lit: str = ""  # a term whose part of the picture glows
    is_update: bool = False  # play the update that leads to that state
    glides: bool = False  # move there from where the last beat was
    point: int | None = None  # a row to single out; −1 is that of the next update
    probe: Vector | None = None
    # Each of these three moves from its first value to its second.
    lift: tuple[float, float] | None = None  # the share of the third feature that is drawn
    time: tuple[float, float] | None = None  # the proof's t: 0 is the run's end, and 1 the limit
    rate: tuple[int, int] | None = None  # which of the slide's rates is on show
    rule: str = ""  # show the rule, with this line lit
    opens: int = 0  # how many presses past that state "Try it yourself" finds the same picture
    answers: Sequence[Answer] = ()  # these make the headline a question


@dataclass(frozen=True)
class Slide:
    link: str  # whose picture it shows, and where "Try it yourself" leads
    beats: Sequence[Beat]
    poses: Sequence[Vector] = ()  # w₁, w₂ and b set by hand, in place of the run's states
    rates: Sequence[float] = ()  # a run for each η, for a beat's `rate` to go through


@dataclass(frozen=True)
class Chapter:
    name: str
    slides: Sequence[Slide]


def right(label: str, why: str) -> Answer:
    return Answer(label, True, why)


def wrong(label: str, why: str) -> Answer:
    return Answer(label, False, why)
