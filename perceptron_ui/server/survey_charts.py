"""The chart of updates against η, under the plane of weights."""

import streamlit as st

from perceptron_ui.scenes.pages.experiments.survey import SEEDS, survey
from perceptron_ui.scenes.words import charts as words
from perceptron_ui.scenes.words.notation import as_text
from perceptron_ui.server import charts
from perceptron_ui.server.host import Shown


def updates_against_rate(shown: Shown) -> None:
    """Nothing is trained, and plotly.js is not started, until the visitor asks."""
    if not shown.view.setup.explores_weights or not shown.view.runs:
        return
    notation = shown.view.notation
    section = st.expander(as_text(words.RATES_TITLE, notation), key="rates", on_change="rerun")
    if not section.open:
        return
    run, progress = shown.view.runs[0], section.empty()
    found = survey(run, lambda share: progress.progress(share, "Training…"))
    progress.empty()
    caption = words.rates_caption(SEEDS, found.training)
    section.plotly_chart(charts.updates_by_rate(found, notation), config=charts.CONFIG, alt=caption)
    section.caption(caption)
