"""How far floats can be trusted.

Throughout this package a row's *agreement* is y·z, computed in floats. One that lies within the
*tolerance* of zero is a *close call*: its exact value could have either sign, or none.

`rounding_error` gives one tolerance for all rows, known in advance. One large value in the data
widens it for every row. So once close calls are common, each row gets its own tolerance, computed
from the *drift*: a bound on the rounding error that each weight has gathered so far.
"""

from typing import Any

import numpy as np

from perceptron.arrays import Floats
from perceptron.problem import Problem
from perceptron.rule import is_mistake

EPSILON = 2.0**-52  # twice the relative error of one float operation
TINY = 1e-290  # covers the absolute errors of underflow
OVERFLOW = 1e290  # with a rounding error this large, z itself is near the largest float


def rounding_error(problem: Problem, start_size: Any, eta: Any, updates: Any) -> Any:
    """How far a float z can lie from the exact z after so many updates.

    No z so far, nor any part of one, exceeds `reach`, and each update and each term of the dot
    product rounds once more. `start_size` sums the start's magnitudes. Takes arrays too.
    """
    d = problem.dimension
    x = problem.scale + TINY
    step = (eta + TINY) * x + TINY
    reach = (start_size + TINY + updates * step * (d + 1)) * x
    return EPSILON * (updates + d + 8) * reach + TINY


def drift_of(problem: Problem, eta: float, w: Floats) -> Floats:
    """What passing through these weights adds to the drift.

    It covers the steps to and from them, which are no longer than their two ends together, and
    the rounding of a dot product with them.
    """
    return (len(w.T) + 7) * EPSILON * np.abs(w) + TINY * (1 + eta + problem.largest)


def row_tolerances(sizes: Floats, drift: Floats) -> Floats:
    """A tolerance for each row of magnitudes. `drift` may have a column for each of many states."""
    tolerances: Floats = sizes.dot(drift) + TINY * (1 + drift.max() * len(drift))
    return tolerances


def is_suspect(agreement: Any, tolerance: Any) -> Any:
    """Could this row be a mistake? Each suspect is either a mistake or a close call.

    Most rows are plainly right, and one comparison clears them where `rule.is_mistake` would make
    several passes over the array.
    """
    return agreement <= tolerance


def is_sure_mistake(agreement: Any, tolerance: Any) -> Any:
    """Is this row a mistake even after allowing for the largest possible rounding error?"""
    # y·x counts as a positive point, and under this tie rule z = 0 is not a mistake for one.
    return is_mistake(agreement + tolerance, +1, "positive")
