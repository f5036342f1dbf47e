"""How the updates and their bound grow as the margin narrows."""

from dataclasses import replace
from functools import lru_cache
from typing import Any

import streamlit as st

from perceptron import separability, train
from perceptron_ui.model.presets import clouds
from perceptron_ui.model.runs import Training
from perceptron_ui.server import charts
from perceptron_ui.server.host import Shown

MARGINS = (2, 1.5, 1, 0.7, 0.5, 0.35, 0.25, 0.15, 0.1, 0.05)


def margin_chart(shown: Shown) -> None:
    if not shown.view.runs:
        return
    settings, run = shown.view.setup.settings, shown.view.runs[0]
    label = "Narrow the margin, and both the updates and their bound grow"
    section = st.expander(label, key="margins", on_change="rerun")
    if section.open:
        figure = _figure(settings.size, settings.draw, replace(run.training, picks=(), w0=(), b0=0))
        caption = (
            "“Two clouds” without noise, from a zero start. The bound rises steadily; the count "
            "also depends on luck. A gap in a line is a run that did not converge."
        )
        section.plotly_chart(figure, config=charts.CONFIG, alt=caption)
        section.caption(caption)


@lru_cache(maxsize=4)
def _figure(size: int, draw: int, training: Training) -> Any:
    updates, bounds = [], []
    for margin in MARGINS:
        points = clouds(size, margin, 0, draw)
        trace = train(points.X, points.y, **training.without("w0"))
        updates.append(trace.updates if trace.outcome == "converged" else None)
        bounds.append(separability(points.X, points.y, training.fit_bias).mistake_bound)
    return charts.updates_by_margin(MARGINS, updates, bounds)
