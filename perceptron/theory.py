"""Whether a hyperplane separates the classes, and what that guarantees about a run."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from perceptron._fast.nearest import nearest_point
from perceptron.arrays import Floats, Ints, frozen
from perceptron.problem import Problem
from perceptron.trace import Trace


@dataclass(frozen=True, eq=False)
class Separability:
    """The answer, with its evidence. The bias counts as the weight of a constant feature 1.

    Attributes
    ----------
    separable
        Whether some hyperplane has every point strictly on its own side.
    margin, radius, mistake_bound
        γ, R and (R/γ)². On inseparable data γ is 0 and the bound infinite.
    weights, bias
        The best separator, with ‖(w, b)‖ = 1; None on inseparable data.
    witness
        On inseparable data, a point in both classes' convex hulls. Without a bias it is the
        origin, in the hull of the y·x.
    support, shares
        The rows that determine the margin or the witness, and each row's coefficient in the convex
        combination. The coefficients sum to 1.
    """

    separable: bool
    margin: float
    radius: float
    mistake_bound: float
    weights: Floats | None
    bias: float | None
    witness: Floats | None
    support: Ints
    shares: Floats


def separability(X: ArrayLike, y: ArrayLike, fit_bias: bool = True) -> Separability:
    """Decide, without training, whether the classes can be separated.

    They can exactly when the convex hull of the y·x misses the origin. Its nearest point then
    gives the best separator, and the distance to it is the margin.
    """
    problem = Problem.of(X, y, fit_bias)
    if problem.largest > 1e150:
        raise ValueError("X is so large that its squares would overflow: scale it down")
    signed = problem.signed if fit_bias else problem.signed[:, :-1]
    scale = problem.scale or 1.0
    scaled = signed / scale
    radius = scale * math.sqrt(np.einsum("ij,ij->i", scaled, scaled).max())
    nearest = nearest_point(signed)
    support, shares = frozen(nearest.rows), frozen(nearest.shares)
    if nearest.direction is None:
        witness = np.zeros(problem.dimension)
        if fit_bias:
            positive = shares * (problem.y[support] > 0)
            witness = positive @ problem.points[support, :-1] / positive.sum()
        return Separability(False, 0, radius, math.inf, None, None, witness, support, shares)
    ratio = radius / nearest.distance if nearest.distance else math.inf
    w = frozen(nearest.direction[: problem.dimension])
    b = float(nearest.direction[-1]) if fit_bias else 0.0
    return Separability(True, nearest.distance, radius, ratio * ratio, w, b, None, support, shares)


@dataclass(frozen=True, eq=False)
class Argument:
    """The convergence proof along one run: three quantities in each state, with their bounds.

    w includes the bias, and w* is the best separator. A floor is a lower bound, and a ceiling an
    upper bound. `most_updates` is the number of updates at which the cosine's floor reaches 1,
    which is (R/γ)² from a zero start.
    """

    progress: Floats  # w*·w
    progress_floor: Floats
    squared_length: Floats  # ‖w‖²
    squared_length_ceiling: Floats
    cosine: Floats  # NaN where w = 0
    cosine_floor: Floats
    most_updates: float


def convergence_argument(trace: Trace, best: Separability) -> Argument:
    """Follow the proof along a run, given the `separability` of its data."""
    if best.weights is None or best.bias is None:
        raise ValueError("the data is not separable, so the proof does not apply")
    if trace.problem.has_threshold:
        raise ValueError("b is a fixed threshold, so the proof does not apply")
    t = np.arange(trace.updates + 1)
    progress = trace.states @ np.append(best.weights, best.bias)
    squared_length = np.square(trace.states).sum(axis=1)
    gain, stride = trace.eta * best.margin, trace.eta * best.radius
    floor, ceiling = progress[0] + t * gain, squared_length[0] + t * stride**2
    with np.errstate(all="ignore"):
        cosine, cosine_floor = progress / np.sqrt(squared_length), floor / np.sqrt(ceiling)
        # The larger root of floor² = ceiling, with lengths measured in units of ηγ.
        lead, room = progress[0] / gain, squared_length[0] / gain / gain
        half = best.mistake_bound / 2 - lead
        most = half + np.hypot(half, np.sqrt(np.maximum(room - lead * lead, 0)))
    # Until the progress is surely positive, a short w could make the cosine as low as −1.
    cosine_floor = np.where(floor < 1e-9 * abs(progress[0]), -1, np.nan_to_num(cosine_floor))
    return Argument(progress, floor, squared_length, ceiling, cosine, cosine_floor, float(most))
