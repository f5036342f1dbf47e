"""The stage's own buttons, sliders and number fields."""

from dataclasses import dataclass
from typing import Literal

from perceptron_ui.scenes.wire.strings import Text


@dataclass(frozen=True)
class Offer:
    """A button that a card or a figure offers."""

    label: Text
    does: Literal["pocket", "end", "AllowedEpochs", "ForgotStart", "Kept"]
    value: float | str = 0


@dataclass(frozen=True)
class Limits:
    """What a number field accepts."""

    low: float
    high: float
    is_whole: bool
    step: float  # of a slider


@dataclass(frozen=True)
class Slider:
    """On a log scale, from 10 to the power `low` up to 10 to the power `high`."""

    name: str
    label: Text
    value: float
    low: int
    high: int
    limits: Limits  # of a value that is typed beside it
