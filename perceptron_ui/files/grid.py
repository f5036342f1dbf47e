"""A file's bytes as rows of text cells, within the limits."""

import csv
import io
import math
import re
import zipfile
import zlib
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from pathlib import PurePath
from typing import Any

from bs4 import UnicodeDammit
from python_calamine import CalamineError, CalamineWorkbook

from perceptron_ui.files.cells import is_number
from perceptron_ui.model.points import MOST_COLUMNS, MOST_ROWS

MOST_BYTES = 10 * 2**20
MOST_UNPACKED = 5 * MOST_BYTES
MOST_SHEETS = 10
MOST_LINES = MOST_ROWS + 1_000  # leaves room for titles and a header

SEPARATORS = ("\t", ";", ",", "|", " ")
_COMMENT = re.compile(r"\s*(#(?![A-Z/0]+[!?]|N/A)|%|//|```|sep=)")
_BADLY_SPLIT = re.compile(r"\d +-?\d|\d[;\t|]|[;\t|]-?\d|\d,$")
_CELL_ADDRESS = re.compile(rb"""\sr\s*=\s*["']([A-Z]+)(\d+)["']""")
TOO_MANY_ROWS = f"the file has more than {MOST_ROWS:,} rows, which is the limit"
TOO_MANY_COLUMNS = f"the file has more than {MOST_COLUMNS} columns, which is the limit"

Row = tuple[int, list[str]]  # the line or sheet row that it starts on, and its cells


@dataclass(frozen=True)
class Grid:
    rows: list[Row]  # none is blank or a comment
    remark: list[str]  # the cells of the comment just above the first row, which may be a header
    separator: str | None


def read_grid(data: bytes, name: str) -> Grid:
    if len(data) > MOST_BYTES:
        raise ValueError(f"the file is larger than {MOST_BYTES // 2**20} MB, which is the limit")
    if PurePath(name).suffix.lower() == ".xlsx" or data.startswith(b"PK\x03\x04"):
        return Grid(_within_limits(_sheet_rows(data)), [], None)
    text = UnicodeDammit(data, user_encodings=["utf-8", "windows-1252"]).unicode_markup
    if text is None or "\0" in text:
        raise ValueError("the file is not text: save it as CSV (UTF-8) or xlsx")
    return _text_grid(text)


def _text_grid(text: str) -> Grid:
    lines: list[tuple[int, str]] = []
    remark = ""
    for number, line in enumerate(io.StringIO(text, newline=None), start=1):
        comment = _COMMENT.match(line)
        if comment and not lines:
            remark = line
        elif not comment and not line.isspace():
            lines.append((number, line))
            if len(lines) > 2 * MOST_LINES:
                raise ValueError(TOO_MANY_ROWS)
    sample = [(number, line[:20_000]) for number, line in lines[:60]]
    separator = max(SEPARATORS, key=lambda choice: _tidiness(sample, choice))
    rows = _within_limits(_split(lines, separator))
    # A header may itself begin with a mark: "# x y label", or "#,x,y" above a column of ids.
    names = [(0, remark.lstrip("# \t") if re.match(r"\s*#+ ", remark) else remark)]
    return Grid(rows, next(_split(names, separator), (0, []))[1], separator)


def _split(lines: list[tuple[int, str]], separator: str) -> Iterator[Row]:
    texts = (" ".join(line.split()) if separator == " " else line for _, line in lines)
    reader = csv.reader(texts, delimiter=separator, skipinitialspace=True)
    done = 0
    try:
        for cells in reader:
            if reader.line_num - done > 5 or any(cell.endswith("\n") for cell in cells[-1:]):
                raise csv.Error("a quotation mark is never closed")
            yield lines[done][0], cells
            done = reader.line_num
    except csv.Error as reason:
        raise ValueError(f"row {lines[done][0]} cannot be read: {reason}") from None


def _tidiness(sample: list[tuple[int, str]], separator: str) -> float:
    """High when a separator gives rows of one width, full of numbers."""
    rows: list[list[str]] = []
    with suppress(ValueError):
        rows.extend(cells[: MOST_COLUMNS + 1] for _, cells in _split(sample, separator))
    widths = Counter(len(cells) for cells in rows if len(cells) > 1)
    if not widths:
        return -math.inf
    width = widths.most_common(1)[0][0]
    cells = [cell for row in rows if len(row) == width for cell in row]
    numbers = [cell for cell in cells if is_number(cell)]
    # Splitting "1,5;2,5" at its commas also gives numbers, but leaves "5;2" behind; and splitting
    # "1, 2" at its spaces leaves "1,".
    leftovers = sum(bool(_BADLY_SPLIT.search(cell.strip())) for cell in cells)
    return len(numbers) - 2 * leftovers + 0.1 * widths[width] if numbers else -math.inf


def _sheet_rows(data: bytes) -> Iterator[Row]:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            _refuse_huge_workbook(archive)
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        names = book.sheet_names[:MOST_SHEETS]
        sheets = (book.get_sheet_by_name(name, load_merged_cells=False) for name in names)
        tables = (sheet.to_python(skip_empty_area=False) for sheet in sheets)
        values = next((table for table in tables if _has_data(table)), None)
    except (zipfile.BadZipFile, CalamineError, zlib.error, EOFError, RuntimeError):
        raise ValueError("the file is not a readable xlsx workbook") from None
    if values is None:
        raise ValueError("no sheet of the workbook has rows of numbers")
    for number, row in enumerate(values, start=1):
        yield (
            number,
            [
                str(value).removesuffix(".0") if type(value) is float else str(value)
                for value in row
            ],
        )


def _has_data(table: list[list[Any]]) -> bool:
    """A cover sheet may mention a number, but it has no two rows that hold some."""
    return sum(any(is_number(str(value)) for value in row) for row in table[:200]) > 1


def _refuse_huge_workbook(archive: zipfile.ZipFile) -> None:
    if sum(entry.file_size for entry in archive.infolist()) > MOST_UNPACKED:
        raise ValueError(
            f"the workbook unpacks to more than {MOST_UNPACKED // 2**20} MB, the limit"
        )
    # The reader fills in the whole rectangle out to the farthest cell, however few there are.
    cells = 0
    for name in archive.namelist():
        if name.endswith(".xml"):
            addresses = _CELL_ADDRESS.findall(archive.read(name))
            rows = max((int(row[:9]) for _, row in addresses), default=0)
            last = max({column for column, _ in addresses}, key=lambda c: (len(c), c), default=b"")
            columns = sum((letter - 64) * 26**at for at, letter in enumerate(last[::-1][:4]))
            if rows > MOST_LINES:
                raise ValueError(TOO_MANY_ROWS)
            if columns > MOST_COLUMNS + 1:
                raise ValueError(TOO_MANY_COLUMNS)
            if (cells := cells + rows * columns) > MOST_BYTES // 2:
                raise ValueError(
                    f"the workbook spans more than {MOST_BYTES // 2:,} cells, the limit"
                )


def _within_limits(rows: Iterable[Row]) -> list[Row]:
    filled = (row for row in rows if any(map(str.strip, row[1])))
    kept = []
    for row in islice(filled, MOST_LINES + 1):
        if any(row[1][MOST_COLUMNS:]):
            raise ValueError(TOO_MANY_COLUMNS)
        kept.append(row)
    if len(kept) > MOST_LINES:
        raise ValueError(TOO_MANY_ROWS)
    return kept
