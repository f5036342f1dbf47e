"""The charts of many runs, under the experiments' stage."""

import time
from functools import partial
from typing import Any

import streamlit as st

from perceptron_ui import charts, sweeps
from perceptron_ui.runs import Run
from perceptron_ui.text import counted, number
from perceptron_ui.visit import END, Visit

HEAD_START = 0.08  # seconds


def many_runs(visit: Visit, run: Run) -> None:
    """Vary η and the start, keeping the rest of this run's settings."""
    # Let the stage reach the screen first. A newer change ends this rerun at the next st call.
    time.sleep(HEAD_START)
    st.markdown("**Many runs at once** ↓ Each mark is one run. Click it to load it as run B.")
    progress = st.empty()
    survey = sweeps.survey(run, lambda share: progress.progress(share, "Training…"))
    progress.empty()

    def show(name: str, figure: Any, caption: str) -> None:
        key = f"chart-{name}"
        load = partial(_load, visit, key)
        st.plotly_chart(
            figure,
            key=key,
            on_select=load,
            selection_mode="points",
            config=charts.CONFIG,
            alt=caption,
        )
        st.caption(caption)

    caps = survey.settings
    limits = f"{counted(caps.max_updates, 'update')} and {counted(caps.max_epochs, 'epoch')}"
    show(
        "rates",
        charts.updates_by_rate(survey),
        f"Updates against η, from zero and from {sweeps.SEEDS} random starts of each size. "
        f"A line joins medians where all converged; × did not, within {limits}.",
    )
    if survey.start_map is not None:
        starts, lines = st.columns(2)
        with starts:
            caption = (
                f"Updates needed from each start, with η = {number(run.settings.eta)} and b = 0."
            )
            show("starts", charts.start_map(survey.start_map), f"{caption} × did not converge.")
        with lines:
            done = int(survey.start_map.converged.sum())
            caption = (
                f"The final lines of the {counted(done, 'run')} that converged from those starts."
            )
            moral = " Each one gets every point right." if done else ""
            show("lines", charts.fan(survey.start_map, run.points), caption + moral)


def _load(visit: Visit, key: str) -> None:
    for point in st.session_state[key]["selection"]["points"][:1]:
        if "customdata" in point:
            values = point["customdata"]
            eta, *w = map(float, values.values() if isinstance(values, dict) else values)
            shared = {f"{name}2": visit[name] for name in ("order", "seed", "standardise")}
            visit.choose(eta2=eta, start2="typed", w2=tuple(w), b2=0.0, **shared)
            visit.opening = {"step": END, "scroll": True}
