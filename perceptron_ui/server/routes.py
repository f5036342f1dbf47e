"""The routes that serve each page's shell and the stage's files."""

import hashlib

import streamlit as st
from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse, Response
from starlette.routing import BaseRoute, Route

from perceptron_ui import assets
from perceptron_ui.export.bundle import script
from perceptron_ui.model.pages import HOME, PAGES
from perceptron_ui.server import internals
from perceptron_ui.server.shortcut import shortcut

_SCRIPT = f"export const {{ show }} = {script('hosts/streamlit.js')};"
_STYLE = assets.styles("streamlit")

# The path changes with the files, so browsers may keep them for ever and never hold a stale one.
FOLDER = f"stage/{hashlib.sha256((_SCRIPT + _STYLE).encode()).hexdigest()[:12]}"


def _lasting(path: str, text: str, kind: str) -> Route:
    async def serve(_: Request) -> Response:
        headers = {"Cache-Control": "public, max-age=31536000, immutable"}
        return Response(text, headers=headers, media_type=kind)

    return Route(path, serve)


def routes() -> list[BaseRoute]:
    # Streamlit does not put custom routes under its path prefix.
    root = f"/{st.get_option('server.baseUrlPath').strip('/')}".rstrip("/")
    hints = [
        # A link of version 1 has its points in the query, which a referrer would repeat.
        '<meta name="referrer" content="strict-origin">',
        f'<link rel="modulepreload" href="{FOLDER}/stage.js">',
        f'<link rel="preload" as="style" href="{FOLDER}/stage.css">',
    ]
    shell = internals.index_page("".join(hints))

    async def serve_shell(_: Request) -> Response:
        return HTMLResponse(shell, headers={"Cache-Control": "no-cache"})

    async def go_home(request: Request) -> Response:
        return RedirectResponse(f"./?{request.url.query}".removesuffix("?"))

    return [
        Route(f"{root}/stage/shortcut", shortcut, methods=["POST"]),
        _lasting(f"{root}/{FOLDER}/stage.js", _SCRIPT, "text/javascript"),
        _lasting(f"{root}/{FOLDER}/stage.css", _STYLE, "text/css"),
        Route(f"{root}/{HOME}", go_home),
        *(Route(f"{root}/{page.path}", serve_shell) for page in PAGES.values()),
    ]
