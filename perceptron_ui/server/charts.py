"""Plotly charts of many runs. Each clickable point carries its run's η and start as customdata."""

import html
from collections.abc import Sequence
from typing import Any

import numpy as np
import plotly.graph_objects as go

from perceptron.arrays import Bools, Floats, Ints
from perceptron_ui.model.points import Points
from perceptron_ui.scenes.survey import ETAS, Batch, Survey

CONFIG = {"displayModeBar": False, "showSendToCloud": False}
START_COLOURS = {"zero": "#8a94a3", "small": "#009e73", "large": "#9d5fdf"}
CLASS_MARKERS = ({"color": "#d55e00", "symbol": "square"}, {"color": "#2b8fcc", "symbol": "circle"})
UNFINISHED = {"symbol": "x", "color": "#e0453a", "size": 8}
MOST_FAN_POINTS = 500

_BACKDROP = {"hoverinfo": "skip", "showlegend": False}

Series = dict[str, Any]


def updates_by_rate(survey: Survey) -> go.Figure:
    traces: list[Series] = []
    for shift, (name, batch) in enumerate(survey.by_start.items(), start=-1):
        colour, x = START_COLOURS[name], batch.etas * 1.18**shift  # side by side, not on top
        updates, done = batch.updates.reshape(len(ETAS), -1), batch.converged.reshape(len(ETAS), -1)
        # A median that left out unfinished runs would flatter that η, so it is not drawn there.
        medians = [
            np.median(row) if ok.all() else None for row, ok in zip(updates, done, strict=True)
        ]
        traces += [
            {
                "x": x.reshape(len(ETAS), -1)[:, 0].tolist(),
                "y": medians,
                "mode": "lines",
                "name": name,
                "line": {"color": colour, "dash": "dot" if name == "zero" else "solid"},
                "zorder": int(name == "zero"),
                "hoverinfo": "skip",
            },
            _runs(batch, batch.converged, x, batch.updates, {"color": colour, "size": 7}),
            _runs(batch, ~batch.converged, x, batch.updates, UNFINISHED | {"color": colour}),
        ]
    most = max(int(batch.updates.max()) for batch in survey.by_start.values())
    least = min(int(batch.updates.min()) for batch in survey.by_start.values())
    # A logarithmic axis has no place for a run with no updates, so this one counts from 0.
    for trace in traces:
        trace["y"] = [None if y is None else float(np.log1p(y)) for y in trace["y"]]
    marks = [m for m in (0, 1, 3, 10, 30, 100, 300, 1000, 3000) if least / 4 <= m <= 4 * most]
    return _figure(
        traces,
        xaxis={"title": "Learning rate η", "type": "log", "tickvals": ETAS[::2]},
        yaxis={"title": "Updates", "tickvals": np.log1p(marks).tolist(), "ticktext": marks},
        legend={"title": "Start", "orientation": "h", "y": 1.12},
    )


def start_map(batch: Batch) -> go.Figure:
    x, y = batch.starts.T
    shade = {
        "symbol": "square",
        "size": 15,
        "color": batch.updates[batch.converged].tolist(),
        "colorscale": "Viridis",
        "colorbar": {"title": "Updates", "thickness": 10},
    }
    return _figure(
        [
            _runs(batch, batch.converged, x, y, shade),
            _runs(batch, ~batch.converged, x, y, UNFINISHED),
        ],
        xaxis={"title": "Starting w₁", "constrain": "domain"},
        yaxis={"title": "Starting w₂", "scaleanchor": "x", "constrain": "domain"},
    )


def fan(batch: Batch, points: Points) -> go.Figure:
    """The final line of each converged run, with a dot on it to click."""
    low, high = points.X.min(axis=0), points.X.max(axis=0)
    middle, reach = (low + high) / 2, 0.6 * float((high - low).max() or 1)
    has_line = batch.converged & batch.weights.any(axis=1)
    w, b = batch.weights[has_line], batch.biases[has_line]
    near = middle - w * ((w @ middle + b) / np.square(w).sum(axis=1))[:, None]
    along = w[:, ::-1] * [-1, 1] / np.linalg.norm(w, axis=1, keepdims=True)
    stops = np.array([-1.5, 1.5, np.nan]) * reach
    x, y = (near[:, None] + along[:, None] * stops[:, None]).reshape(-1, 2).T
    lines = {"x": x, "y": y, "mode": "lines", "line": {"color": "#9d5fdf55", "width": 1}}
    # The dots are spread along the lines, so that they hide one another less.
    spread = np.linspace(-0.9, 0.9, len(w))[:, None] * reach
    places = np.zeros((len(has_line), 2))
    places[has_line] = near + along * spread
    handles = _runs(batch, has_line, places[:, 0], places[:, 1], {"color": "#9d5fdf", "size": 4})
    every = -(-len(points) // MOST_FAN_POINTS)
    X, labels = points.X[::every], points.y[::every]
    dots = [
        {"x": X[labels == k, 0], "y": X[labels == k, 1], "mode": "markers", "marker": marker}
        | _BACKDROP
        for k, marker in enumerate(CLASS_MARKERS)
    ]
    xaxis, yaxis = (
        # Plotly reads a subset of HTML, and TeX between dollar signs.
        {"title": html.escape(name, quote=False).replace("$", "&#36;")}
        | {"range": [m - reach, m + reach], "constrain": "domain"}
        for name, m in zip(points.features, middle.tolist(), strict=True)
    )
    return _figure(
        [lines | _BACKDROP, handles, *dots], xaxis=xaxis, yaxis=yaxis | {"scaleanchor": "x"}
    )


def updates_by_margin(
    margins: Sequence[float], updates: Sequence[int | None], bounds: Sequence[float]
) -> go.Figure:
    return _figure(
        [
            {"x": margins, "y": bounds, "name": "the bound", "line": {"color": "#009e73"}},
            {"x": margins, "y": updates, "name": "updates made", "line": {"color": "#9d5fdf"}},
        ],
        xaxis={"title": "Margin in the picture", "autorange": "reversed"},
        yaxis={"title": "Updates", "type": "log", "dtick": 1},
    )


def _runs(batch: Batch, chosen: Bools, x: Floats, y: Floats | Ints, marker: Series) -> Series:
    verbs = np.where(batch.converged[chosen], "converged", "not converged")
    return {
        "x": x[chosen].tolist(),
        "y": y[chosen].tolist(),
        "mode": "markers",
        "marker": marker,
        "unselected": {"marker": {"opacity": marker.get("opacity", 1)}},
        "showlegend": False,
        "customdata": np.column_stack((batch.etas, batch.starts))[chosen].tolist(),
        "text": [
            f"{v} after {n} updates" for v, n in zip(verbs, batch.updates[chosen], strict=True)
        ],
        "hovertemplate": "η = %{customdata[0]}: %{text}<extra></extra>",
    }


def _figure(traces: list[Series], **layout: Any) -> go.Figure:
    look = {"height": 380, "margin": {"l": 0, "r": 0, "t": 20, "b": 0}, "dragmode": False}
    return go.Figure([{"type": "scatter", **trace} for trace in traces], look | layout)
