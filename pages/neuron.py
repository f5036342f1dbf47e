"""One neuron, before any learning."""

import inspect

import streamlit as st

from perceptron import rule
from perceptron_ui import controls, neuron_scene, stage

visit = stage.open_page("neuron")
visit.assume({"eta": 0.5, "start": "typed", "w": (-0.6, 1.1), "b": 0.4})
with st.sidebar:
    st.radio("Challenge", list(neuron_scene.GOALS), **visit.bound("challenge"))
controls.training(visit, 2)
stage.show(visit, neuron_scene.scene(visit), peek=True)

history, code = st.columns([2, 3])
history.markdown(
    "**Where it comes from**\n\n"
    "In 1943 McCulloch and Pitts pictured a nerve cell as a threshold unit: signals arrive on the "
    "dendrites, add up in the cell body, and fire down the axon if they are strong enough. Such "
    "units can do logic, but someone had to wire each one by hand.\n\n"
    "Rosenblatt’s perceptron (1957–58) found its own weights: a rule learned from examples "
    "instead of written down."
)
code.markdown("**The rule that this app runs**, with y = ±1 and b as the last weight")
code.code(
    f"{inspect.getsource(rule.is_mistake)}\n{inspect.getsource(rule.update)}", wrap_lines=True
)
