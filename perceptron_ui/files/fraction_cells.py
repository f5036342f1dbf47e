"""Cells such as 3/4: which are fractions, and which are dates that look like them."""

import re
from collections.abc import Iterable

from perceptron_ui.files.headings import NOT_FRACTIONS
from perceptron_ui.model.cells import is_number

_FRACTION = re.compile(r"([-+−]?)([0-9]{1,15}) */ *([0-9]{1,15})")
# Three parts (3/4/2024), a padded part (01/02, 1/02), or a year (3/2024, 2023/24).
_YEAR = r"(?:19|20)\d\d"
_DATE = re.compile(rf"\d+/\d+/\d|0\d+/\d|\d+/0\d|{_YEAR}/\d|\d+/{_YEAR}\b")


def is_number_or_fraction(cell: str) -> bool:
    """Judged by the cell alone, which is enough to find the rows of data and their separator."""
    return is_number(cell) or _value(cell) is not None


def fractions_in(heading: str, column: Iterable[str]) -> dict[str, float]:
    """The value of each cell that is a fraction. A column that may hold dates has none.

    One cell such as 01/02 shows that the column's other cells, such as 10/12, are dates too.
    """
    if NOT_FRACTIONS.search(heading):
        return {}
    values = {}
    for cell in column:
        if "/" in cell and cell not in values:
            if _DATE.match(cell.strip()):
                return {}
            if (value := _value(cell)) is not None:
                values[cell] = value
    return values


def _value(cell: str) -> float | None:
    text = cell.strip()
    if not (found := _FRACTION.fullmatch(text)) or _DATE.match(text) or not int(found[3]):
        return None
    sign = -1 if found[1] in ("-", "−") else 1
    return sign * int(found[2]) / int(found[3])
