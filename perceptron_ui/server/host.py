"""One run of a page's script: take in events, then show the state."""

from collections.abc import Callable
from dataclasses import dataclass

import streamlit as st

from perceptron_ui import assets
from perceptron_ui.model.pages import HOME, PAGES
from perceptron_ui.model.state import State
from perceptron_ui.scenes.view import View, view
from perceptron_ui.scenes.wire.payload import to_json
from perceptron_ui.server import internals, passages, routes
from perceptron_ui.server.compute_queue import QUEUE
from perceptron_ui.session.session import Session

# No top-level await: Streamlit imports this once for each rerun, and WebKit then fails.
_LOADER = f"""
const loaded = import(new URL("{routes.STAGE}", document.baseURI).href);
export default (component) => void loaded.then((host) => host.show(component));
"""


@dataclass(frozen=True)
class Shown:
    """What a page needs to draw more under the stage."""

    state: State
    view: View


def navigate() -> None:
    st.set_page_config(page_icon=assets.text("icon.svg"), layout="wide", initial_sidebar_state=264)
    pages = [
        st.Page(f"pages/{page.name}.py", title=page.title, default=page.name == HOME)
        for page in PAGES.values()
    ]
    st.navigation(pages, position="top").run()


def show(page: str, below: Callable[[Shown], None] | None = None) -> None:
    """The sidebar, the stage, and whatever the page has `below` it."""
    if "session" not in st.session_state:
        st.session_state["session"] = Session()
    session = st.session_state["session"]
    with session.lock:
        session.receive(st.session_state.get("stage", {}).get("message"))
        state = session.state
        shown = _view_in_turn(state, page) if session.is_ready else None
        reply = session.reply(shown)

    with internals.across_pages():
        component = st.components.v2.component("perceptron", js=_LOADER, isolate_styles=False)
        # As bytes, Streamlit passes the reply on without parsing or rewriting it.
        component(key="stage", data=to_json(reply).encode(), on_message_change=lambda: None)
        with st.sidebar:
            component(key="controls")
        if shown is None:
            return
        passages.draw(shown.below)
        if below:
            below(Shown(state, shown))


def _view_in_turn(state: State, page: str) -> View:
    with QUEUE.take():
        return view(state, page)
