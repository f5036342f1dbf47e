"""Every use of what Streamlit does not document. Check these before allowing a newer version.

The browser's side has its own: web/hosts/streamlit.js and web/styles/streamlit.css.
"""

import asyncio
from collections.abc import Sequence
from contextlib import AbstractContextManager
from functools import cache
from pathlib import Path
from typing import Any

import streamlit as st
from streamlit.runtime import app_session
from streamlit.runtime.scriptrunner import ScriptRunContext, get_script_run_ctx
from streamlit.web import cli
from streamlit.web.server.starlette import starlette_websocket

# Left to guess from a deep link, Streamlit first tries the page's own path and logs two errors.
# Its dialog about a lost connection would block the stage, which works on and says so itself.
_CONFIGURATION = """<script>window.__streamlit = {
  BACKEND_BASE_URL: new URL(".", location).href,
  HOST_CONFIG: { blockErrorDialogs: true },
}</script>"""


def index_page(more_head: str) -> str:
    page = (Path(st.__file__).parent / "static" / "index.html").read_text(encoding="utf-8")
    return page.replace("</head>", f"{_CONFIGURATION}{more_head}</head>", 1)


def across_pages() -> AbstractContextManager[None]:
    """Draw as if from app.py. Otherwise Streamlit would make new components for each page."""
    context = _context()
    return context.run_with_active_hash(context.pages_manager.main_script_hash)


def run(script: Path, flags: Sequence[str]) -> None:
    cli.main(["run", str(script), *flags], prog_name="streamlit")


def allows_origin(origin: str | None, host: str | None) -> bool:
    """The rule by which Streamlit accepts a WebSocket. It may wait for the network."""
    return starlette_websocket._is_origin_allowed(origin, host)


@cache  # so that it is done only once
def share_one_script_loop() -> None:
    """Streamlit gives each session an asyncio loop, in case its script wants one. Ours never do.

    A loop is three open files, which stay open long after the visitor has left.
    """
    shared, initialise = asyncio.new_event_loop(), app_session.AppSession.__init__

    def with_the_shared_loop(self: app_session.AppSession, *args: Any, **kwargs: Any) -> None:
        initialise(self, *args, **kwargs)
        self._script_event_loop.close()
        self._script_event_loop = shared

    app_session.AppSession.__init__ = with_the_shared_loop  # type: ignore[method-assign]
    app_session._close_script_event_loop = lambda loop: None  # the other sessions still have it


def _context() -> ScriptRunContext:
    context = get_script_run_ctx()
    assert context is not None
    return context
