"""The chart of updates against η, under the plane of weights."""

import streamlit as st

from perceptron_ui.model.text import counted
from perceptron_ui.scenes.pages.experiments.survey import SEEDS, survey
from perceptron_ui.server import charts
from perceptron_ui.server.host import Shown


def updates_against_rate(shown: Shown) -> None:
    """Nothing is trained, and plotly.js is not started, until the visitor asks."""
    if not shown.view.setup.explores_weights or not shown.view.runs:
        return
    section = st.expander(
        "Chart: updates against η, for many starts", key="rates", on_change="rerun"
    )
    if not section.open:
        return
    run, progress = shown.view.runs[0], section.empty()
    found = survey(run, lambda share: progress.progress(share, "Training…"))
    progress.empty()
    caps = found.training
    caption = (
        f"From zero, and from {SEEDS} random starts of each size. Click a mark to load its run. "
        "By touch, hold to read a mark’s label, slide sideways to another, and let go to load it. "
        "A line joins medians where all converged. A × was stopped here at "
        f"{counted(caps.max_updates, 'update')} or {counted(caps.max_epochs, 'epoch')}; "
        "on the stage, that run goes on to the stage’s own caps."
    )
    section.plotly_chart(charts.updates_by_rate(found), config=charts.CONFIG, alt=caption)
    section.caption(caption)
