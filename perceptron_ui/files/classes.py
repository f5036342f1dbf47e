"""From a table and a choice of columns and classes to points."""

import re
from collections.abc import Sequence

import pandas as pd

from perceptron_ui.files.columns import MOST_CLASSES
from perceptron_ui.model.cells import in_rising_order
from perceptron_ui.model.points import Points
from perceptron_ui.model.text import plain, quoted

REST = " the rest"  # no class read from a file begins with a space
NUMBERED = ({"0", "1"}, {"-1", "1"})
_NAMES_ITS_CLASSES = re.compile(r".* \(0 = (.*); 1 = (.*)\)")


def labels_of(table: pd.DataFrame, label: str) -> "pd.Series[str]":
    """The label column as words."""
    column = table[label]
    if column.dtype.kind != "f":
        return column
    return column.map({value: plain(value) for value in column.dropna().unique()})


def class_names(table: pd.DataFrame, label: str) -> list[str]:
    """In rising order, so that of two classes the second is the positive one."""
    values = table[label].dropna().unique()
    if len(values) > MOST_CLASSES:
        raise ValueError(
            f"{quoted(label)} has {len(values):,} different values, too many for a label "
            f"(the limit is {MOST_CLASSES})"
        )
    return in_rising_order(map(plain, values) if table[label].dtype.kind == "f" else values)


def suggest_classes(table: pd.DataFrame, label: str) -> tuple[str, str]:
    """The two commonest classes, as the negative and the positive one."""
    names = class_names(table, label)
    if len(names) > 1:
        counts = labels_of(table, label).value_counts()
        commonest = sorted(names, key=lambda name: -counts[name])[:2]
        negative, positive = (name for name in names if name in commonest)
        return negative, positive
    return (
        (names[0], "1") if names[0] in ("0", "-1") else ("0" if names == ["1"] else REST, names[0])
    )


def to_points(
    table: pd.DataFrame, features: Sequence[str], label: str, negative: str, positive: str
) -> tuple[Points, int]:
    """The points, and how many rows were left out because a cell is missing."""
    for name in features:
        if name in table.attrs["problems"]:
            raise ValueError(table.attrs["problems"][name])
    if not features:
        raise ValueError("no feature is chosen")
    labels = labels_of(table, label)
    complete = table[[*features, label]].notna().all(axis=1)
    chosen = complete if negative == REST else complete & labels.isin([negative, positive])
    if not chosen.any():
        raise ValueError("no row of these classes has all the chosen features")
    numbered = positive == "1" and {negative, positive} in NUMBERED
    stated = _NAMES_ITS_CLASSES.fullmatch(label)
    names = (stated.groups() if stated else ()) if numbered else (negative.strip(), positive)
    X, y = table.loc[chosen, list(features)], (labels[chosen] == positive).to_numpy(dtype=bool)
    return Points(X, y, features, names), int((~complete).sum())
