"""The stage's files, and the route that serves them."""

import hashlib
import mimetypes
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import streamlit as st
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import BaseRoute, Mount, Route
from starlette.staticfiles import StaticFiles

WEB = Path(__file__).with_name("web")
ICON = (WEB / "icon.svg").read_text(encoding="utf-8")
MODULES = sorted(WEB.glob("*.js"))
STAGE_STYLES = ["stage.css", "plane.css", "panel.css", "controls.css", "screens.css"]
STYLES = ["page.css", *STAGE_STYLES]

# The path changes with the files, so browsers may keep them for ever and never hold a stale one.
_CONTENTS = b"".join(path.read_bytes() for path in sorted(WEB.iterdir()))
FOLDER = f"stage/{hashlib.sha256(_CONTENTS).hexdigest()[:12]}"


class _LastingFiles(StaticFiles):
    def file_response(self, *args: Any, **kwargs: Any) -> Response:
        response = super().file_response(*args, **kwargs)
        response.headers["Cache-Control"] = "public, max-age=31536000, immutable"
        return response


def routes(pages: Iterable[str]) -> list[BaseRoute]:
    mimetypes.add_type("text/javascript", ".js")  # Windows may call it plain text
    # Streamlit does not put custom routes under its path prefix.
    root = f"/{st.get_option('server.baseUrlPath').strip('/')}".rstrip("/")
    shell = _shell()

    async def serve_shell(_: Request) -> Response:
        return HTMLResponse(shell, headers={"Cache-Control": "no-cache"})

    return [
        Mount(f"{root}/{FOLDER}", _LastingFiles(directory=WEB)),
        *(Route(f"{root}/{page}", serve_shell) for page in ("", *pages)),
    ]


def _shell() -> str:
    """Streamlit's own page, which also fetches the stage at once and knows where the server is.

    Left to guess from a deep link, Streamlit first tries the page's own path and logs two errors.
    """
    hints = [
        '<script>window.__streamlit = {BACKEND_BASE_URL: new URL(".", location).href}</script>',
        *(f'<link rel="modulepreload" href="{FOLDER}/{path.name}">' for path in MODULES),
        *(f'<link rel="preload" as="style" href="{FOLDER}/{name}">' for name in STYLES),
    ]
    page = (Path(st.__file__).parent / "static" / "index.html").read_text(encoding="utf-8")
    return page.replace("</head>", "".join(hints) + "</head>", 1)
