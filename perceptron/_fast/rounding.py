"""How far floats can be trusted.

Throughout this package a row's *agreement* is y·z, computed in floats. One that lies within the
*tolerance* of zero is a *close call*: its exact value could have either sign, or none.
"""

from typing import Any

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
    x = max(problem.largest, float(problem.fit_bias)) + TINY
    step = (eta + TINY) * x + TINY
    reach = (start_size + TINY + updates * step * (d + 1)) * x
    return EPSILON * (updates + d + 8) * reach + TINY


def is_suspect(agreement: Any, tolerance: Any) -> Any:
    """Could this row be a mistake? Each suspect is either a mistake or a close call.

    Most rows are plainly right, and one comparison clears them where `rule.is_mistake` would make
    several passes over the array.
    """
    return agreement <= tolerance


def is_sure_mistake(agreement: Any, tolerance: Any) -> Any:
    """Is this row a mistake even if rounding has been as unfair to it as it can be?"""
    # y·x counts as a positive point, and "positive" is the tie rule that is kindest to one.
    return is_mistake(agreement + tolerance, +1, "positive")
