"""A file as a table: each column with its name, and as numbers or words."""

import re
from itertools import zip_longest
from typing import Any

import numpy as np
import pandas as pd

from perceptron.arrays import Floats
from perceptron_ui.files.grid import Grid, read_grid
from perceptron_ui.files.layout import SAMPLE, find_table
from perceptron_ui.files.limits import TOO_MANY_ROWS
from perceptron_ui.model import cells
from perceptron_ui.model.points import LONGEST_NAME, MOST_ROWS
from perceptron_ui.model.text import quoted

UNNAMED = "row name"
MOST_SPELLINGS = 250  # a column with more is no label, and not worth tidying
# The first line of the app's own downloads.
_SAVED_HEADING = re.compile(rb'(".*",)"(class|label|target)( \(0 = .*\))?"\r?\n')

Column = tuple[str, ...]


def read_table(data: bytes, name: str, encoding: str = "") -> pd.DataFrame:
    """Read CSV, TSV, spaced text, ARFF, xlsx or xls.

    Numbers become floats and missing cells NaN. `attrs["problems"]` gives, for each column that
    is numbers but for a few cells, the row and cause; such a column stays text. The other
    `attrs` say what was skipped or assumed.
    """
    grid = read_grid(data, name, encoding)
    header, body, other_lines = find_table(grid)
    if len(body) > MOST_ROWS:
        raise ValueError(TOO_MANY_ROWS)
    lines = [line for line, _ in body]
    columns = list(zip_longest(*(row for _, row in body), fillvalue=""))
    kept = [at for at, column in enumerate(columns) if not all(map(cells.is_missing, column))]
    if len(kept) < 2:
        raise ValueError("the file has only one column; it needs features and a label")
    mark, mark_is_guessed = _decimal_mark(grid, columns)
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
    frame.attrs = {
        "problems": problems,
        "empty": [cells.tidy(title) for at, title in enumerate(header) if title and at not in kept],
        "other lines": other_lines,
        "encoding": grid.encoding,
        "guessed commas": mark_is_guessed,
        "saved here": bool(_SAVED_HEADING.match(data[: data.find(b"\n", 0, 70_000) + 1])),
    }
    return frame


def _titles(header: list[str], kept: list[int]) -> list[str]:
    titles: list[str] = []
    for at in kept:
        title = cells.tidy(header[at]) if at < len(header) else ""
        title = title or (UNNAMED if header and at == 0 else f"column {at + 1}")
        taken = title[:LONGEST_NAME] in (other[:LONGEST_NAME] for other in titles)
        titles.append(f"{title[: LONGEST_NAME - 8]} ({at + 1})" if taken else title)
    return titles


def _decimal_mark(grid: Grid, columns: list[Column]) -> tuple[str | None, bool]:
    """The mark, and whether it is a guess."""
    if grid.separator is None:
        return ".", False  # a workbook's numbers are numbers already
    sample = {cell for column in columns for cell in column[:SAMPLE]}
    proven = cells.decimal_mark(sample)
    # Semicolons are what spreadsheets write where the comma is the decimal mark.
    if not proven and grid.separator == ";" and any(cells.is_number(c) for c in sample if "," in c):
        return ",", True
    return proven, False


def _numbers(column: Column, lines: list[int], mark: str | None) -> Floats:
    if (values := cells.numbers_at_once(column, mark)) is not None:
        return values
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
    if len(set(column)) > MOST_SPELLINGS:
        return pd.Series(column, dtype="string")
    spelt = cells.spellings(column)
    return pd.Series([spelt[cell] for cell in column], dtype="string")
