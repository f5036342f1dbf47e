"""The rows of an xlsx or xls workbook, as text cells."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterator
from typing import Any

from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook

from perceptron_ui.files.fraction_cells import is_number_or_fraction
from perceptron_ui.files.limits import MOST_LINES, TOO_MANY_COLUMNS, TOO_MANY_ROWS
from perceptron_ui.model.own import MOST_BYTES
from perceptron_ui.model.points import MOST_COLUMNS

MOST_UNPACKED = 5 * MOST_BYTES
MOST_SHEETS = 10
MOST_CELLS = MOST_BYTES // 2
UNREADABLE = "it is not a readable xlsx or xls workbook"
TOO_MANY_CELLS = f"the workbook spans more than {MOST_CELLS:,} cells, the limit"

_CELL_ADDRESS = re.compile(rb"""\sr\s*=\s*["']([A-Z]+)(\d+)["']""")


def sheet_rows(data: bytes, is_zipped: bool) -> Iterator[tuple[int, list[str]]]:
    try:
        if is_zipped:
            with zipfile.ZipFile(io.BytesIO(data)) as archive:
                _refuse_huge_workbook(archive)
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        names = book.sheet_names[:MOST_SHEETS]
        sheets = (book.get_sheet_by_name(name, load_merged_cells=False) for name in names)
        values = _first_with_data(map(_values, sheets))
    except (zipfile.BadZipFile, CalamineError, zlib.error, EOFError, RuntimeError):
        raise ValueError(UNREADABLE) from None
    except BaseException as error:  # on some damaged files Rust panics, which is not an Exception
        if type(error).__name__ == "PanicException":
            raise ValueError(UNREADABLE) from None
        raise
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


def _values(sheet: CalamineSheet) -> list[list[Any]]:
    if sheet.end and (sheet.end[0] + 1) * (sheet.end[1] + 1) > MOST_CELLS:
        raise ValueError(TOO_MANY_CELLS)
    return sheet.to_python(skip_empty_area=False)


def _first_with_data(tables: Iterator[list[list[Any]]]) -> list[list[Any]] | None:
    """A cover sheet may mention a number, so a sheet with one row of numbers is the last resort."""
    last_resort = None
    for table in tables:
        rows = sum(any(is_number_or_fraction(str(value)) for value in row) for row in table[:200])
        if rows > 1:
            return table
        last_resort = table if rows else last_resort
    return last_resort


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
            if (cells := cells + rows * columns) > MOST_CELLS:
                raise ValueError(TOO_MANY_CELLS)
