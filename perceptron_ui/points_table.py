"""The visitor's points as a table to type or paste into."""

from dataclasses import dataclass
from itertools import compress

import numpy as np
import pandas as pd
import streamlit as st

from perceptron_ui.files import cells
from perceptron_ui.points import MOST_DRAWN, Points
from perceptron_ui.text import plain, quoted
from perceptron_ui.visit import Visit

MOST_CELLS = 50_000
_NUMBERED = {"0": 0, "-1": 0, "1": 1, "+1": 1, "1.0": 1, "0.0": 0, "-1.0": 0}


@dataclass
class _Sheet:
    """The table keeps its own rows while it is the one editing, so half-typed ones survive."""

    number: int
    source: Points  # what the table was filled from
    points: Points  # what it said last


def points_table(visit: Visit) -> None:
    """Draw the table, and take what was typed into the workspace."""
    sheet: _Sheet | None = st.session_state.get("sheet")
    section = st.expander("Table of points: type or paste", key="table", on_change="rerun")
    points = visit.workspace.points
    if sheet is None or sheet.points != points or not section.open:
        sheet = st.session_state["sheet"] = _Sheet(sheet.number + 1 if sheet else 0, points, points)
    if not section.open:
        return
    with section:
        if len(points) > MOST_DRAWN or points.X.size > MOST_CELLS:
            st.caption("This set is too large to edit here. Download it, and edit the file.")
            return
        frame = _as_frame(sheet.source, visit["labels"])
        columns = {str(at): name for at, name in enumerate(points.features)}
        st.caption("Rows are visited from the top. A row counts once all its cells are filled.")
        typed = st.data_editor(
            frame,
            key=f"sheet-{sheet.number}",
            num_rows="dynamic",
            column_config=columns,
        )
        if typed.equals(frame) and sheet.points == sheet.source:
            return
        try:
            sheet.points = from_frame(typed, sheet.source)
        except ValueError as reason:
            st.warning(f"The table was not used: {reason}.")
            return
    if sheet.points != points:
        visit.workspace.change(sheet.points)
        visit.points_changed()


def from_frame(frame: pd.DataFrame, source: Points) -> Points:
    """The complete rows. Two words that are new to an unnamed set become its classes."""
    rows = [row for row in frame.dropna().to_numpy().tolist() if all(map(str.strip, row))]
    mark = cells.decimal_mark(cell for row in rows for cell in row[:-1])
    X = np.array([[cells.number(cell, mark) for cell in row[:-1]] for row in rows])
    X = X.reshape(len(rows), source.dimension)
    known_places = ~np.isnan(X).any(axis=1)
    X = X[known_places]
    words = [cells.tidy(row[-1]).replace("−", "-") for row in compress(rows, known_places)]
    names = source.classes
    spellings = {cells.folded(word): word for word in reversed(words)}
    if not names and len(spellings) == 2 and not spellings.keys() & _NUMBERED.keys():
        names = tuple(word for _, word in sorted(spellings.items()))
    known = _NUMBERED | {cells.folded(name): label for label, name in enumerate(names)}
    for key, word in spellings.items():
        if key not in known:
            expected = " or ".join(map(quoted, names)) or "1, or else 0 or −1"
            raise ValueError(f"the class {quoted(word)} should be {expected}")
    return Points(X, [known[cells.folded(word)] for word in words], source.features, names)


def _as_frame(points: Points, notation: str) -> pd.DataFrame:
    """All text, so that a pasted 1,5 is read as in a file, and not as fifteen."""
    names = np.array(points.written_classes(notation))
    frame = pd.DataFrame(
        {str(at): list(map(plain, column)) for at, column in enumerate(points.X.T.tolist())},
        dtype="string",
    )
    frame["class"] = pd.Series(names[points.y], dtype="string")
    return frame
