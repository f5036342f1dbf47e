"""The textbook run on Fisher's irises, and any variation of it."""

import streamlit as st

from perceptron.datasets import IRIS_FEATURES
from perceptron_ui import controls, presets, stage
from perceptron_ui.fields import SPECIES_PAIRS
from perceptron_ui.runs import run_of
from perceptron_ui.scene import Pane, Scene, epoch_chart
from perceptron_ui.snippet import iris_snippet

visit = stage.open_page("iris")
visit.assume({"eta": 0.1, "start": "random"})


def choose_features(names: list[str]) -> None:
    visit.choose(features=tuple(names))


features = tuple(dict.fromkeys(visit["features"]))
with st.sidebar:
    pairs = {pair: pair.replace("-", " and ") for pair in SPECIES_PAIRS}
    controls.select(visit, "species", "Species", pairs)
    st.multiselect(
        "Features",
        IRIS_FEATURES,
        format_func=lambda name: name.replace("_", " "),
        wrap=True,
        **visit.widget("features", list(features), choose_features),
    )
    st.toggle("Standardise", **visit.bound("standardise"))
if not features:
    st.info("Choose some features: two make a plane, three a space.")
    st.stop()
controls.training(visit, len(features), shown=["standardise"])

run = run_of(visit, presets.iris(visit["species"], features))
lead = "Real flowers. See how far each update swings the boundary, with and without Standardise."
stage.show(visit, Scene("Iris", lead, [Pane(run)], charts=[epoch_chart(run)]), peek=True)
code = st.expander("This run in Python", key="code", on_change="rerun")
if code.open:
    code.code(iris_snippet(visit, features, run), language="python")
