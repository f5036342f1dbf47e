"""Split a file's bytes into rows of text cells, and refuse too many rows or columns."""

import csv
import io
import math
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import islice
from pathlib import PurePath

from bs4 import UnicodeDammit

from perceptron_ui.files.brackets import without_brackets
from perceptron_ui.files.fraction_cells import is_number_or_fraction
from perceptron_ui.files.limits import MOST_LINES, TOO_MANY_COLUMNS, TOO_MANY_ROWS
from perceptron_ui.model.points import MOST_COLUMNS

XLSX, XLS = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"  # the first bytes of each format
SEPARATORS = ("\t", ";", ",", "|", " ")
# Windows-1252 leaves five bytes undefined. ISO-8859-1 decodes any byte, so UnicodeDammit never
# falls back on guessing.
_LIKELY_ENCODINGS = ("utf-8", "windows-1252", "iso-8859-1")
# Neither a spreadsheet's error nor an id such as #12 or #a-3 begins a comment.
_COMMENT = re.compile(r"\s*(#(?![A-Z/0]+[!?]|N/A|([A-Za-z]+-?)?\d\w*[,;|\s])|%|//|```|sep=)")
# The header of points that this app saved. A spreadsheet drops its quotes, and a first name such as
# "% fat" would then make it look like a comment.
_OUR_HEADING = re.compile(r"(class|label|target) \(0 = ")
_BADLY_SPLIT = re.compile(r"\d +-?\d|\d[;\t|]|[;\t|]-?\d|\d,$")
_WORD_AND_MARK = re.compile(r"[^\d\s][,;|]")
_ARFF_DATA = re.compile(r"[ \t]*@data\b", re.IGNORECASE)
_ARFF_NAME = re.compile(r"""[ \t]*@attribute\s+('[^']*'|"[^"]*"|[^\s{]+)""", re.IGNORECASE)
_LIBSVM = re.compile(r"\s*[-+]?[\d.]+(\s+(qid|\d+):[-+.\deE]+)+\s*(#.*\s*)?")

Row = tuple[int, list[str]]  # the line or sheet row that it starts on, and its cells


@dataclass(frozen=True)
class Grid:
    rows: list[Row]  # none is blank or a comment
    comment_above: list[str]  # the cells of a comment just above the first row: maybe a header
    separator: str | None
    names: list[str] = field(default_factory=list)  # of the columns, where the format states them
    comments: int = 0  # how many lines were comments


def is_workbook(data: bytes, name: str) -> bool:
    return PurePath(name).suffix.lower() == ".xlsx" or data.startswith((XLSX, XLS))


def workbook_grid(data: bytes) -> Grid:
    try:
        from perceptron_ui.files.workbook import sheet_rows
    except ModuleNotFoundError:  # the static site has no python_calamine
        raise ValueError(
            "this site reads only text files: save the workbook as CSV, or use the app"
        ) from None
    return Grid(_within_limits(sheet_rows(data, is_zipped=not data.startswith(XLS))), [], None)


def decoded(data: bytes, encoding: str) -> tuple[str, str]:
    """The text, and the encoding that it was read in."""
    chosen = [encoding] if encoding else []
    found = UnicodeDammit(data, chosen, user_encodings=_LIKELY_ENCODINGS)
    if encoding and found.original_encoding != encoding:
        raise ValueError(f"it is not {encoding} text")
    if found.unicode_markup is None or "\0" in found.unicode_markup:
        raise ValueError("it is not text: save it as CSV (UTF-8) or xlsx")
    return found.unicode_markup, found.original_encoding or "utf-8"


def text_grid(text: str) -> Grid:
    lines: list[tuple[int, str]] = []
    last_comment, comments = "", 0
    for number, line in enumerate(io.StringIO(text, newline=None), start=1):
        if number > 4 * MOST_LINES:
            raise ValueError(TOO_MANY_ROWS)
        if _COMMENT.match(line) and not (number == 1 and _OUR_HEADING.search(line)):
            last_comment, comments = last_comment if lines else line, comments + 1
        elif not line.isspace():
            lines.append((number, line))
    data = next((at for at, (_, line) in enumerate(lines[:5_000]) if _ARFF_DATA.match(line)), None)
    if data is not None:
        return _arff_grid([line for _, line in lines[:data]], lines[data + 1 :])
    lines = without_brackets(lines)
    sample = _sample(lines)
    if 2 * sum(bool(_LIBSVM.fullmatch(line)) for _, line in sample) > len(sample):
        raise ValueError("it is in libsvm's format (label index:value …), so convert it to CSV")
    separator = max(SEPARATORS, key=lambda choice: _separator_score(sample, choice))
    rows = _within_limits(_split(lines, separator))
    # A header may itself begin like a comment: "# x y label", or "#,x,y" above a column of ids.
    if re.match(r"\s*#+ ", last_comment):
        last_comment = last_comment.lstrip("# \t")
    _, comment_above = next(_split([(0, last_comment)], separator), (0, []))
    return Grid(rows, comment_above, separator, comments=comments)


def _arff_grid(declarations: list[str], lines: list[tuple[int, str]]) -> Grid:
    names = [found[1].strip("'\"") for found in map(_ARFF_NAME.match, declarations) if found]
    sample = "".join(line for _, line in _sample(lines))
    if sample.lstrip().startswith("{"):
        raise ValueError("it is sparse ARFF, so convert it to dense ARFF or CSV")
    rows = _split(lines, "," if "," in sample else " ", quote='"' if '"' in sample else "'")
    return Grid(_within_limits(rows), [], ",", names)


def _sample(lines: list[tuple[int, str]]) -> list[tuple[int, str]]:
    return [(number, line[:20_000]) for number, line in lines[:60]]


def _split(lines: list[tuple[int, str]], separator: str, quote: str = '"') -> Iterator[Row]:
    texts = (" ".join(line.split()) if separator == " " else line for _, line in lines)
    reader = csv.reader(texts, delimiter=separator, quotechar=quote, skipinitialspace=True)
    done = 0
    try:
        for cells in reader:
            if reader.line_num - done > 5 or any(cell.endswith("\n") for cell in cells[-1:]):
                raise csv.Error("a quotation mark is never closed")
            yield lines[done][0], cells
            done = reader.line_num
    except csv.Error as reason:
        raise ValueError(f"row {lines[done][0]} cannot be read: {reason}") from None


def _separator_score(sample: list[tuple[int, str]], separator: str) -> float:
    """High when a separator gives rows of one width, full of numbers."""
    rows: list[list[str]] = []
    with suppress(ValueError):
        rows.extend(cells[: MOST_COLUMNS + 1] for _, cells in _split(sample, separator))
    widths = Counter(len(cells) for cells in rows if len(cells) > 1)
    if not widths:
        return -math.inf
    width = widths.most_common(1)[0][0]
    cells = [cell for row in rows if len(row) == width for cell in row]
    if separator == " " and sum(map(bool, map(_WORD_AND_MARK.search, cells))) >= widths[width]:
        return -math.inf  # the spaces lie within cells, as in "170 cm,60 kg"
    numbers = [cell for cell in cells if is_number_or_fraction(cell)]
    # Splitting "1,5;2,5" at its commas also gives numbers, but leaves "5;2" behind; and splitting
    # "1, 2" at its spaces leaves "1,".
    leftovers = sum(bool(_BADLY_SPLIT.search(cell.strip())) for cell in cells)
    return len(numbers) - 2 * leftovers + 0.1 * widths[width] if numbers else -1e9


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
