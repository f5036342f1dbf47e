"""XOR: why the rule never stops, and two ways out."""

from functools import partial

import streamlit as st

from perceptron_ui import controls, stage
from perceptron_ui.xor_scenes import IMPOSSIBLE, NAMES, VIEWS

visit = stage.open_page("xor")


def set_output(row: int, on: bool) -> None:
    outputs = visit["gate"]
    visit.choose(gate=f"{outputs[:row]}{int(on)}{outputs[row + 1 :]}")


def choose_view(view: str) -> None:
    visit.forget("w")  # the views differ in their number of features
    visit.choose(view=view)


with st.sidebar:
    view = visit.widget("view", visit["view"], choose_view)
    st.radio("Show", list(VIEWS), format_func=lambda name: VIEWS[name][0], **view)
    possible = len(NAMES) - len(IMPOSSIBLE)
    st.caption(f"Truth table: {possible} gates converge; {' and '.join(IMPOSSIBLE)} never do.")
    with st.container(gap=None):
        for row, output in enumerate(visit["gate"]):
            toggle = visit.widget(f"row{row}", output == "1", partial(set_output, row))
            st.toggle(f"({row // 2}, {row % 2}) → {output}", **toggle)

_, make_scene = VIEWS[visit["view"]]
scene = make_scene(visit, NAMES[visit["gate"]])
controls.training(visit, scene.panes[0].run.points.dimension)
stage.show(visit, scene, peek=True)
st.caption(
    "In *Perceptrons* (1969), Minsky and Papert proved limits like this one for a single layer, "
    "and interest in neural networks faded. It returned in the 1980s, when backpropagation made "
    "it practical to train hidden layers."
)
