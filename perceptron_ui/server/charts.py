"""Plotly charts of many runs.

Each clickable mark carries its run's η and start as customdata, and its label as text. Both are
read by web/hosts/chart-marks.js.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

import numpy as np
import plotly.graph_objects as go

from perceptron.arrays import Bools, Floats, Ints
from perceptron_ui.scenes.pages.experiments.survey import ETAS, Batch, Survey
from perceptron_ui.scenes.words import charts as words
from perceptron_ui.scenes.words.notation import USUAL_NOTATION, Notation, as_text

CONFIG = {"displayModeBar": False, "showSendToCloud": False}
START_COLOURS = {"zero": "#8a94a3", "small": "#009e73", "large": "#9d5fdf"}
UNFINISHED = {"symbol": "x", "color": "#e0453a", "size": 8}

Series = dict[str, Any]


@lru_cache(maxsize=8)  # a slider reruns the page, but does not change this chart
def updates_by_rate(survey: Survey, notation: Notation = USUAL_NOTATION) -> go.Figure:
    traces: list[Series] = []
    for shift, (name, batch) in enumerate(survey.by_start, start=-1):
        colour, x = START_COLOURS[name], batch.etas * 1.18**shift  # side by side, not on top
        updates, done = batch.updates.reshape(len(ETAS), -1), batch.converged.reshape(len(ETAS), -1)
        # A median that left out unfinished runs would flatter that η, so it is not drawn there.
        medians = [
            np.median(row) if ok.all() else None for row, ok in zip(updates, done, strict=True)
        ]
        group = [
            {
                "x": x.reshape(len(ETAS), -1)[:, 0].tolist(),
                "y": medians,
                "mode": "lines",
                "name": name,
                "line": {"color": colour, "dash": "dot" if name == "zero" else "solid"},
                "zorder": int(name == "zero"),
            },
            _runs(batch, batch.converged, x, batch.updates, {"color": colour, "size": 7}, notation),
            _runs(
                batch, ~batch.converged, x, batch.updates, UNFINISHED | {"color": colour}, notation
            ),
        ]
        traces += [series | {"legendgroup": name} for series in group]
    most = max(int(batch.updates.max()) for _, batch in survey.by_start)
    least = min(int(batch.updates.min()) for _, batch in survey.by_start)
    # A logarithmic axis has no place for a run with no updates, so this one counts from 0.
    for trace in traces:
        trace["y"] = [None if y is None else float(np.log1p(y)) for y in trace["y"]]
    marks = [m for m in (0, 1, 3, 10, 30, 100, 300, 1000, 3000) if least / 4 <= m <= 4 * most]
    return _figure(
        traces,
        xaxis={"title": as_text(words.RATE_AXIS, notation), "type": "log", "tickvals": ETAS[::2]},
        yaxis={"title": "Updates", "tickvals": np.log1p(marks).tolist(), "ticktext": marks},
        legend={"title": "Start", "orientation": "h", "y": 1.12},
        hovermode=False,
    )


def updates_by_margin(
    margins: Sequence[float | None], updates: Sequence[int | None], bounds: Sequence[int | None]
) -> go.Figure:
    return _figure(
        [
            {"x": margins, "y": bounds, "name": "the bound", "line": {"color": "#009e73"}},
            {"x": margins, "y": updates, "name": "updates made", "line": {"color": "#9d5fdf"}},
        ],
        xaxis={"title": "Margin γ", "autorange": "reversed"},
        yaxis={"title": "Updates", "type": "log", "dtick": 1},
    )


def _runs(
    batch: Batch, chosen: Bools, x: Floats, y: Floats | Ints, marker: Series, notation: Notation
) -> Series:
    runs = zip(batch.etas[chosen], batch.updates[chosen], batch.converged[chosen], strict=True)
    return {
        "x": x[chosen].tolist(),
        "y": y[chosen].tolist(),
        "mode": "markers",
        "marker": marker,
        "showlegend": False,
        "customdata": np.column_stack((batch.etas, batch.starts))[chosen].tolist(),
        "text": [as_text(words.mark_label(*run), notation) for run in runs],
    }


def _figure(traces: list[Series], **layout: Any) -> go.Figure:
    look = {"height": 380, "margin": {"l": 0, "r": 0, "t": 20, "b": 0}, "dragmode": False}
    return go.Figure([{"type": "scatter", **trace} for trace in traces], look | layout)
