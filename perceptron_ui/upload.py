"""The file chooser: show what was read, and let the visitor correct it."""

from dataclasses import dataclass, field
from typing import Any

import pandas as pd
import streamlit as st

from perceptron_ui.files import classes, read_table, suggest_columns
from perceptron_ui.files.columns import number_columns
from perceptron_ui.text import counted
from perceptron_ui.visit import Visit


@dataclass
class Reading:
    """An uploaded table, and how it is being read."""

    table: pd.DataFrame
    label: str
    features: list[str]
    names: list[str] = field(default_factory=list)
    negative: str = ""
    positive: str = ""
    summary: str = ""


def file_chooser(visit: Visit) -> None:
    st.file_uploader(
        "Or upload a table",
        key="upload",
        on_change=_read,
        args=(visit,),
        help="CSV, TSV, spaced text or xlsx, with one row a point and one column for its class.",
    )
    if reading := st.session_state.get("reading"):
        _corrections(visit, reading)


def forget_file() -> None:
    st.session_state["reading"] = None


def preview() -> None:
    if reading := st.session_state.get("reading"):
        section = st.expander("The file as it was read", key="preview", on_change="rerun")
        if section.open:
            section.dataframe(reading.table.head(100), hide_index=True)


def _read(visit: Visit) -> None:
    forget_file()
    file = st.session_state["upload"]
    if file is None:
        return
    try:
        table = read_table(file.getvalue(), file.name)
        features, label = suggest_columns(table)
    except ValueError as reason:
        _refuse(visit, reason)
        return
    reading = st.session_state["reading"] = Reading(table, label, features)
    _correct(visit, reading, "label", label)


def _correct(visit: Visit, reading: Reading, part: str, value: Any) -> None:
    previous = getattr(reading, part)
    setattr(reading, part, value)
    # Choosing the other class swaps the two.
    if part in ("negative", "positive") and reading.negative == reading.positive:
        other = "positive" if part == "negative" else "negative"
        spare = next((name for name in reading.names if name != value), classes.REST)
        setattr(reading, other, spare if previous == classes.REST else previous)
    table, reading.summary = reading.table, ""
    try:
        if part == "label":
            reading.features = [name for name in reading.features if name != value]
            reading.names = []
            reading.negative, reading.positive = pair = classes.suggest_classes(table, value)
            found = dict.fromkeys((*classes.class_names(table, value), *pair))
            reading.names = [name for name in found if name != classes.REST]
        if not reading.names:
            raise ValueError("choose a label with fewer classes first")
        points, incomplete = classes.to_points(
            table, reading.features, reading.label, reading.negative, reading.positive
        )
    except ValueError as reason:
        _refuse(visit, reason)
        return
    reading.summary = _summary(len(table), len(points), incomplete)
    visit.forget("w")
    visit.choose(labels="pm" if reading.negative == "-1" else "01")
    visit.workspace.load(points)
    visit.points_changed()


def _refuse(visit: Visit, reason: ValueError) -> None:
    visit.notices.clear()
    visit.notify(f"The file was not loaded: {reason}. Your points are unchanged.")


def _summary(rows: int, used: int, incomplete: int) -> str:
    reasons = {"with missing cells": incomplete, "of other classes": rows - used - incomplete}
    left_out = [f"{counted(count, 'row')} {why}" for why, count in reasons.items() if count]
    tail = f" Left out: {' and '.join(left_out)}." if left_out else ""
    return f"Read {counted(rows, 'row')}; using {used:,}.{tail}"


def _corrections(visit: Visit, reading: Reading) -> None:
    def tied(part: str) -> dict[str, Any]:
        return visit.widget(
            f"file-{part}", getattr(reading, part), lambda v: _correct(visit, reading, part, v)
        )

    if reading.summary:
        st.caption(reading.summary)
    numbers = [name for name in number_columns(reading.table) if name != reading.label]
    st.multiselect("Features", numbers, wrap=True, **tied("features"))
    st.selectbox("Label", list(reading.table.columns), **tied("label"))
    if reading.names:
        st.selectbox("Positive class", reading.names, **tied("positive"))
        st.selectbox("Against", [*reading.names, classes.REST], **tied("negative"))
