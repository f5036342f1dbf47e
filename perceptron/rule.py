"""The perceptron rule: what a mistake is, and what to do about one. algorithm.py loops over it.

The class y is +1 or −1. Each x ends in a constant 1, so the last weight is the bias b.
Both functions take one point or whole arrays of them, in floats or in exact numbers.

The rule is fixed: editing this file does not give another learning algorithm. The code in `_fast`
relies on a mistake depending only on the sign of y·z, and on an update adding exactly ηyx. It
skips rows, sums updates and bounds rounding errors on that basis.
"""

from typing import Any, Literal

Ties = Literal["positive", "negative", "mistake"]

# The class predicted when z = 0. No point has class 0, so that prediction is always wrong.
TIE_CLASS: dict[Ties, int] = {"positive": +1, "negative": -1, "mistake": 0}


def is_mistake(z: Any, y: Any, ties: Ties) -> Any:
    """Is a point of class y wrong, given z = w·x?"""
    return (y * z < 0) | ((z == 0) & (y != TIE_CLASS[ties]))


def update(w: Any, x: Any, y: Any, eta: Any) -> Any:
    """Add ηx if y is +1; subtract it if y is −1."""
    return w + eta * y * x
