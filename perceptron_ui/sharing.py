"""The sidebar's "Hand it out" section."""

from collections.abc import Callable

import streamlit as st

from perceptron_ui import export, links
from perceptron_ui.runs import Run
from perceptron_ui.scene import Scene
from perceptron_ui.visit import Visit


def hand_out(visit: Visit, scene: Scene) -> None:
    section = st.sidebar.expander("Hand it out", key="hand-out", on_change="rerun")
    if not section.open:
        return
    runs = [pane.run for pane in scene.panes]
    with section:
        points = visit.workspace.points
        if not links.holds(points):
            st.caption(
                "The address opens this frame, but your own points are too many to be in it."
            )
        else:
            extra = " It holds your own points too." if len(points) else ""
            st.caption(f"The address in your browser opens this very frame.{extra}")
        download("Offline player (HTML)", "perceptron.html", lambda: export.standalone_html(scene))
        download("Answer key (CSV)", "answer-key.csv", lambda: export.answer_key_csv(runs))
        if st.button("Show the answer key", width="stretch"):
            _answer_key(runs)


def download(label: str, name: str, make: Callable[[], str]) -> None:
    """A button for a file that is made only when someone asks for it."""
    st.download_button(label, make, name, on_click="ignore", width="stretch")


@st.dialog("Answer key", width="large")
def _answer_key(runs: list[Run]) -> None:
    st.dataframe(export.answer_key(runs), hide_index=True)
