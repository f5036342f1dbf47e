"""How much of a run floats cannot decide, for a caller who must bound its time."""

import numpy as np

from perceptron._fast.exact_run import ExactRun
from perceptron.arrays import Floats
from perceptron.problem import Problem

TRIALS = 16
CANCELLED = 1e-11  # a z this small beside its terms is lost in a long run's rounding


def rows_in_doubt(problem: Problem, start: Floats, eta: float) -> float:
    """About how many distinct rows need decimals in each state. For most data, none do.

    They do where the terms of z cancel and have many digits: from a start such as (10³⁰, −10³⁰),
    or on a grid of thirds. This tries weights that lie a few updates from the start.
    """
    rng = np.random.default_rng(0)
    # Updates on both classes alike keep the boundary among the points, as a run does.
    classes = (np.flatnonzero(problem.y == sign) for sign in (-1, 1))
    rows = np.hstack([rng.choice(own, (TRIALS, 2)) for own in classes if len(own)])
    rows[::2, 0] = problem.sizes.argmax() // len(start)  # an outlier acts as a huge start
    weights = start + eta * problem.steps(rows.ravel()).reshape(*rows.shape, -1).sum(axis=1)
    slack = CANCELLED * np.abs(weights) @ problem.sizes.T
    close = np.abs(weights @ problem.signed.T) < slack
    if close.any():
        close &= ~ExactRun(problem, start, eta, ()).close_calls_are_ties(slack)
    if close.any():
        close &= problem.originals == np.arange(len(problem.y))
    return int(close.sum()) / TRIALS
