"""Points that this app saved. Their form is known, so they are read with no guessing at all.

export/points_file.py writes that form.
"""

import csv
import io
import re
from itertools import islice

import numpy as np

from perceptron_ui.files.table import Column, Table
from perceptron_ui.model import cells
from perceptron_ui.model.points import MOST_COLUMNS, MOST_ROWS
from perceptron_ui.model.text import indexed

_LABEL = r"(?:class|label|target)"
_NAMED_CLASSES = re.compile(rf"{_LABEL} \(0 = .*; 1 = .*\)", re.DOTALL)
# Every heading is quoted. Unlike R, the app quotes a cell of the next row only if it has to.
_BEGINNING = re.compile(
    rf'(?:"(?:[^"]|"")*+",)+"{_LABEL}(?: \(0 = (?:[^"]|"")*+)?"\r?\n'
    r'(?:[-+.e\d]++,)++(?!"[^",\r\n]*"(?!"))'
)


def read_saved_points(text: str) -> Table | None:
    """The table of saved points, or None for any text that the app could not have written."""
    if not _BEGINNING.match(text):
        return None
    try:
        lines = csv.reader(io.StringIO(text.rstrip("\r\n"), newline=""))
        heading = next(lines)
        if len(heading) > MOST_COLUMNS + 1:
            return None
        rows = list(islice(lines, MOST_ROWS + 1))
        *features, written = zip(*rows, strict=True)
        numbers = [np.array(column, dtype=float) for column in features]
        *names, label = map(cells.unguarded, heading)
        columns = dict(zip(names, numbers, strict=True))
    except (ValueError, csv.Error):
        return None
    classes = _classes(written)
    are_finite = all(np.isfinite(column).all() for column in numbers)
    if classes is None or not are_finite or len(columns) < len(names) or len(rows) > MOST_ROWS:
        return None
    # A feature may have the label's name too. The label then gets its column number added.
    columns[f"{label} ({len(heading)})" if label in columns else label] = classes
    return Table(columns, is_saved_points=True)


def is_saved_heading(names: list[str]) -> bool:
    """Do these column names show that the app saved the file?

    The names survive when a spreadsheet saves the file again, although their quotes do not.
    """
    usual = [*(indexed("x", at) for at in range(len(names) - 1)), "class"]
    return names == usual or bool(_NAMED_CLASSES.fullmatch(names[-1]))


def _classes(written: tuple[str, ...]) -> Column | None:
    found = set(written)
    if found <= {"0", "1"} or found <= {"-1", "1"}:
        return np.array(written, dtype=float)
    are_words = all(word[:1].isalpha() and not cells.is_missing(word) for word in found)
    if are_words and len(found) == len(set(map(cells.comparable, found))) == 2:
        return np.array(written, dtype=object)
    return None
