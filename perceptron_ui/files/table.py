"""A file as a table: each column with its name, and as numbers or words."""

from collections import Counter
from itertools import zip_longest
from typing import Any

import numpy as np
import pandas as pd

from perceptron.arrays import Floats
from perceptron_ui.files import cells
from perceptron_ui.files.grid import TOO_MANY_ROWS, Grid, read_grid
from perceptron_ui.files.layout import SAMPLE, find_table
from perceptron_ui.model.points import LONGEST_NAME, MOST_ROWS
from perceptron_ui.model.text import quoted

UNNAMED = "row name"

Column = tuple[str, ...]


def read_table(data: bytes, name: str) -> pd.DataFrame:
    """Read CSV, TSV, spaced text or xlsx.

    Numbers become floats and missing cells NaN. `attrs["problems"]` gives, for each column that
    is numbers but for a few cells, the row and cause; such a column stays text.
    """
    grid = read_grid(data, name)
    header, body = find_table(grid)
    if len(body) > MOST_ROWS:
        raise ValueError(TOO_MANY_ROWS)
    lines = [line for line, _ in body]
    columns = list(zip_longest(*(row for _, row in body), fillvalue=""))
    kept = [at for at, column in enumerate(columns) if not all(map(cells.is_missing, column))]
    if len(kept) < 2:
        raise ValueError("the file has only one column; it needs features and a label")
    mark = _decimal_mark(grid, columns)
    table: dict[str, Any] = {}
    problems = {}
    for title, at in zip(_titles(header, kept), kept, strict=True):
        try:
            table[title] = pd.Series(_numbers(columns[at], lines, mark))
        except ValueError as reason:
            table[title] = _words(columns[at])
            if _mostly_numbers(columns[at][:SAMPLE]):
                problems[title] = f"column {quoted(title)}, {reason}"
    frame = pd.DataFrame(table)
    frame.attrs["problems"] = problems
    return frame


def _titles(header: list[str], kept: list[int]) -> list[str]:
    titles: list[str] = []
    for at in kept:
        title = cells.tidy(header[at]) if at < len(header) else ""
        title = title or (UNNAMED if header and at == 0 else f"column {at + 1}")
        taken = title[:LONGEST_NAME] in (other[:LONGEST_NAME] for other in titles)
        titles.append(f"{title[: LONGEST_NAME - 8]} ({at + 1})" if taken else title)
    return titles


def _decimal_mark(grid: Grid, columns: list[Column]) -> str | None:
    if grid.separator is None:
        return "."  # a workbook's numbers are numbers already
    proven = cells.decimal_mark({cell for column in columns for cell in column[:SAMPLE]})
    # Semicolons are what spreadsheets write where the comma is the decimal mark.
    has_commas = any("," in cell and cells.is_number(cell) for c in columns for cell in c[:SAMPLE])
    return proven or ("," if grid.separator == ";" and has_commas else None)


def _numbers(column: Column, lines: list[int], mark: str | None) -> Floats:
    if mark != ",":
        try:
            values = np.array(column, dtype=float)
            if not np.isinf(values).any() and "_" not in "".join(column):
                return values
        except ValueError:
            pass
    meanings = {}
    for cell in dict.fromkeys(column):
        try:
            meanings[cell] = cells.number(cell, mark)
        except ValueError as reason:
            raise ValueError(f"row {lines[column.index(cell)]}: {reason}") from None
    return np.array([meanings[cell] for cell in column])


def _mostly_numbers(column: Column) -> bool:
    present = [cell for cell in column if not cells.is_missing(cell)]
    return 2 * sum(map(cells.is_number, present)) >= len(present) > 0


def _words(column: Column) -> "pd.Series[str]":
    """Words that differ only in case, width, spaces or a final full stop take one spelling."""
    spellings: dict[str, str] = {}
    meanings: dict[str, str | None] = {}
    for cell, _ in Counter(column).most_common():
        word = cells.tidy(cell)
        # A lone "-" is a class when "+" is the other.
        missing = cells.is_missing(cell) and not (word == "-" and "+" in column)
        meanings[cell] = None if missing else spellings.setdefault(cells.folded(word), word)
    return pd.Series([meanings[cell] for cell in column], dtype="string")
