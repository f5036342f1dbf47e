"""Which columns of a table are the features, and which is the label."""

import re
from typing import Any

import numpy as np
import pandas as pd

from perceptron_ui.files.table import UNNAMED
from perceptron_ui.model.cells import names_a_label
from perceptron_ui.model.text import quoted

MOST_CLASSES = 50

_ID = re.compile(
    rf"(?i:{UNNAMED}|id|idx|index|rows?|row.?(names?|number)|no\.?|nr\.?|#|unnamed: ?\d+)"
    r"|.*[ _.-](?i:id)|.*[a-z](Id|ID)"
)
_SERIAL = re.compile(
    r"(sample|serial|case|record|patient|subject|student|id|s[lr]?)[ _.]*(code[ _.]*)?"
    r"(number|num|no|nr)\.?",
    re.IGNORECASE,
)
_BOOKKEEPING = re.compile(r"year|month|day|date|timestamp", re.IGNORECASE)
_COORDINATE = re.compile(r"[xyzab]|(x|f|feature)[ _]?[\d₀-₉]+", re.IGNORECASE)


def suggest_columns(table: pd.DataFrame) -> tuple[list[str], str]:
    """The names of the likely features and of the likely label."""
    label = likely_labels(table)[0]
    return likely_features(table, label), label


def likely_labels(table: pd.DataFrame) -> list[str]:
    """The likeliest label, and then any column that could as well be it."""
    columns = [name for name in table.columns if not _ID.fullmatch(str(name))]
    if len(columns) < 2:
        raise ValueError("the file needs a column of numbers and a label, besides its ids")
    # "y" is a label beside x1 and x2, but a coordinate beside x.
    has_x, last = "x" in (str(name).lower() for name in columns), columns[-1]
    for name in reversed(columns):
        named = names_a_label(str(name)) or (str(name).lower() == "y" and not has_x)
        classes = table[name].nunique() if named else 0
        if 0 < classes <= min(MOST_CLASSES, max(2, table[name].count() - 1)):
            return [name, last] if name != last and _holds_classes(table[last]) else [name]
    # A test set without its answers, or data for regression: no other column takes its place.
    if stated := next(filter(names_a_label, (*table.attrs.get("empty", ()), last)), None):
        raise ValueError(f"{quoted(stated)} should hold 2 to {MOST_CLASSES} classes that repeat")
    numeric = number_columns(table)
    words = [name for name in (last, *columns) if name not in numeric]
    usual = [last] if table[last].nunique() <= 3 else []
    ranked = dict.fromkeys((*usual, *words, last, columns[0]))
    labels = [name for name in ranked if _holds_classes(table[name])]
    labels = labels or [n for n in columns if _holds_classes(table[n]) and table[n].nunique() == 2]
    if usual and (table[last].count() <= 2 or (not labels and table[last].nunique() == 1)):
        return usual  # too few rows, or classes, to show any repeats
    if not labels:
        raise ValueError("no column looks like a class label: words or whole numbers that repeat")
    return labels


def likely_features(table: pd.DataFrame, label: str) -> list[str]:
    numeric = [name for name in number_columns(table) if name != label]
    numeric = [name for name in numeric if not _ID.fullmatch(str(name))]
    if not numeric:
        raise ValueError("the file has no column of numbers without units, besides its label")
    return [name for name in numeric if not why_no_feature(table, name, len(numeric))] or numeric


def why_no_feature(table: pd.DataFrame, name: str, features: int) -> str:
    """Empty for a likely feature, of a table with so many columns that might be one."""
    column = table[name]
    if _ID.fullmatch(str(name)) or _counts_rows(table, name, features):
        return "id"
    if column.dtype.kind not in "fiu" and name not in table.attrs.get("problems", {}):
        return "not numbers"
    if _BOOKKEEPING.fullmatch(str(name)):
        return "date"
    if table.attrs.get("saved here"):
        return ""  # points placed along one line still need both their features
    if _SERIAL.fullmatch(str(name)) or (name == "column 1" and features > 2 and _is_serial(column)):
        return "id"
    return "constant" if len(table) > 2 and column.nunique() == 1 else ""


def number_columns(table: pd.DataFrame) -> list[str]:
    """Including those spoilt by a few cells, so that the cause is named instead of hidden."""
    spoilt = table.attrs.get("problems", {})
    return [name for name, kind in table.dtypes.items() if kind.kind in "fiu" or name in spoilt]  # type: ignore[misc]


def _holds_classes(column: "pd.Series[Any]") -> bool:
    classes, rows = column.dropna().unique(), column.count()
    if not 1 < len(classes) <= min(MOST_CLASSES, rows - 1):
        return False
    if column.dtype.kind not in "fiu" or len(classes) == 2:
        return not _BOOKKEEPING.fullmatch(str(column.name))
    few_and_whole = len(classes) <= max(3, rows / 2) and not (classes % 1).any()
    return few_and_whole and not _BOOKKEEPING.fullmatch(str(column.name))


def _is_serial(column: "pd.Series[Any]") -> bool:
    """Long whole numbers, hardly any of them twice."""
    if column.dtype.kind not in "fiu" or (column % 1).any():
        return False
    return column.median() >= 10_000 and column.nunique() >= 0.9 * len(column)


def _counts_rows(table: pd.DataFrame, name: str, features: int) -> bool:
    """Is this a column of row numbers under some other name, or none?"""
    column = table[name]
    if column.dtype.kind not in "fiu" or _COORDINATE.fullmatch(str(name)):
        return False
    # In a short exercise with two features, 1, 2, 3 is more likely to be one of them.
    enough = len(column) >= (3 if features > 2 else 20)
    return enough and bool((np.diff(column) == 1).all()) and column.iloc[0] % 1 == 0
