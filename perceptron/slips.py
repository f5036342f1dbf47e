"""What can go wrong within one update. `check` and the app's Your turn both judge by this table."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from perceptron.arrays import Floats

Cause = Literal["sign", "step", "bias", "tie", "missed", "needless", "stopped", "unknown"]

# How the change that was made to w lies against the one that was due.
Fit = Literal["same", "none", "only b", "reversed", "resized", "askew"]


@dataclass(frozen=True)
class Slip:
    cause: Cause
    words: str


# For an update that came out wrong.
SLIPS: dict[Fit, Slip] = {
    "same": Slip("bias", "w is right, but b is not."),
    "none": Slip("missed", "w did not move, but this point is a mistake."),
    "only b": Slip("unknown", "b moved, but w did not."),
    "reversed": Slip("sign", "The step has the wrong sign."),
    "resized": Slip("step", "The step goes the right way, but has the wrong size."),
    "askew": Slip("unknown", "The step is no multiple of x."),
}


def fit_of(made: Floats, due: Floats, slack: Floats) -> Fit:
    """Each weight may be out by its `slack`."""
    if (np.abs(made - due) <= slack).all():
        return "same"
    if (np.abs(made) <= slack).all():
        return "none"
    clearest = np.abs(due / slack).argmax()
    times = made[clearest] / due[clearest] if due.any() else 0
    if (np.abs(made - times * due) > 2 * slack).any() or not times:
        return "askew"
    return "reversed" if times < 0 else "resized"
