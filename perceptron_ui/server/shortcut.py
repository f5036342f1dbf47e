"""A way to a tab's session that skips Streamlit's rerun, which costs more than a drag can spare.

web/hosts/shortcut.js says when it is taken. Only the tab knows its session's token.
"""

from typing import Any

from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response

from perceptron_ui.scenes.payload import to_json
from perceptron_ui.scenes.view import view
from perceptron_ui.session.session import Session, living, page_at

MOST_BYTES = 100_000


async def shortcut(request: Request) -> Response:
    """An empty answer sends the tab the long way round."""
    length = request.headers.get("content-length", "")
    try:
        message = await request.json() if int(length) <= MOST_BYTES else {}
        session = living[message["to"]]
    except (ValueError, KeyError, TypeError):
        return Response(status_code=204)
    return Response(await run_in_threadpool(_answer, session, message))


def _answer(session: Session, message: dict[str, Any]) -> str:
    with session.lock:
        session.receive(message)
        return to_json(session.reply(view(session.state, page_at(message["events"][-1]["path"]))))
