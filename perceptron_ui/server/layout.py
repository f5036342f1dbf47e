"""A view's controls and passages, laid out by Streamlit."""

from collections.abc import Sequence
from dataclasses import dataclass

import streamlit as st

from perceptron_ui.export.answer_key import answer_key
from perceptron_ui.model.state import State
from perceptron_ui.scenes.controls import Control, Group, HandOuts, Item, Note, Passage, Slot, Tabs
from perceptron_ui.scenes.view import View
from perceptron_ui.server import upload
from perceptron_ui.server.widgets import Widgets


@dataclass(frozen=True)
class Layout:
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
                case Passage():
                    _passage(item)
                case Group(look="columns", items=inner):
                    for column, part in zip(st.columns([2, 3]), inner, strict=True):
                        with column:
                            self.draw([part])
                case Group(look="fold", items=inner, label=label):
                    with (section := st.expander(label, key=label, on_change="rerun")):
                        self.draw(inner if section.open else ())
                case Group(look="drawer", items=inner, label=label):
                    with st.expander(label):
                        self.draw(inner)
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
                case Slot(name="answer key"):
                    if st.button("Show the answer key", width="stretch"):
                        _answer_key(self.view)
                case HandOuts(labels=labels):
                    buttons = (
                        f'<button data-hand-out="{n}">{t}</button>' for n, t in labels.items()
                    )
                    st.html(f'<div class="hand-outs">{"".join(buttons)}</div>')


def _passage(passage: Passage) -> None:
    if passage.title:
        st.markdown(f"**{passage.title}**")
    if passage.is_code:
        st.code(passage.text, wrap_lines=True)
    else:
        st.markdown(passage.text)


@st.dialog("Answer key", width="large")
def _answer_key(shown: View) -> None:
    st.dataframe(answer_key(shown.runs, shown.setup.settings.visits), hide_index=True)
