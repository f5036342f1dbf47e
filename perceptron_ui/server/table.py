"""The visitor's points as a table to type or paste into."""

import copy
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import pandas as pd
import streamlit as st

from perceptron_ui.files import typed
from perceptron_ui.model.events import TypedTable
from perceptron_ui.model.own import Own
from perceptron_ui.model.points import MOST_DRAWN
from perceptron_ui.model.setup import Setup
from perceptron_ui.server.widgets import Widgets

MOST_CELLS = 50_000
_UNTOUCHED: Mapping[str, Any] = {"edited_rows": {}, "added_rows": [], "deleted_rows": []}


@dataclass(eq=False)
class _Sheet:
    """Streamlit's table holds edits to the rows it began with. It stays while it is right."""

    own: Own
    notation: str
    edits: Mapping[str, Any]

    def __post_init__(self) -> None:
        self.rows, self.like = typed.rows_of(self.own, self.notation), self.own.points
        self.columns = [str(at) for at in range(self.like.dimension + 1)]

    def edited(self, edits: Mapping[str, Any]) -> TypedTable:
        rows = [dict(zip(self.columns, row, strict=True)) for row in self.rows]
        for at, cells in edits["edited_rows"].items():
            rows[int(at)] |= cells
        deleted = set(edits["deleted_rows"])
        rows = [row for at, row in enumerate(rows) if at not in deleted] + edits["added_rows"]
        event = typed.read_rows([[r.get(c) or "" for c in self.columns] for r in rows], self.like)
        self.edits = copy.deepcopy(edits)
        self.own = Own(unfinished=event.unfinished).having(event.points)
        return event

    def says(self, own: Own, notation: str) -> bool:
        mine = self.own.points, self.own.unfinished, self.notation
        return mine == (own.points, own.unfinished, notation)


def points_table(setup: Setup, widgets: Widgets) -> None:
    own, notation = setup.own, setup.settings.labels
    section = st.expander("Table of points: type or paste", key="table", on_change="rerun")
    advice = "Rows are visited from the top. A row counts once all its cells are filled."
    if own.unfinished:
        problem = next((row for row in own.unfinished if row.problem), own.unfinished[0])
        reason = problem.problem or "it has an empty cell"
        advice = f"Row {problem.at} of the table is kept, but is not a point yet: {reason}."
    sheet: _Sheet | None = st.session_state.get("sheet")
    if not section.open:
        st.session_state["sheet"] = None
        if own.unfinished:
            st.caption(advice)
    elif len(own.points) > MOST_DRAWN or own.points.X.size > MOST_CELLS:
        section.caption("This set is too large to edit here. Download it, and edit the file.")
    else:
        if not (sheet and widgets.watches("table") and sheet.says(own, notation)):
            sheet = st.session_state["sheet"] = _Sheet(own, notation, _UNTOUCHED)
        section.caption(advice)
        section.data_editor(
            pd.DataFrame(sheet.rows, columns=sheet.columns, dtype="string"),
            key=widgets.key("table", sheet, sheet.edits, sheet.edited),
            num_rows="dynamic",
            column_config=dict(zip(sheet.columns, (*sheet.like.features, "class"), strict=True)),
        )
