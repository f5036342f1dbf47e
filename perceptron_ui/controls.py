"""The settings in the sidebar, shared by every page."""

from collections.abc import Collection, Mapping
from functools import partial
from typing import Any

import streamlit as st

from perceptron_ui.fields import FIELDS, LARGEST_WEIGHT, OWN_TO_A_RUN, PAGE_FIELDS
from perceptron_ui.points import NOTATIONS, Points
from perceptron_ui.presets import PRESETS
from perceptron_ui.runs import start_of
from perceptron_ui.text import counted, indexed
from perceptron_ui.visit import Visit

MOST_TYPED_WEIGHTS = 12
STARTS = {"zero": "Zero", "random": "Small random", "typed": "Typed"}
ORDERS = {"cyclic": "As listed", "shuffled": "Shuffled once", "random": "Any mistake"}


def select(visit: Visit, name: str, label: str, titles: Mapping[str, str], **more: Any) -> None:
    arguments = visit.bound(name) | more
    st.selectbox(label, list(titles), format_func=titles.__getitem__, filter_mode=None, **arguments)


def number(visit: Visit, name: str, label: str, **more: Any) -> None:
    st.number_input(label, FIELDS[name].low, FIELDS[name].high, **visit.bound(name), **more)


def data(visit: Visit, *, with_start: bool = True) -> Points:
    """Choose a preset or one's own points. A textbook example brings its own settings."""

    def choose(name: str) -> None:
        visit.forget("w", "w2")
        if with_start and name in PRESETS and PRESETS[name].settings:
            visit.forget_training()
        visit.choose(data=name)

    titles = {name: preset.title for name, preset in PRESETS.items()}
    if len(visit.workspace.points):
        titles["own"] = "Your points"
    elif visit["data"] == "own":
        visit.forget("data")
        visit.notify("There are no points of your own here, so this is other data.")
    with st.sidebar:
        select(visit, "data", "Data", titles, **visit.widget("data", visit["data"], choose))
        if visit["data"] == "own":
            return visit.workspace.points
        preset = PRESETS[visit["data"]]
        _knobs(visit, preset.knobs)
    visit.assume({k: v for k, v in preset.settings.items() if with_start or k not in OWN_TO_A_RUN})
    return preset.make(visit)


def training(visit: Visit, dimension: int, *, shown: Collection[str] = ()) -> None:
    """η and the start, with everything else folded away that the page has not `shown` itself."""
    with st.sidebar:
        rate_and_start(visit, dimension)
    more_settings(visit, shown=shown)


def rate_and_start(visit: Visit, dimension: int, suffix: str = "") -> None:
    number(visit, "eta" + suffix, "Learning rate η", step=0.1, format="%g")
    select(visit, "start" + suffix, "Start", STARTS)
    if visit["start" + suffix] == "random":
        number(visit, "seed" + suffix, "Seed")
    elif visit["start" + suffix] == "typed":
        _typed_start(visit, dimension, suffix)


def order(visit: Visit, suffix: str = "") -> None:
    select(visit, "order" + suffix, "Order", ORDERS)
    if visit["order" + suffix] != "cyclic" and visit["start" + suffix] != "random":
        number(visit, "seed" + suffix, "Seed")


def more_settings(visit: Visit, *, shown: Collection[str] = ()) -> None:
    picks = len(visit["picks"]) + len(visit["picks2"])
    if picks:
        label = f"Forget {counted(picks, 'picked update')}"
        st.sidebar.button(label, on_click=visit.forget_picks, width="stretch")
    section = st.sidebar.expander("More settings", key="more-settings", on_change="rerun")
    if not section.open:
        return
    folded = PAGE_FIELDS[visit.page].keys() - set(shown)
    negative, positive = NOTATIONS[visit["labels"]]
    ties = {
        "positive": f"Class {positive}",
        "negative": f"Class {negative}",
        "mistake": "A mistake",
    }
    with section:
        if "order" in folded:
            order(visit)
        select(visit, "ties", "A tie (z = 0) counts as", ties)
        select(visit, "labels", "Labels", {key: " and ".join(n) for key, n in NOTATIONS.items()})
        number(visit, "epochs", "Epoch cap")
        if "bias" in folded:
            st.toggle("Learn a bias", **visit.bound("bias"))
        if "standardise" in folded:
            st.toggle("Standardise", **visit.bound("standardise"))


def _knobs(visit: Visit, knobs: tuple[str, ...]) -> None:
    if "margin" in knobs:
        field = FIELDS["margin"]
        st.slider("Margin", field.low, float(field.high), step=0.05, **visit.bound("margin"))
    labels = {"size": "Points", "noise": "Noise %", "draw": "Draw"}
    if knobs:
        with st.container(horizontal=True, wrap=False, gap="xsmall"):
            for name in knobs:
                if name in labels:
                    number(visit, name, labels[name], width=70)


def _typed_start(visit: Visit, dimension: int, suffix: str) -> None:
    w, _ = start_of(visit, dimension, suffix)

    def set_weight(at: int, value: float) -> None:
        weights = list(start_of(visit, dimension, suffix)[0])
        weights[at] = value
        visit.choose(**{"w" + suffix: tuple(weights)})

    look: dict[str, Any] = {"format": "%g", "step": 0.5, "width": 68}
    look |= {"min_value": -LARGEST_WEIGHT, "max_value": LARGEST_WEIGHT}
    with st.container(horizontal=True, gap="xsmall"):
        for at, weight in enumerate(w[:MOST_TYPED_WEIGHTS]):
            widget = visit.widget(f"w{suffix}-{at}", weight, partial(set_weight, at))
            st.number_input(indexed("w", at), **look, **widget)
        if visit["bias"]:
            st.number_input("b", **look, **visit.bound("b" + suffix))
    if dimension > MOST_TYPED_WEIGHTS:
        st.caption(f"Only the first {MOST_TYPED_WEIGHTS} weights can be typed.")
