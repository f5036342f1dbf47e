"""Undo and redo. Each page undoes what was done on it, so nothing changes out of sight."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from perceptron_ui.model.pages import YOUR_POINTS
from perceptron_ui.model.state import Change, State, Work

MOST_UNDOS = 500
MOST_REMEMBERED_BYTES = 32_000_000


def latest(changes: Sequence[Change], page: str) -> Change | None:
    return next((change for change in reversed(changes) if _concerns(change, page)), None)


def continues(state: State, gesture: int | None) -> bool:
    return gesture is not None and bool(state.past) and state.past[-1].gesture == gesture


def recorded(state: State, change: Change) -> State:
    """Add a change to the history. On the pages that it concerns, Redo is no longer possible."""
    past = state.past
    if continues(state, change.gesture):
        past, change = past[:-1], replace(change, before=past[-1].before)
    future = tuple(
        undone
        for undone in state.future
        if not any(_concerns(undone, p) and _concerns(change, p) for p in change.after.settings)
    )
    return replace(state, past=_trimmed((*past, change)), future=future)


def without(changes: Sequence[Change], change: Change) -> tuple[Change, ...]:
    return tuple(other for other in changes if other is not change)


def reverted(work: Work, change: Change, page: str) -> Work:
    """The work with this change undone. Later changes on other pages are kept."""
    before, after = change.before, change.after
    choices = {name: settings.choices for name, settings in work.settings.items()}
    for name, now in choices.items():
        if name == page == change.page or now == after.settings[name].choices:
            choices[name] = before.settings[name].choices
    goes_back = before.own != after.own and (page == YOUR_POINTS or work.own == after.own)
    return Work.of(before.own if goes_back else work.own, choices)


def _concerns(change: Change, page: str) -> bool:
    # A link to another page may have replaced the points.
    return change.page == page or (page == YOUR_POINTS and change.before.own != change.after.own)


def _trimmed(past: tuple[Change, ...]) -> tuple[Change, ...]:
    sizes = np.cumsum([_bytes_held(change) for change in reversed(past[-MOST_UNDOS:])])
    return past[-max(1, int((sizes <= MOST_REMEMBERED_BYTES).sum())) :]


def _bytes_held(change: Change) -> int:
    old, new = change.before.own, change.after.own
    file = len(old.upload.content) if old.upload and old.upload is not new.upload else 0
    return file + (0 if old.points is new.points else old.points.X.nbytes)
