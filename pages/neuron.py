"""One neuron, before any learning."""

import inspect

import streamlit as st

from perceptron import algorithm, rule
from perceptron_ui.server import host


def background(_: host.Shown) -> None:
    history, code = st.columns([2, 3])
    history.markdown(
        "**Where it comes from**\n\n"
        "In 1943 McCulloch and Pitts pictured a nerve cell as a threshold unit: signals arrive on "
        "the dendrites, add up in the cell body, and fire down the axon if they are strong enough. "
        "Such units can do logic, but someone had to wire each one by hand.\n\n"
        "Rosenblatt’s perceptron (1957–58) found its own weights: a rule learned from examples "
        "instead of written down."
    )
    code.markdown("**The algorithm.** The app makes exactly these updates, only faster.")
    sources = (inspect.getsource(f) for f in (algorithm.learn, rule.is_mistake, rule.update))
    code.code("\n".join(sources), wrap_lines=True)


host.show("neuron", below=background)
