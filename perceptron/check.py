"""Find the first wrong update in a run that a user recorded with their own code, and its cause."""

from dataclasses import dataclass
from inspect import signature
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from perceptron._checking.conventions import other_convention
from perceptron._checking.diagnosis import Divergence
from perceptron._checking.hints import hints
from perceptron._checking.record import Record, as_states
from perceptron.arrays import Floats
from perceptron.slips import Cause
from perceptron.trace import Trace
from perceptron.train import train
from perceptron.words import written


@dataclass(frozen=True, eq=False, repr=False)
class Check:
    """The verdict on a recorded run.

    Attributes
    ----------
    update
        The first wrong update, counted from 1; None if all are right.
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
    with np.errstate(all="ignore"):  # a faulty run's weights may overflow or underflow
        return _verdict(trace, rows)


def _verdict(trace: Trace, rows: Floats) -> Check:
    record = Record.of(trace, rows)
    if record.is_right:
        return Check(True, None, None, _success_message(record), record.trace)

    divergence = Divergence(record)
    cause, finding = divergence.diagnosis()
    advice = other_convention(trace, rows, divergence) or next(hints(divergence, rows, cause), "")
    message = f"Update {divergence.state + 1:,} is the first that is wrong. {finding}\n{advice}"
    return Check(
        False, divergence.state + 1, cause, message.strip(), record.trace, divergence.theirs
    )


def _success_message(record: Record) -> str:
    ends = {
        "converged": "It converges at",
        "cycle": "It goes round a cycle for ever, and you left it at",
        "limit": "The cap stops it at",
    }[record.trace.outcome]
    state = record.ours[record.agreed - 1]
    is_solved = record.trace.outcome == "converged"
    made = {
        0: "No update is needed" if is_solved else "The weights rightly stay as they are",
        1: "The one update is right",
    }.get(state, f"All {state:,} updates are right")
    return f"{made}. {ends} {written(record.trace.states[state])}."
