"""The routes that serve each page's shell and the stage's files."""

import hashlib
import mimetypes
from typing import Any

import streamlit as st
from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse, Response
from starlette.routing import BaseRoute, Mount, Route
from starlette.staticfiles import StaticFiles

from perceptron_ui import assets
from perceptron_ui.model.pages import HOME, PAGES
from perceptron_ui.server import internals
from perceptron_ui.server.shortcut import shortcut

STYLES = ["styles/streamlit.css", *assets.STAGE_STYLES]

# The path changes with the files, so browsers may keep them for ever and never hold a stale one.
_CONTENTS = "".join(map(assets.text, (*assets.MODULES, *STYLES))).encode()
FOLDER = f"stage/{hashlib.sha256(_CONTENTS).hexdigest()[:12]}"


class _LastingFiles(StaticFiles):
    def file_response(self, *args: Any, **kwargs: Any) -> Response:
        response = super().file_response(*args, **kwargs)
        response.headers["Cache-Control"] = "public, max-age=31536000, immutable"
        return response


def routes() -> list[BaseRoute]:
    mimetypes.add_type("text/javascript", ".js")  # Windows may call it plain text
    # Streamlit does not put custom routes under its path prefix.
    root = f"/{st.get_option('server.baseUrlPath').strip('/')}".rstrip("/")
    hints = [
        # A link of version 1 has its points in the query, which a referrer would repeat.
        '<meta name="referrer" content="strict-origin">',
        *(f'<link rel="modulepreload" href="{FOLDER}/{name}">' for name in assets.MODULES),
        *(f'<link rel="preload" as="style" href="{FOLDER}/{name}">' for name in STYLES),
    ]
    shell = internals.index_page("".join(hints))

    async def serve_shell(_: Request) -> Response:
        return HTMLResponse(shell, headers={"Cache-Control": "no-cache"})

    async def go_home(request: Request) -> Response:
        return RedirectResponse(f"./?{request.url.query}".removesuffix("?"))

    return [
        Route(f"{root}/stage/shortcut", shortcut, methods=["POST"]),
        Mount(f"{root}/{FOLDER}", _LastingFiles(directory=assets.WEB)),
        Route(f"{root}/{HOME}", go_home),
        *(Route(f"{root}/{page.path}", serve_shell) for page in PAGES.values()),
    ]
