"""The rows of an xlsx or xls workbook, as text cells."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterator
from typing import Any

from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook

from perceptron_ui.files.limits import MOST_BYTES, MOST_LINES, TOO_MANY_COLUMNS, TOO_MANY_ROWS
from perceptron_ui.model.cells import is_number
from perceptron_ui.model.points import MOST_COLUMNS

XLSX, XLS = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"  # how each begins
MOST_UNPACKED = 5 * MOST_BYTES
MOST_SHEETS = 10
MOST_CELLS = MOST_BYTES // 2
UNREADABLE = "the file is not a readable xlsx or xls workbook"
TOO_MANY_CELLS = f"the workbook spans more than {MOST_CELLS:,} cells, the limit"

_CELL_ADDRESS = re.compile(rb"""\sr\s*=\s*["']([A-Z]+)(\d+)["']""")


def sheet_rows(data: bytes) -> Iterator[tuple[int, list[str]]]:
    try:
        if not data.startswith(XLS):
            with zipfile.ZipFile(io.BytesIO(data)) as archive:
                _refuse_huge_workbook(archive)
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        names = book.sheet_names[:MOST_SHEETS]
        sheets = (book.get_sheet_by_name(name, load_merged_cells=False) for name in names)
        tables = map(_values, sheets)
        values = next((table for table in tables if _has_data(table)), None)
    except (zipfile.BadZipFile, CalamineError, zlib.error, EOFError, RuntimeError):
        raise ValueError(UNREADABLE) from None
    except BaseException as error:  # on some damaged files Rust panics, which is no Exception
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
            if (cells := cells + rows * columns) > MOST_CELLS:
                raise ValueError(TOO_MANY_CELLS)
