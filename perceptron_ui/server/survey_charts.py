"""The charts of many runs, under the experiments' stage."""

import time
from functools import partial
from typing import Any

import streamlit as st

from perceptron_ui.model.events import Compared
from perceptron_ui.model.text import counted, number
from perceptron_ui.scenes import survey as surveys
from perceptron_ui.server import charts
from perceptron_ui.server.host import Shown

HEAD_START = 0.08  # seconds


def many_runs(shown: Shown) -> None:
    """Vary η and the start, keeping the rest of run A's settings."""
    if not shown.view.runs:
        return
    run, page = shown.view.runs[0], shown.view.setup.page.name
    # Let the stage reach the screen first. A newer change ends this rerun at the next st call.
    time.sleep(HEAD_START)
    st.markdown("**Many runs at once** ↓ Each mark is one run. Click it to load it as run B.")
    progress = st.empty()
    survey = surveys.survey(run, lambda share: progress.progress(share, "Training…"))
    progress.empty()

    def show(name: str, figure: Any, caption: str) -> None:
        st.plotly_chart(
            figure,
            key=shown.widgets.listen(f"chart {name}", partial(_clicked, page)),
            on_select="rerun",
            selection_mode="points",
            config=charts.CONFIG,
            alt=caption,
        )
        st.caption(caption)

    caps = survey.training
    limits = f"{counted(caps.max_updates, 'update')} and {counted(caps.max_epochs, 'epoch')}"
    show(
        "rates",
        charts.updates_by_rate(survey),
        f"Updates against η, from zero and from {surveys.SEEDS} random starts of each size. "
        f"A line joins medians where all converged; × did not, within {limits}.",
    )
    if survey.start_map is not None:
        starts, lines = st.columns(2)
        with starts:
            caption = (
                f"Updates needed from each start, with η = {number(run.training.eta)} and b = 0."
            )
            show("starts", charts.start_map(survey.start_map), f"{caption} × did not converge.")
        with lines:
            done = int(survey.start_map.converged.sum())
            caption = (
                f"The final lines of the {counted(done, 'run')} that converged from those starts."
            )
            moral = " Each one gets every point right." if done else ""
            show("lines", charts.fan(survey.start_map, run.points), caption + moral)


def _clicked(page: str, chart: Any) -> Compared | None:
    for point in chart["selection"]["points"]:
        if "customdata" in point:
            values = point["customdata"]
            eta, *w = map(float, values.values() if isinstance(values, dict) else values)
            return Compared(page, eta, tuple(w))
    return None
