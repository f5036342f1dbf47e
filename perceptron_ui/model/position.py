"""Where the visitor is in a page's scene: at a step (updates made), and a beat within it."""

from dataclasses import dataclass
from typing import Annotated

from perceptron_ui.model.kinds import Flag, Number, Several, kinds_of

# As a beat: stay on the introductory card that is on show, or else go to the start of the run.
RESUME = -1
# As a beat: the last one of its step, which is where Your turn asks its question.
QUESTION = 1_000_000
# As a step: the last one, however many there are.
END = -1


@dataclass(frozen=True)
class Position:
    scene: Annotated[int, Number("Scene of the lesson", 0, 1_000_000)] = 0
    step: Annotated[int, Number("Updates made", 0, 1_000_000)] = 0
    beat: Annotated[int, Number("Presses of Next within the step", 0, 1_000_000)] = 0
    pocket: Annotated[bool, Flag("At the pocket’s best")] = False
    checks: Annotated[bool, Flag("Point by point")] = False
    predict: Annotated[bool, Flag("Your turn")] = False
    probe: Annotated[tuple[float, ...], Several("Probe", Number("x", -100, 100, 0.1), 2, 2)] = (
        1.2,
        1.4,
    )


POSITION = kinds_of(Position)
FIRST_QUESTION = Position(beat=1, predict=True)


@dataclass(frozen=True)
class Place:
    """A page's position, as Python knows it.

    The browser steps on its own, and reports its position later. To move the browser instead,
    Python raises `cue`. A position that is reported with an older cue is out of date.
    """

    position: Position = Position()
    cue: int = 0
    animate: bool = False
    asks: bool = False  # does this cue switch Your turn on? No other cue changes a mode
