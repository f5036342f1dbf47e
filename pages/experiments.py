"""Does the learning rate matter? Two runs side by side, and then many at once."""

import streamlit as st

from perceptron_ui import comparison, controls, stage
from perceptron_ui.experiments import EXPERIMENTS
from perceptron_ui.fields import OWN_TO_A_RUN, SECOND_RUN
from perceptron_ui.many_runs import many_runs
from perceptron_ui.runs import run_of

visit = stage.open_page("experiments")
experiment = EXPERIMENTS[visit["experiment"]]
visit.assume({"epochs": 1000, "data": experiment.data})
points = controls.data(visit, with_start=False)
visit.assume(experiment.settings(points))


def choose_experiment(number: str) -> None:
    visit.forget(*OWN_TO_A_RUN, *SECOND_RUN)
    visit.choose(experiment=number)


with st.sidebar:
    st.radio(
        "Experiment",
        list(EXPERIMENTS),
        format_func=lambda number: EXPERIMENTS[number].name,
        **visit.widget("experiment", visit["experiment"], choose_experiment),
    )
    tabs = st.tabs(["Run A", "Run B"], key="run-tabs", on_change="rerun")
    for tab, suffix in zip(tabs, ("", "2"), strict=True):
        if tab.open:
            with tab:
                controls.rate_and_start(visit, points.dimension, suffix)
                controls.order(visit, suffix)
                st.toggle("Standardise", **visit.bound("standardise" + suffix))
controls.more_settings(visit, shown=OWN_TO_A_RUN)

a, b = run_of(visit, points), run_of(visit, points, "2")
is_changed = visit.chosen.keys() & (OWN_TO_A_RUN | SECOND_RUN).keys()
question = "Your own comparison. What differs is marked." if is_changed else experiment.question
stage.show(visit, comparison.scene(question, a, b), peek=True)
many_runs(visit, a)
