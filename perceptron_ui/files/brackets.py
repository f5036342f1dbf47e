"""Turn rows that are written as lists or tuples, such as `[1, 2, 0],`, into plain rows."""

import re

Line = tuple[int, str]  # its number in the file, and its text

# What may stand before the first bracket: `data = `, `np.array`, or both.
_OPENING = re.compile(r"\s*(?:\w+\s*=\s*)?(?:[\w.]*(?:array|tensor))?(?=[\[\](){}])")
_NUMBER_IN_BRACKETS = re.compile(r"""[\[({\s]++(?:(['"])[^'"]*\1,\s*[\[(]?)?[-+−]?\.?\d""")
_BRACKET = re.compile(r"[\[\](){}]")
_COMMENT = re.compile(r"\s(#|//).*")
_BETWEEN_ROWS = re.compile(r"(?<=[\])}])\s*,?\s*(?=[\[({])")


def without_brackets(lines: list[Line]) -> list[Line]:
    """Remove the brackets, but only if most of the first lines with a digit are in brackets."""
    sample = [line[:20_000] for _, line in lines[:60] if any(map(str.isdigit, line[:20_000]))]
    if 2 * sum(map(_opens_a_row, sample)) <= len(sample):
        return lines
    if len(sample) == 1:  # a whole list of lists may stand on one line
        lines = [(number, row) for number, line in lines for row in _BETWEEN_ROWS.split(line)]
    return [(number, row) for number, line in lines if (row := _plain_row(line)).strip()]


def _opens_a_row(line: str) -> bool:
    opening = _OPENING.match(line)
    return bool(opening and _NUMBER_IN_BRACKETS.match(line, opening.end()))


def _plain_row(line: str) -> str:
    if not (opening := _OPENING.match(line)):
        return line
    row = _COMMENT.sub("", line[opening.end() :]).rstrip(",; \t\n")
    # A bracket can separate cells, as in "(1, 2) 0", so replace it with the row's separator.
    separator = next((mark for mark in ";," if mark in row), " ")
    pieces = (piece.strip(f"{separator} \t") for piece in _BRACKET.split(row))
    return separator.join(filter(None, pieces))
