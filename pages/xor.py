"""XOR: why the rule never stops, and two ways out."""

import streamlit as st

from perceptron_ui.server import host


def history(_: host.Shown) -> None:
    st.caption(
        "In *Perceptrons* (1969), Minsky and Papert proved limits like this one for a single "
        "layer, and interest in neural networks faded. It returned in the 1980s, when "
        "backpropagation made it practical to train hidden layers."
    )


host.show("xor", below=history)
