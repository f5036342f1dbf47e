"""Every use of what Streamlit does not document. Check these before allowing a newer version.

The browser's side has its own: web/hosts/streamlit.js and web/styles/streamlit.css.
"""

from collections.abc import Sequence
from contextlib import AbstractContextManager
from pathlib import Path

import streamlit as st
from streamlit.runtime.scriptrunner import ScriptRunContext, get_script_run_ctx
from streamlit.web import cli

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
    """Draw as app.py would. Streamlit drops a page's own widgets, changed or not, on leaving it."""
    context = _context()
    return context.run_with_active_hash(context.pages_manager.main_script_hash)


def run(script: Path, flags: Sequence[str]) -> None:
    cli.main(["run", str(script), *flags], prog_name="streamlit")


def _context() -> ScriptRunContext:
    context = get_script_run_ctx()
    assert context is not None
    return context
