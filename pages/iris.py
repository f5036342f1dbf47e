"""The textbook run on Fisher's irises, and any variation of it."""

import streamlit as st

from perceptron_ui.scenes.snippet import iris_snippet
from perceptron_ui.server import host


def code(shown: host.Shown) -> None:
    section = st.expander("This run in Python", key="code", on_change="rerun")
    if section.open and shown.view.runs:
        section.code(iris_snippet(shown.view.setup), language="python")


host.show("iris", below=code)
