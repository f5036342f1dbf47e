"""Which columns of a table are the features, and which is the label."""

import re

import numpy as np
import pandas as pd

from perceptron_ui.files.cells import names_a_label
from perceptron_ui.files.table import UNNAMED

MOST_CLASSES = 50

_ID = re.compile(
    rf"(?i:{UNNAMED}|id|idx|index|rows?|row.?(names?|number)|no\.?|nr\.?|#|unnamed: ?\d+)"
    r"|.*[ _.-](?i:id)|.*[a-z](Id|ID)"
)
_BOOKKEEPING = re.compile(r"year|month|day|date|timestamp", re.IGNORECASE)
_COORDINATE = re.compile(r"[xyzab]|(x|f|feature)[ _]?[\d₀-₉]+", re.IGNORECASE)


def suggest_columns(table: pd.DataFrame) -> tuple[list[str], str]:
    """The names of the likely features and of the likely label."""
    columns = [name for name in table.columns if not _ID.fullmatch(str(name))]
    if len(columns) < 2:
        raise ValueError("the file needs a column of numbers and a label, besides its ids")
    numeric = number_columns(table)
    label = max(columns, key=lambda name: _label_likeness(table, name, columns, numeric))
    if table[label].nunique() == table[label].count() > 2:
        raise ValueError("no column looks like a class label: in each, all the values differ")
    features = [name for name in columns if name in numeric and name != label]
    measured = [
        name
        for name in features
        if not _BOOKKEEPING.fullmatch(str(name)) and not _counts_rows(table, name, len(features))
    ]
    if not features:
        raise ValueError("the file has no column of numbers besides its label")
    return measured or features, label


def number_columns(table: pd.DataFrame) -> list[str]:
    """Including those spoilt by a few cells, so that the cause is named instead of hidden."""
    spoilt = table.attrs.get("problems", {})
    return [name for name, kind in table.dtypes.items() if kind.kind in "fiu" or name in spoilt]  # type: ignore[misc]


def _label_likeness(
    table: pd.DataFrame, name: str, columns: list[str], numeric: list[str]
) -> tuple[bool, ...]:
    """Signs of being the label, the strongest first."""
    values = table[name].dropna()
    classes = values.unique()
    is_text = name not in numeric
    few = len(classes) <= MOST_CLASSES and (len(classes) < len(values) or len(values) <= 2)
    binary = not is_text and len(classes) <= 3 and set(classes) <= {-1, 0, 1}
    word = str(name).lower()
    # "y" is a label beside x1 and x2, but a coordinate beside x.
    named = names_a_label(word) or (word == "y" and "x" not in (str(c).lower() for c in columns))
    plausible = few and len(classes) > 1 and not _BOOKKEEPING.fullmatch(word)
    last = name == columns[-1]
    return (
        named and len(classes) <= MOST_CLASSES,
        plausible and last and len(classes) == 2 and (is_text or binary),
        plausible and is_text,
        binary and last,
        plausible and binary and len(classes) == 2,
        plausible and last,
        plausible and name == columns[0],
        plausible,
        last,
    )


def _counts_rows(table: pd.DataFrame, name: str, features: int) -> bool:
    """Is this a column of row numbers under some other name, or none?"""
    column = table[name]
    if column.dtype.kind not in "fiu" or _COORDINATE.fullmatch(str(name)):
        return False
    # In a short exercise with two features, 1, 2, 3 is more likely to be one of them.
    enough = len(column) >= (3 if features > 2 else 20)
    return enough and bool((np.diff(column) == 1).all()) and column.iloc[0] % 1 == 0
