"""Start with `streamlit run app.py`."""

import streamlit as st

from perceptron_ui.server import internals, open_files
from perceptron_ui.server.host import navigate
from perceptron_ui.server.routes import routes


def main() -> None:  # Streamlit finds pages/ and its settings beside this function's file
    navigate()


open_files.raise_limit()
internals.share_one_script_loop()
app = st.App(main, routes=routes())
