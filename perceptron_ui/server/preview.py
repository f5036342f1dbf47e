"""The first rows of an uploaded file, as they were read."""

from contextlib import suppress

import streamlit as st

from perceptron_ui.files import loading
from perceptron_ui.server.host import Shown


def file_preview(shown: Shown) -> None:
    upload = shown.state.refused or shown.state.work.own.upload
    if upload and upload.content:
        section = st.expander("The file as it was read", key="preview", on_change="rerun")
        if section.open:
            with suppress(ValueError):  # in the wrong encoding, which a notice has said
                section.dataframe(loading.table_of(upload), hide_index=True)
