"""A way to a tab's session that skips Streamlit's rerun, which costs more than a drag can spare.

web/hosts/shortcut.js says when it is taken. Only the tab knows its session's token. Any answer
without a reply in it makes the tab send the same message through Streamlit.
"""

import json
from dataclasses import dataclass
from http import HTTPStatus
from typing import Any

from starlette.concurrency import run_in_threadpool
from starlette.datastructures import Headers
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response

from perceptron_ui.model.position import Position
from perceptron_ui.scenes.view import view
from perceptron_ui.scenes.wire.payload import to_json
from perceptron_ui.server import internals
from perceptron_ui.server.compute_queue import QUEUE
from perceptron_ui.server.json_types import has_type
from perceptron_ui.session.requests import FROM_THE_TAB
from perceptron_ui.session.session import Session, living, page_at

MOST_BYTES = 100_000


@dataclass(frozen=True)
class _EventHeading:
    type: str
    number: int
    path: str


@dataclass(frozen=True)
class _CuedPosition:
    cue: int
    position: Position


@dataclass(frozen=True)
class _WantedFile:
    what: str
    path: str


@dataclass(frozen=True)
class _Message:
    """As web/hosts/channel.js writes it."""

    to: str
    serial: int
    kept: None  # a tab hands its state over only through Streamlit
    holds: list[str]
    positions: dict[str, _CuedPosition]
    events: list[_EventHeading]
    asks: dict[str, _WantedFile | None]


async def shortcut(request: Request) -> Response:
    body = bytearray()
    try:
        async for chunk in request.stream():
            body += chunk
            if len(body) > MOST_BYTES:
                return Response(status_code=HTTPStatus.NO_CONTENT)
    except ClientDisconnect:
        return Response(status_code=HTTPStatus.BAD_REQUEST)
    return await run_in_threadpool(_respond, bytes(body), request.headers)


def _respond(body: bytes, headers: Headers) -> Response:
    message = _read(body)
    if message is None:
        return Response(status_code=HTTPStatus.BAD_REQUEST)
    session = living.get(message["to"])
    if session is None or not session.is_ready:
        return Response(status_code=HTTPStatus.NO_CONTENT)
    # This comes after the token, so that no stranger can make Streamlit go to the internet, where
    # it looks up this machine's public address to compare it with an origin that it does not know.
    if not internals.allows_origin(headers.get("origin"), headers.get("host")):
        return Response(status_code=HTTPStatus.FORBIDDEN)
    with session.lock, QUEUE.take():
        return _carry_out(session, message)


def _read(body: bytes) -> dict[str, Any] | None:
    """None if the message is malformed."""
    try:
        message: dict[str, Any] = json.loads(body)
    except (ValueError, RecursionError):
        return None
    if not has_type(message, _Message) or not message["events"]:
        return None
    for event in message["events"]:
        kind = FROM_THE_TAB.get(event["type"])
        if kind is None or not has_type({**event, "page": event["path"]}, kind):
            return None
    return message


def _carry_out(session: Session, message: dict[str, Any]) -> Response:
    before = vars(session).copy()
    try:
        session.receive(message)
        shown = view(session.state, page_at(message["events"][-1]["path"]))
        return Response(to_json(session.reply(shown)))
    except Exception:
        # Values of the right type can still make no sense. If the fault is ours instead, it is
        # logged when the tab repeats the message through Streamlit.
        vars(session).update(before)
        return Response(status_code=HTTPStatus.BAD_REQUEST)
