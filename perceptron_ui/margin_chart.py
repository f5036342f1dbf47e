"""How the updates and their bound grow as the margin narrows."""

from dataclasses import replace
from functools import lru_cache
from typing import Any

import streamlit as st

from perceptron import separability, train
from perceptron_ui import charts
from perceptron_ui.presets import PRESETS
from perceptron_ui.runs import Run, Settings
from perceptron_ui.visit import Visit

MARGINS = (2, 1.5, 1, 0.7, 0.5, 0.35, 0.25, 0.15, 0.1, 0.05)


def margin_chart(visit: Visit, run: Run) -> None:
    label = "Narrow the margin, and both the updates and their bound grow"
    section = st.expander(label, key="margins", on_change="rerun")
    if section.open:
        figure = _figure(visit["size"], visit["draw"], replace(run.settings, picks=(), w0=(), b0=0))
        caption = (
            "“Two clouds” without noise, from a zero start. The bound rises steadily; the count "
            "also depends on luck. A gap in a line is a run that did not converge."
        )
        section.plotly_chart(figure, config=charts.CONFIG, alt=caption)
        section.caption(caption)


@lru_cache(maxsize=4)
def _figure(size: int, draw: int, settings: Settings) -> Any:
    updates, bounds = [], []
    for margin in MARGINS:
        points = PRESETS["clouds"].make({"size": size, "margin": margin, "noise": 0, "draw": draw})
        trace = train(points.X, points.y, **settings.without("w0"))
        updates.append(trace.updates if trace.outcome == "converged" else None)
        bounds.append(separability(points.X, points.y, settings.fit_bias).mistake_bound)
    return charts.updates_by_margin(MARGINS, updates, bounds)
