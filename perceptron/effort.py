"""Estimate how much slow, exact arithmetic a run will need, so that a caller can limit its time."""

import numpy as np

from perceptron._fast.exact_run import ExactRun
from perceptron.arrays import Floats
from perceptron.problem import Problem

TRIALS = 16
CANCELLED = 1e-11  # below this share of the size of its terms, z is lost in a long run's rounding


def rows_in_doubt(problem: Problem, start: Floats, eta: float) -> float:
    """About how many distinct rows will need exact decimals in each state. For most data, none.

    A row needs them when the terms of its z have many digits and nearly cancel, as from a start
    such as (10³⁰, −10³⁰), or on a grid of thirds. The estimate is an average over `TRIALS` sets of
    weights, each a few random updates from the start.
    """
    rng = np.random.default_rng(0)
    # Two updates on each class keep the boundary among the points, as in a real run.
    classes = (np.flatnonzero(problem.y == sign) for sign in (-1, 1))
    rows = np.hstack([rng.choice(own, (TRIALS, 2)) for own in classes if len(own)])
    # Half of the trials update on the row with the largest value, which can act like a huge start.
    rows[::2, 0] = problem.sizes.argmax() // len(start)
    weights = start + eta * problem.steps(rows.ravel()).reshape(*rows.shape, -1).sum(axis=1)
    slack = CANCELLED * np.abs(weights) @ problem.sizes.T
    close = np.abs(weights @ problem.signed.T) < slack
    if close.any():
        close &= ~ExactRun(problem, start, eta, ()).close_calls_are_ties(slack)
    if close.any():
        close &= problem.originals == np.arange(len(problem.y))
    return int(close.sum()) / TRIALS
