"""What a tab may ask for, and the event that each request stands for.

Most are events of the model already. The others need the page's controls or the file reader.
"""

import base64
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from perceptron_ui.model import events, saved
from perceptron_ui.model.own import MOST_BYTES, TOO_LARGE
from perceptron_ui.model.state import State
from perceptron_ui.scenes.view import control_named

PASTED = "Pasted text"  # in place of a file's name


@dataclass(frozen=True)
class Operated:
    """A control was given a value."""

    page: str
    name: str
    value: Any
    gesture: int = 0


@dataclass(frozen=True)
class SentFile:
    name: str  # empty for pasted text
    size: int  # in bytes
    content: str  # base64; a file over the limit is not sent


Request = events.Event | events.Answered | Operated | SentFile

FROM_THE_TAB: dict[str, type[Request]] = {
    kind.__name__: kind
    for kind in (
        Operated,
        SentFile,
        events.Opened,
        events.Undone,
        events.Redone,
        events.DraggedStart,
        events.Picked,
        events.Slid,
        events.Kept,
        events.ChoseMark,
        events.ForgotStart,
        events.AllowedEpochs,
        events.Edited,
        events.Cleared,
    )
}


def read(fields: Mapping[str, Any]) -> Request:
    return saved.record(FROM_THE_TAB[fields["type"]], fields)


def event_for(state: State, request: Request) -> events.Event:
    match request:
        case Operated():
            return event_for(state, _operated(state, request))
        case SentFile():
            return _loaded(request)
        case events.Answered():
            return _read_again(state, request)
    return request


def _operated(state: State, request: Operated) -> Request:
    control = control_named(state, request.page, request.name)
    if control is None:
        return events.Refused(request.page, "an earlier change took its setting away")
    event = control.event(request.value)
    return (
        replace(event, gesture=request.gesture or None)
        if isinstance(event, events.Chose)
        else event
    )


def _loaded(file: SentFile) -> events.Loaded | events.NotLoaded:
    from perceptron_ui.files import loading  # only now, so that the site starts sooner

    if file.size > MOST_BYTES:
        return events.NotLoaded(TOO_LARGE, is_pasted=not file.name)
    event = loading.load(file.name or PASTED, base64.b64decode(file.content))
    return replace(event, is_pasted=not file.name)


def _read_again(state: State, request: events.Answered) -> events.Event:
    from perceptron_ui.files import loading

    own, upload = state.work.own, state.refused or state.work.own.upload
    assert upload is not None  # its question was on show
    event = loading.correct(upload, request.question, request.answer)
    is_edited = own.has_handiwork and own.upload and own.upload.content == upload.content
    if isinstance(event, events.Loaded) and own.upload and is_edited:
        answers = {question.name: question.answer for question in own.upload.questions}
        earlier = loading.load(upload.name, upload.content, answers)
        if isinstance(earlier, events.Loaded):
            return replace(event, earlier=earlier.points)
    return event
