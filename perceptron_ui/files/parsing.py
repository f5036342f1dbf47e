"""Parse a file's bytes into a table, in which each column has a name and holds numbers or words."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import zip_longest

import numpy as np

from perceptron.arrays import Floats
from perceptron_ui.files import limits
from perceptron_ui.files.fraction_cells import fractions_in
from perceptron_ui.files.grid import Grid, decoded, is_workbook, text_grid, workbook_grid
from perceptron_ui.files.layout import SAMPLE, find_table
from perceptron_ui.files.saved_points import is_saved_heading, read_saved_points
from perceptron_ui.files.side_notes import without_side_notes
from perceptron_ui.files.table import UNNAMED, Column, Table
from perceptron_ui.model import cells
from perceptron_ui.model.own import MOST_BYTES, TOO_LARGE
from perceptron_ui.model.points import LONGEST_NAME, MOST_ROWS
from perceptron_ui.model.text import quoted

MOST_SPELLINGS = 250  # a column with more different cells is not a label, so it is not tidied

Cells = tuple[str, ...]  # one column, as the file writes it


def parse(data: bytes, name: str, encoding: str = "") -> Table:
    if len(data) > MOST_BYTES:
        raise ValueError(TOO_LARGE)
    if is_workbook(data, name):
        return _table_in(workbook_grid(data))
    text, encoding = decoded(data, encoding)
    return replace(read_saved_points(text) or _table_in(text_grid(text)), encoding=encoding)


def _table_in(grid: Grid) -> Table:
    rows, cells_beside = (grid.rows, 0) if grid.names else without_side_notes(grid.rows)
    header, body, other_lines = find_table(replace(grid, rows=rows))
    if len(body) > MOST_ROWS:
        raise ValueError(limits.TOO_MANY_ROWS)
    lines = [line for line, _ in body]
    written = list(zip_longest(*(row for _, row in body), fillvalue=""))
    kept = [at for at, column in enumerate(written) if not all(map(cells.is_missing, column))]
    if len(kept) < 2:
        raise ValueError("it has only one column, but needs features and a label")
    mark, mark_is_guessed = _decimal_mark(grid, written)
    columns: dict[str, Column] = {}
    problems, written_fractions = {}, {}
    for title, at in zip(_titles(header, kept), kept, strict=True):
        if (values := cells.numbers_at_once(written[at], mark)) is not None:
            columns[title] = values
            continue
        fractions = fractions_in(title, written[at])
        try:
            columns[title] = _numbers(written[at], lines, mark, fractions)
            if fractions:
                written_fractions[title] = _words(written[at])
        except ValueError as reason:
            columns[title] = _words(written[at])
            if _mostly_numbers(written[at][:SAMPLE], fractions):
                problems[title] = f"{_column_called(title)}, {reason}"
    return Table(
        columns,
        problems,
        empty=[cells.tidy(title) for at, title in enumerate(header) if title and at not in kept],
        other_lines=other_lines,
        cells_beside=cells_beside,
        guessed_commas=mark_is_guessed,
        has_header=bool(header),
        is_saved_points=is_saved_heading(list(columns)),
        written_fractions=written_fractions,
    )


def _titles(header: list[str], kept: list[int]) -> list[str]:
    titles: list[str] = []
    for at in kept:
        title = cells.tidy(header[at]) if at < len(header) else ""
        title = title or (UNNAMED if header and at == 0 else f"column {at + 1}")
        taken = title[:LONGEST_NAME] in (other[:LONGEST_NAME] for other in titles)
        titles.append(f"{title[: LONGEST_NAME - 8]} ({at + 1})" if taken else title)
    return titles


def _column_called(title: str) -> str:
    """How a message names a column. One without a heading is already called "column 2"."""
    return quoted(title) if title.lower().startswith("column ") else f"column {quoted(title)}"


def _decimal_mark(grid: Grid, columns: list[Cells]) -> tuple[str | None, bool]:
    """The decimal mark, if it is known, and whether it is only a guess."""
    if grid.separator is None:
        return ".", False  # a workbook's numbers are numbers already
    sample = {cell for column in columns for cell in column[:SAMPLE]}
    proven = cells.decimal_mark(sample)
    # Semicolons are what spreadsheets write where the comma is the decimal mark.
    if not proven and grid.separator == ";" and any(cells.is_number(c) for c in sample if "," in c):
        return ",", True
    return proven, False


def _numbers(
    column: Cells, lines: list[int], mark: str | None, fractions: Mapping[str, float]
) -> Floats:
    """Read a column cell by cell. A ValueError names the first row that is not a number."""
    meanings = {}
    for cell in dict.fromkeys(column):
        try:
            meanings[cell] = fractions[cell] if cell in fractions else cells.number(cell, mark)
        except ValueError as reason:
            raise ValueError(f"row {lines[column.index(cell)]}: {reason}") from None
    return np.array([meanings[cell] for cell in column])


def _mostly_numbers(column: Cells, fractions: Mapping[str, float]) -> bool:
    present = [cell for cell in column if not cells.is_missing(cell)]
    numbers = sum(cell in fractions or cells.is_number(cell) for cell in present)
    return 2 * numbers >= len(present) > 0


def _words(column: Cells) -> Column:
    if len(set(column)) > MOST_SPELLINGS:
        return np.array(column, dtype=object)
    spelt = cells.spellings(column)
    return np.array([spelt[cell] for cell in column], dtype=object)
