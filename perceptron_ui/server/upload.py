"""The file chooser: say what was read, and let the visitor correct it."""

from contextlib import suppress
from functools import partial

import streamlit as st
from streamlit.typing import UploadedFile

from perceptron_ui.files import reading
from perceptron_ui.files.limits import MOST_BYTES
from perceptron_ui.model.events import Event
from perceptron_ui.model.pages import YOUR_POINTS
from perceptron_ui.model.state import State
from perceptron_ui.model.text import quoted
from perceptron_ui.scenes.controls import Control
from perceptron_ui.server import internals
from perceptron_ui.server.widgets import Widgets


def file_chooser(state: State, widgets: Widgets) -> None:
    """The chooser only takes a file in, and is then empty again: the state says what is loaded."""
    st.file_uploader(
        f"Or upload a table, up to {MOST_BYTES // 2**20} MB",
        key=widgets.key("upload", None, None, _read),
        help="CSV, TSV, spaced text, ARFF or Excel: one row a point, and a column for its class.",
    )
    own = state.work.own
    if own.upload:
        edited = " Edited since." if own.has_handiwork else ""
        st.caption(f"{quoted(own.upload.name)}: {own.upload.summary}{edited}")
    if state.refused:
        st.caption(f"{quoted(state.refused.name)} is not loaded with these choices:")
    if upload := state.refused or own.upload:
        for question in upload.questions:
            control = Control(
                "select" if isinstance(question.answer, str) else "multiselect",
                f"{question.name} of {hash(upload.content)}",
                question.label,
                question.answer,
                partial(reading.correct, upload, question.name),
                {option: option for option in question.options},
            )
            widgets.draw(YOUR_POINTS, control)


def preview(state: State) -> None:
    upload = state.refused or state.work.own.upload
    if upload and upload.content:
        section = st.expander("The file as it was read", key="preview", on_change="rerun")
        if section.open:
            with suppress(ValueError):  # in the wrong encoding, which a notice has said
                section.dataframe(reading.table_of(upload).head(100), hide_index=True)


def _read(file: UploadedFile | None) -> Event | None:
    if file is None:
        return None
    internals.discard(file)
    return reading.load(file.name, file.getvalue())
