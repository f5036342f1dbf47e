"""What one cell of a file means: nothing, a number, or a word."""

import math
import re
import unicodedata
from collections.abc import Iterable

from perceptron_ui.model.text import quoted

MISSING = {
    "", "na", "n/a", "nan", "null", "?", "-", "--", ".", "–", "—",
    "#n/a", "#div/0!", "#value!", "#ref!", "#num!", "#name?", "#null!",
}  # fmt: skip
LABEL_NAMES = {
    "label", "labels", "class", "classes", "target", "species", "variety", "category", "outcome",
    "output", "out", "diagnosis", "survived", "result", "response",
}  # fmt: skip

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
    word = " ".join(unicodedata.normalize("NFC", cell).split())
    return word[1:] if word.startswith("'") and _FORMULA.match(word) else word


def folded(word: str) -> str:
    """What is left of a word without its case, letter width and final full stop."""
    return unicodedata.normalize("NFKC", word).casefold().removesuffix(".")


def guarded(word: str) -> str:
    """A word that a spreadsheet will not run as a formula."""
    return f"'{word}" if _FORMULA.match(word) and not is_number(word) else word


def names_a_label(heading: str) -> bool:
    return heading.lower().partition(" (")[0] in LABEL_NAMES


def is_missing(cell: str) -> bool:
    return cell.strip().lower() in MISSING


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
    """NaN for a missing cell. `mark` settles 1,234 and 1.234, which could be either."""
    if is_missing(cell):
        return math.nan
    with_point, with_comma = _readings(cell)
    if with_point is not None and with_comma is not None and with_point != with_comma:
        if mark is None and "," in cell:
            raise ValueError(
                f"{quoted(cell)} could be {with_comma:g} or {with_point:g}; "
                "save the file without thousands separators, or with decimal points"
            )
        value: float | None = with_comma if mark == "," else with_point
    else:
        value = with_comma if with_point is None else with_point
    if value is None or not math.isfinite(value):
        raise ValueError(f"{quoted(cell)} is not a finite number")
    return value


def _readings(cell: str) -> tuple[float | None, float | None]:
    """The cell's value if the decimal mark is a point, and if it is a comma."""
    text = unicodedata.normalize("NFKC", cell).strip().replace("−", "-")
    if len(text) > _LONGEST_NUMBER:
        return None, None
    return (
        float(text.translate(_POINT_TO_PLAIN)) if _WITH_POINT.fullmatch(text) else None,
        float(text.translate(_COMMA_TO_PLAIN)) if _WITH_COMMA.fullmatch(text) else None,
    )
