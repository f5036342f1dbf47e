"""The routes that serve each page's shell and the stage's script."""

import hashlib
import json

import streamlit as st
from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse, Response
from starlette.routing import BaseRoute, Route

from perceptron_ui import assets
from perceptron_ui.export.bundle import script
from perceptron_ui.model.pages import HOME, PAGES
from perceptron_ui.server import internals
from perceptron_ui.server.shortcut import shortcut

_STYLE = json.dumps(assets.styles("streamlit") + assets.text("styles/chart-marks.css"))
# The styles come inside the script, so that the stage is never drawn without them.
_SCRIPT = f"""
document.head.appendChild(document.createElement("style")).append({_STYLE});
export const {{ show }} = {script("hosts/streamlit.js")};
"""
# The path changes with the script, so browsers may keep it for ever and never hold a stale one.
STAGE = f"stage/{hashlib.sha256(_SCRIPT.encode()).hexdigest()[:12]}/stage.js"


async def _serve_stage(_: Request) -> Response:
    headers = {"Cache-Control": "public, max-age=31536000, immutable"}
    return Response(_SCRIPT, headers=headers, media_type="text/javascript")


def routes() -> list[BaseRoute]:
    # Streamlit does not put custom routes under its path prefix.
    root = f"/{st.get_option('server.baseUrlPath').strip('/')}".rstrip("/")
    hints = [
        # A link of version 1 has its points in the query, which a referrer would repeat.
        '<meta name="referrer" content="strict-origin">',
        f'<link rel="modulepreload" href="{STAGE}">',
    ]
    shell = internals.index_page("".join(hints))

    async def serve_shell(_: Request) -> Response:
        return HTMLResponse(shell, headers={"Cache-Control": "no-cache"})

    async def go_home(request: Request) -> Response:
        return RedirectResponse(f"./?{request.url.query}".removesuffix("?"))

    return [
        Route(f"{root}/stage/shortcut", shortcut, methods=["POST"]),
        Route(f"{root}/{STAGE}", _serve_stage),
        Route(f"{root}/{HOME}", go_home),
        *(Route(f"{root}/{page.path}", serve_shell) for page in PAGES.values()),
    ]
