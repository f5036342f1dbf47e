"""The ways in which a learner can get one update wrong, and what to tell them about each.

`check` and the app's quiz, Your turn, both take their causes and sentences from `SLIPS`.
"""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from perceptron.arrays import Floats

Cause = Literal["sign", "step", "bias", "tie", "missed", "needless", "stopped", "unknown"]

# How the learner's change to w compares with the correct change.
Fit = Literal["same", "none", "only b", "reversed", "resized", "askew"]


@dataclass(frozen=True)
class Slip:
    cause: Cause
    words: str


# The update is known to be wrong. So if the change to w is the "same", the fault lies in b.
SLIPS: dict[Fit, Slip] = {
    "same": Slip("bias", "w is right, but b is not."),
    "none": Slip("missed", "w did not move, but this point is a mistake."),
    "only b": Slip("unknown", "b moved, but w did not."),
    "reversed": Slip("sign", "The step has the wrong sign."),
    "resized": Slip("step", "The step goes the right way, but has the wrong size."),
    "askew": Slip("unknown", "The step is not a multiple of x."),
}


def fit_of(made: Floats, due: Floats, slack: Floats) -> Fit:
    """Compare the change `made` to w with the correct one, `due`.

    `slack` is the rounding error that is allowed in each weight.
    """
    if (np.abs(made - due) <= slack).all():
        return "same"
    if (np.abs(made) <= slack).all():
        return "none"
    clearest = np.abs(due / slack).argmax()
    times = made[clearest] / due[clearest] if due.any() else 0
    if (np.abs(made - times * due) > 2 * slack).any() or not times:
        return "askew"
    return "reversed" if times < 0 else "resized"
