"""Guess the bug in the user's code from patterns in their whole recorded run."""

from collections.abc import Iterator

import numpy as np

from perceptron._checking.conventions import as_arguments, cap_at
from perceptron._checking.diagnosis import Divergence
from perceptron.arrays import Floats
from perceptron.slips import Cause
from perceptron.words import LONGEST_VECTOR, number, vector


def hints(divergence: Divergence, rows: Floats, cause: Cause) -> Iterator[str]:
    """Each hint that fits the recorded run, the most certain first."""
    trace, theirs, state = divergence.trace, divergence.record.theirs, divergence.state
    moves = np.diff(theirs, axis=0)
    due = (
        divergence.before
        if divergence.due is None
        else divergence.before + divergence.steps[divergence.due]
    )
    yours = divergence.before if divergence.theirs is None else divergence.theirs
    if len(rows) > 1 and len(moves) == 1 and not state and (rows == rows[0]).all():
        yield "All your rows are the same. Record a copy of the weights, not the array itself."
    if _is_by_epoch(divergence):
        yield "Your rows are the true weights after each epoch. Record them after each update."
    if cause == "tie" and not theirs.any():
        yield "With y·z < 0 as the test, a run never leaves a zero start."
    is_whole = len(rows) and (rows[:, :-1] % 1 == 0).all() and (due[:-1] % 1).any()
    if is_whole and (np.abs(due - yours)[:-1] < 1).all():
        yield "All your weights are whole numbers. Is w an array of integers?"
    if cause == "bias":
        yield _about_b(divergence, moves)
    if cause == "stopped" and (cap := cap_at(trace, state)):
        yield f"If you meant it to stop there, pass {as_arguments(cap)}."
    if cause in ("tie", "missed", "stopped") and _ignores_negatives(divergence, moves):
        yield "You never update on a negative point. The rule w + ηyx needs labels ±1, not 0 and 1."
    # The first row may be the user's own starting weights. Those can look like an update,
    # especially with one feature, but unlike an update they usually leave b unchanged.
    may_be_start = cause == "unknown" or (moves[:, -1].any() and not moves[0, -1])
    if may_be_start and not state and (rows[0] == yours).all():
        yield f"If your first row is your start, pass it: {_as_start(rows[0])}."


def _is_by_epoch(divergence: Divergence) -> bool:
    record, trace = divergence.record, divergence.trace
    ends = np.unique(trace.updates_per_epoch.cumsum())[: len(record.theirs) - 1]
    if len(ends) < max(2, len(record.theirs) - 1):
        return False
    return bool((np.abs(record.theirs[1:] - trace.states[ends]) <= record.slack).all())


def _about_b(divergence: Divergence, moves: Floats) -> str:
    if not divergence.trace.problem.fit_bias:
        return "With fit_bias=False, b stays as it is."
    if not moves[:, -1].any():
        return "Your b never changes. If that is meant, pass fit_bias=False."
    assert divergence.theirs is not None and divergence.due is not None
    if (divergence.theirs - divergence.before)[-1] * divergence.steps[divergence.due, -1] < 0:
        return "b goes up by η on a positive point, and down on a negative one."
    return "b changes by η once in each update, however many features there are."


def _ignores_negatives(divergence: Divergence, moves: Floats) -> bool:
    """Did they skip every negative point? Then b only rises, and all positive points end right."""
    problem = divergence.trace.problem
    if divergence.due is None or problem.y[divergence.due] > 0 or not problem.fit_bias:
        return False
    z = problem.points[problem.y > 0] @ divergence.record.theirs[-1]
    return bool((moves[:, -1] > 0).all() and (z >= 0).all())


def _as_start(row: Floats) -> str:
    """The arguments that make this row the start, as numbers if those can be printed exactly."""
    if 1 < len(row) - 1 <= LONGEST_VECTOR and all(float(number(value)) == value for value in row):
        return f"w0={vector(row[:-1])}, b0={number(row[-1])}"
    return "w0=states[0][:-1], b0=states[0][-1]"
