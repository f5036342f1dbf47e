"""Which frame of its run a page shows."""

from dataclasses import dataclass
from typing import Annotated

from perceptron_ui.model.kinds import Flag, Number, Several, kinds_of

RESUME = -1  # as a beat: the start of the run, or the card before it that the visitor is on
QUESTION = 1_000_000  # as a beat: the last of its step, where Your turn asks
END = -1  # as a step: the last one, however many there are


@dataclass(frozen=True)
class Position:
    scene: Annotated[int, Number("Scene of the lesson", 0, 1_000_000)] = 0
    step: Annotated[int, Number("Updates made", 0, 1_000_000)] = 0
    beat: Annotated[int, Number("Presses since", 0, 1_000_000)] = 0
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
    """The browser steps on its own and reports later. A new cue overrules where it has got to."""

    position: Position = Position()
    cue: int = 0
    animate: bool = False
    asks: bool = False  # does this cue switch Your turn on? Other cues leave the modes alone
