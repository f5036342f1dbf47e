"""A view's controls, laid out in the sidebar."""

from collections.abc import Sequence
from dataclasses import dataclass

import streamlit as st

from perceptron_ui.export.answer_key import answer_key
from perceptron_ui.model.pages import LESSON
from perceptron_ui.model.runs import Run
from perceptron_ui.model.state import State
from perceptron_ui.scenes.controls import Control, Group, Item, Note, Slot, Tabs
from perceptron_ui.scenes.view import View
from perceptron_ui.server import upload
from perceptron_ui.server.widgets import Widgets


@dataclass(frozen=True)
class Sidebar:
    state: State
    view: View
    widgets: Widgets

    def draw(self, items: Sequence[Item], *, narrow: bool = False) -> None:
        # What is folded away is not drawn at all, which halves the cost of a rerun.
        for item in items:
            match item:
                case Control():
                    self.widgets.draw(self.view.setup.page.name, item, narrow=narrow)
                case Note(text=text):
                    st.caption(text)
                case Group(look="fold", items=inner, label=label):
                    with (section := st.expander(label, key=label, on_change="rerun")):
                        self.draw(inner if section.open else ())
                case Group(look=look, items=inner):
                    is_row = look == "row"
                    with st.container(horizontal=is_row, gap="xsmall" if is_row else None):
                        self.draw(inner, narrow=is_row)
                case Tabs(items=sections):
                    tabs = st.tabs(list(sections), key="tabs", on_change="rerun")
                    for tab, inner in zip(tabs, sections.values(), strict=True):
                        with tab:
                            self.draw(inner if tab.open else ())
                case Slot(name="file"):
                    upload.file_chooser(self.state, self.widgets)
                case Slot(name="download points"):
                    _browser_buttons(points="Download the points")
                case Slot(name="hand out"):
                    self._hand_out()

    def _hand_out(self) -> None:
        with st.expander("Hand it out"):
            _browser_buttons(link="Copy link")
            if self.view.setup.page.name == LESSON:
                _browser_buttons(lesson="The whole lesson (HTML)")
            if self.view.runs:
                _browser_buttons(player="Offline player (HTML)", key="Answer key (CSV)")
                if st.button("Show the answer key", width="stretch"):
                    _answer_key(self.view.runs)


def _browser_buttons(**labels: str) -> None:
    """web/hosts/handouts.js works these, in order with the tab's edits, or with no server."""
    buttons = (f'<button data-hand-out="{name}">{text}</button>' for name, text in labels.items())
    st.html(f'<div class="hand-outs">{"".join(buttons)}</div>')


@st.dialog("Answer key", width="large")
def _answer_key(runs: Sequence[Run]) -> None:
    st.dataframe(answer_key(runs), hide_index=True)
