"""The reader for people who work with pandas. docs/api.md describes it."""

from contextlib import suppress
from dataclasses import fields
from typing import TYPE_CHECKING

import numpy as np

from perceptron_ui.files.features import likely_features
from perceptron_ui.files.labels import likely_labels
from perceptron_ui.files.parsing import parse
from perceptron_ui.files.table import Table

if TYPE_CHECKING:
    import pandas as pd

# The key in a data frame's `attrs` for each field of a table, except those that hold cells.
_ATTRS = {
    at.name.replace("_", " "): at.name
    for at in fields(Table)
    if at.name not in ("columns", "written_fractions")
}


def read_table(data: bytes, name: str, encoding: str = "") -> "pd.DataFrame":
    """Read CSV, TSV, spaced text, ARFF, xlsx or xls.

    Numbers become floats and missing cells NaN. `attrs["problems"]` gives, for each column that
    is numbers but for a few cells, the row and cause; such a column stays text. The other
    `attrs` say what was skipped or assumed.
    """
    try:
        table = parse(data, name, encoding)
    except ValueError as reason:
        raise ValueError(f"{name or 'the data'} was not read: {reason}") from None
    if table.written_fractions:
        with suppress(ValueError):  # no column looks like a label
            table = table.with_label(likely_labels(table)[0])
    return as_data_frame(table)


def suggest_columns(table: "pd.DataFrame") -> tuple[list[str], str]:
    """The names of the likely features and of the likely label."""
    names = {str(name): name for name in table.columns}
    columns = {
        str(name): column.to_numpy(dtype=float, na_value=np.nan)
        if column.dtype.kind in "fiu"
        else np.where(column.isna(), np.array(None), column.astype(str).to_numpy(dtype=object))
        for name, column in table.items()
    }
    notes = {_ATTRS[key]: value for key, value in table.attrs.items() if key in _ATTRS}
    plain = Table(columns, **notes)
    try:
        label = likely_labels(plain)[0]
        features = likely_features(plain, label)
    except ValueError as reason:
        raise ValueError(f"the table does not suit a perceptron: {reason}") from None
    return [names[name] for name in features], names[label]


def as_data_frame(table: Table, rows: int | None = None) -> "pd.DataFrame":
    """The first `rows` of the table, or all of it."""
    import pandas as pd

    frame = pd.DataFrame(
        {
            name: pd.Series(column[:rows], dtype=float if table.holds_numbers(name) else "string")
            for name, column in table.columns.items()
        }
    )
    frame.attrs = {key: getattr(table, name) for key, name in _ATTRS.items()}
    return frame
