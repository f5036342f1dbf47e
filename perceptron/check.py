"""Where a run that someone recorded in their own code first goes wrong, and why."""

from collections.abc import Iterator
from dataclasses import dataclass
from inspect import signature
from itertools import product
from typing import Any, get_args

import numpy as np
from numpy.typing import ArrayLike

from perceptron.arrays import Floats
from perceptron.diagnosis import Parting
from perceptron.record import Record, as_states, rerun
from perceptron.rule import Ties
from perceptron.settings import Order
from perceptron.slips import Cause
from perceptron.trace import Trace
from perceptron.train import train
from perceptron.words import figure, vector, written

FIRST_LOOK = 12  # updates past the parting, within which most other conventions fail


@dataclass(frozen=True, eq=False, repr=False)
class Check:
    """The verdict on a recorded run.

    Attributes
    ----------
    update
        The first wrong one, counted from 1; None if all are right.
    cause
        None, "sign", "step", "bias", "tie", "missed", "needless", "stopped" or "unknown".
    message
        What happened and what should have, with the numbers.
    trace, yours
        The true run, and the recorded w and b at that update, if it was made.
    """

    ok: bool
    update: int | None
    cause: Cause | None
    message: str
    trace: Trace
    yours: Floats | None = None

    def __bool__(self) -> bool:
        return self.ok

    def __repr__(self) -> str:
        return self.message


def check(X: ArrayLike, y: ArrayLike, states: ArrayLike, **settings: Any) -> Check:
    """Compare a recorded run with the one that `train` makes under these settings.

    `states` holds rows (w₁, …, b), after each update or after every point, with or without the
    start. With `order="random"`, an update on any misclassified point is right.

    Raises
    ------
    ValueError
        For bad input, with the cause.
    """
    known = list(signature(train).parameters)[2:]
    if unknown := settings.keys() - known:
        raise ValueError(f"there is no setting {min(unknown)}, only {', '.join(known)}")
    trace = train(X, y, **settings)
    rows = as_states(states, trace)
    with np.errstate(over="ignore", invalid="ignore"):  # a run gone wrong may be huge
        return _judged(trace, rows)


def _judged(trace: Trace, rows: Floats) -> Check:
    record = Record.of(trace, rows)
    if record.is_right:
        return Check(True, None, None, _praise(record), record.trace)

    parting = Parting(record)
    cause, finding = parting.diagnosis()
    advice = _other_convention(trace, rows, parting.state + FIRST_LOOK) or next(
        _hunches(parting, rows, cause), ""
    )
    message = f"Update {parting.state + 1:,} is the first that is wrong. {finding}\n{advice}"
    return Check(False, parting.state + 1, cause, message.strip(), record.trace, parting.theirs)


def _praise(record: Record) -> str:
    ends = {
        "converged": "It converges at",
        "cycle": "It goes round a cycle for ever, and you left it at",
        "limit": "The cap stops it at",
    }[record.trace.outcome]
    state = record.ours[record.agreed - 1]
    made = {0: "No update is needed", 1: "The one update is right"}.get(
        state, f"All {state:,} updates are right"
    )
    return f"{made}. {ends} {written(record.trace.states[state])}."


def _other_convention(trace: Trace, rows: Floats, first_look: int) -> str:
    """The fewest changes under which the whole run is right, if there are any."""
    given = {"ties": trace.schedule.ties, "order": trace.schedule.order, "eta": trace.eta}
    layouts = {False: rows, True: np.roll(rows, -1, axis=1)}
    choices = product(layouts, get_args(Ties), get_args(Order), _rates(trace, rows))
    others: list[tuple[bool, dict[str, Any]]] = [
        (b_first, {k: v for k, v in zip(given, values, strict=True) if v != given[k]})
        for b_first, *values in choices
    ]
    # Random order allows the most, so it comes last.
    others.sort(key=lambda other: (other[1].get("order") == "random", other[0] + len(other[1])))
    for b_first, changes in others[1:]:
        states = layouts[b_first]
        short = Record.of(
            rerun(trace, **changes, picks=(), max_updates=first_look), states[: first_look + 1]
        )
        if short.agreed == len(short.theirs) or short.agreed > first_look:
            cap = min(len(states) + 1, trace.schedule.max_updates)
            whole = rerun(trace, **changes, picks=(), max_updates=cap)
            if Record.of(whole, states).is_right:
                return _advice(b_first, changes, trace.eta)
    return ""


def _rates(trace: Trace, rows: Floats) -> list[float]:
    """As given; doubled, as η(y − ŷ) is with ±1 labels; halved; and b's first step."""
    moves = np.abs(rows[:, -1] - trace.start[-1])
    firsts = [float(figure(move)) for move in moves[moves > 1e-9 * trace.eta][:1] if move < 1e12]
    return list(dict.fromkeys([trace.eta, 2 * trace.eta, trace.eta / 2, *firsts]))


def _advice(b_first: bool, changes: dict[str, Any], eta: float) -> str:
    passed = ", ".join(f"{name}={value!r}".replace("'", '"') for name, value in changes.items())
    steps = [f"pass {passed}"] if changes else []
    if b_first:
        steps.append("put b last in each row, as it comes first in yours")
    doubled = " With ±1 labels, η(y − ŷ) doubles the step." * (changes.get("eta") == 2 * eta)
    return f"But your run is right under another convention: {' and '.join(steps)}.{doubled}"


def _hunches(parting: Parting, rows: Floats, cause: Cause) -> Iterator[str]:
    """What the whole record suggests, the surest first."""
    trace, theirs, state = parting.trace, parting.record.theirs, parting.state
    moves = np.diff(theirs, axis=0)
    due = parting.before if parting.due is None else parting.before + parting.steps[parting.due]
    if len(rows) > 1 and len(moves) == 1 and not state and (rows == rows[0]).all():
        yield "All your rows are the same. Record a copy of the weights, not the array itself."
    if len(rows) and (rows[:, :-1] % 1 == 0).all() and (due[:-1] % 1).any():
        yield "All your weights are whole numbers. Is w an array of integers?"
    if cause == "bias" and not trace.problem.fit_bias:
        yield "With fit_bias=False, b stays as it is."
    if cause == "bias" and not moves[:, -1].any():
        yield "Your b never changes. If that is meant, pass fit_bias=False."
    if cause == "bias":
        yield "b changes by η once in each update, however many features there are."
    if cause == "stopped" and state and trace.epochs[state] > trace.epochs[state - 1]:
        yield f"If it was to stop there, pass max_epochs={trace.epochs[state - 1]}."
    is_negative = parting.due is not None and trace.problem.y[parting.due] < 0
    if is_negative and len(moves) and (theirs[1:, -1] > theirs[:-1, -1]).all() and cause != "sign":
        yield "You never update on a negative point. The rule w + ηyx needs labels ±1, not 0 and 1."
    if cause == "unknown" and not state and len(rows):
        start = f"w0={vector(rows[0, :-1])}, b0={figure(rows[0, -1])}"
        yield f"If your first row is your start, pass it: {start}."
