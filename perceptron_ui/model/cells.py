"""Read the text of one cell as a missing value, a number or a word.

Both the file reader and the table of points that a visitor types use this module.
"""

import math
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress

import numpy as np

from perceptron.arrays import Floats
from perceptron_ui.model.text import plain, quoted

MISSING = {
    "", "na", "n/a", "nan", "null", "?", "-", "--", ".", "–", "—",
    "#n/a", "#div/0!", "#value!", "#ref!", "#num!", "#name?", "#null!",
}  # fmt: skip

_GAPS = {form: "nan" for gap in MISSING for form in (gap, gap.upper())}
_EXPONENT = r"(?:[eE][-+]?\d+)?"
_WITH_POINT = re.compile(
    rf"[-+]?(?:(?:[1-9]\d{{0,2}}(?:[, ']\d{{3}})+|\d+)(?:\.\d*)?|\.\d+){_EXPONENT}", re.ASCII
)
_WITH_COMMA = re.compile(
    rf"[-+]?(?:(?:[1-9]\d{{0,2}}(?:[. ']\d{{3}})+|\d+)(?:,\d+)?|,\d+){_EXPONENT}", re.ASCII
)
_POINT_TO_PLAIN = str.maketrans("", "", ", '")
_COMMA_TO_PLAIN = str.maketrans(",", ".", ". '")
_LONGEST_NUMBER = 400
_FORMULA = re.compile(r"'*[=+\-@\t\r]")


def tidy(cell: str) -> str:
    """A word without stray spaces, in one Unicode form, and without `guarded`'s apostrophe."""
    return unguarded(" ".join(unicodedata.normalize("NFC", cell).split()))


def comparable(word: str) -> str:
    """A key for comparing words, which ignores case, letter width and a final full stop."""
    return unicodedata.normalize("NFKC", word).casefold().removesuffix(".")


def spellings(column: Sequence[str], mark: str | None = None) -> dict[str, str | None]:
    """Map each cell to the name of its class, or to None if the cell is missing.

    Cells such as "Cat" and "cat", or "1" and "1.0", get one name, from the commonest spelling.
    """
    commonest: dict[str, str] = {}
    classes: dict[str, str | None] = {}
    counts = Counter(column)
    has_plus = any(_unquoted(cell) == "+" for cell in counts)
    for cell, _ in counts.most_common():
        word = tidy(_unquoted(cell))
        if has_plus and word in ("-", "−", "–"):
            word = "-"
        elif is_missing(word):
            classes[cell] = None
            continue
        with suppress(ValueError):
            word = word if word == "-" else plain(number(word, mark))
        classes[cell] = commonest.setdefault(comparable(word), word)
    return classes


def in_rising_order(classes: Iterable[str]) -> list[str]:
    """Sort the names of classes, so that the second of two is the positive one."""
    names = list(classes)
    with suppress(ValueError):
        return sorted(names, key=float)
    return sorted(names, key=lambda word: (word != "-", comparable(word)))


def guarded(word: str) -> str:
    """Put an apostrophe before a word that a spreadsheet would otherwise run as a formula."""
    return f"'{word}" if _FORMULA.match(word) and not is_number(word) else word


def unguarded(word: str) -> str:
    """Remove the apostrophe that `guarded` added, if it added one."""
    return word[1:] if word and guarded(word[1:]) == word else word


def is_missing(cell: str) -> bool:
    return _unquoted(cell).lower() in MISSING


def is_number(cell: str) -> bool:
    return any(value is not None for value in _readings(cell))


def decimal_mark(cells: Iterable[str]) -> str | None:
    """The mark that these cells prove to be the decimal one, if they agree."""
    marks = set()
    for cell in cells:
        if "," in cell or "." in cell:
            with_point, with_comma = _readings(cell)
            if (with_point is None) != (with_comma is None):
                marks.add("," if with_point is None else ".")
    return marks.pop() if len(marks) == 1 else None


def number(cell: str, mark: str | None) -> float:
    """The cell's value, or NaN if it is missing. Raises a ValueError for any other text.

    `mark` is the decimal mark, if it is known. It decides cells such as 1,234 and 1.234.
    """
    if is_missing(cell):
        return math.nan
    with_point, with_comma = _readings(cell)
    if with_point is not None and with_comma is not None and with_point != with_comma:
        if mark is None and "," in cell:
            raise ValueError(
                f"{quoted(cell)} could be {with_comma:g} or {with_point:g}; "
                "write the numbers without thousands separators, or with decimal points"
            )
        value: float | None = with_comma if mark == "," else with_point
    else:
        value = with_comma if with_point is None else with_point
    if value is None or not math.isfinite(value):
        raise ValueError(f"{quoted(cell)} is not a finite number")
    return value


def numbers_at_once(column: Sequence[str], mark: str | None) -> Floats | None:
    """Convert a whole column as `number` would, but about ten times faster.

    Returns None if any cell is unusual. The caller must then use `number` on each cell.
    """
    text = "\n".join(map(_GAPS.get, column, column))
    form, thousands = (_WITH_COMMA, ".") if mark == "," else (_WITH_POINT, ",")
    if thousands in text and not (mark and all(map(form.fullmatch, set(column) - _GAPS.keys()))):
        return None
    with suppress(ValueError):
        values = np.array(text.replace(thousands, "").replace(",", ".").split("\n"), dtype=float)
        if len(values) == len(column) and "_" not in text and not np.isinf(values).any():
            return values
    return None


def _unquoted(cell: str) -> str:
    """Weka and Python put single quotes round a value, which a CSV reader leaves on."""
    text = cell.strip()
    return text[1:-1] if len(text) > 1 and text[0] == text[-1] == "'" else text


def _readings(cell: str) -> tuple[float | None, float | None]:
    """The cell's value if the decimal mark is a point, and if it is a comma."""
    text = _unquoted(unicodedata.normalize("NFKC", cell)).replace("−", "-")
    if len(text) > _LONGEST_NUMBER:
        return None, None
    return (
        float(text.translate(_POINT_TO_PLAIN)) if _WITH_POINT.fullmatch(text) else None,
        float(text.translate(_COMMA_TO_PLAIN)) if _WITH_COMMA.fullmatch(text) else None,
    )
