"""Start with `streamlit run app.py`."""

import streamlit as st

from perceptron_ui import assets

LESSON = (
    ("neuron", "1 · Neuron"),
    ("learn", "2 · Learn"),
    ("iris", "3 · Iris"),
    ("points", "4 · Your points"),
    ("xor", "5 · XOR"),
    ("proof", "6 · Why it stops"),
    ("experiments", "7 · Experiments"),
)


def main() -> None:
    st.set_page_config(page_icon=assets.ICON, layout="wide", initial_sidebar_state=264)
    pages = [
        st.Page(f"pages/{name}.py", title=title, default=name == "learn") for name, title in LESSON
    ]
    st.navigation(pages, position="top").run()


app = st.App(main, routes=assets.routes(name for name, _ in LESSON))
