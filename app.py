"""Start with `streamlit run app.py`."""

import streamlit as st

from perceptron_ui.server.host import navigate
from perceptron_ui.server.routes import routes


def main() -> None:  # Streamlit finds pages/ and its settings beside this function's file
    navigate()


app = st.App(main, routes=routes())
