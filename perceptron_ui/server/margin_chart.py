"""How the updates and their bound grow as the margin narrows."""

from dataclasses import replace
from functools import lru_cache
from typing import Any

import streamlit as st

from perceptron import separability, train
from perceptron_ui.model.presets import clouds
from perceptron_ui.model.runs import Training
from perceptron_ui.scenes.pages.proof import most_updates
from perceptron_ui.scenes.words import charts as words
from perceptron_ui.server import charts
from perceptron_ui.server.host import Shown

MARGINS = (2, 1.5, 1, 0.7, 0.5, 0.35, 0.25, 0.15, 0.1, 0.05)


def margin_chart(shown: Shown) -> None:
    if not shown.view.runs:
        return
    settings, run = shown.view.setup.settings, shown.view.runs[0]
    section = st.expander(words.MARGINS_TITLE, key="margins", on_change="rerun")
    if section.open:
        training = replace(run.training, picks=(), w0=(), b0=0, fit_bias=True)
        figure = _figure(settings.size, settings.draw, training)
        section.plotly_chart(figure, config=charts.CONFIG, alt=words.MARGINS_CAPTION)
        section.caption(words.MARGINS_CAPTION)


@lru_cache(maxsize=4)
def _figure(size: int, draw: int, training: Training) -> Any:
    updates, margins, bounds = [], [], []
    for margin in MARGINS:
        points = clouds(size, margin, 0, draw)
        trace = train(points.X, points.y, **training.without("w0"))
        updates.append(trace.updates if trace.outcome == "converged" else None)
        best = separability(points.X, points.y, training.fit_bias)
        margins.append(best.margin or None)
        bounds.append(most_updates(best.mistake_bound) if best.separable else None)
    return charts.updates_by_margin(margins, updates, bounds)
