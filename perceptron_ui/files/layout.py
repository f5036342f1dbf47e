"""Where the header and the data lie among a file's rows, between its titles and footnotes."""

from collections import Counter

from perceptron_ui.files.fraction_cells import is_number_or_fraction
from perceptron_ui.files.grid import Grid, Row
from perceptron_ui.files.headings import names_a_label
from perceptron_ui.model.cells import is_missing, is_number
from perceptron_ui.model.text import quoted

SAMPLE = 200  # rows that decide where the table starts and which columns are numbers
_UNITS = {"cm", "mm", "m", "g", "kg", "s", "%", "-"}


def find_table(grid: Grid) -> tuple[list[str], list[Row], int]:
    """The header, if there is one; the rows of data; and how many other lines there are."""
    if not grid.rows:
        raise ValueError("it is empty")
    if grid.names:
        for line, row in grid.rows:
            if max(_width(row), min(len(row), len(grid.names))) != len(grid.names):
                raise ValueError(f"row {line} has {len(row)} cells, not {len(grid.names)}")
        return grid.names, grid.rows, 0
    top = [row for _, row in grid.rows[:SAMPLE]]
    width, number_columns = _shape(top)
    first, last = _first_data_row(top, width, number_columns), len(grid.rows)
    while last > first + 1 and _is_footnote(grid.rows[last - 1][1]):
        last -= 1
    # In text separated by spaces, a row with more words than columns cannot be the header. It is a
    # title, or it has names of several words that cannot be told apart.
    above = [row for row in top[:first] if grid.separator != " " or len(row) <= width]
    header = _header(above, top[first:], grid.comment_above, width)
    if grid.separator == "," and above and not header and 2 < _width(above[-1]) < width:
        raise ValueError(
            f"row {grid.rows[first - 1][0]} has {_width(above[-1])} names, but the rows below "
            f"have {width} cells: with decimal commas, separate the cells by semicolons"
        )
    for line, row in grid.rows[first:last]:
        too_long = len(row) > width and _width(row) > max(width, _width(header))
        # With only spaces between cells, there is no telling which one is absent.
        if too_long or (grid.separator == " " and len(row) < width):
            raise ValueError(f"row {line} has {_width(row)} cells, but the others have {width}")
    others = grid.comments + len(grid.rows) - (last - first) - bool(header)
    return header, grid.rows[first:last], others


def _shape(rows: list[list[str]]) -> tuple[int, list[int]]:
    """The usual width of the rows that hold numbers, and the columns in which they do."""
    numeric = [row for row in rows if any(map(is_number_or_fraction, row))]
    if not numeric:
        with_digits = (cell.strip() for cell in rows[-1] if any(map(str.isdigit, cell)))
        near = next((cell for cell in with_digits if not cell[0].isalpha()), None)  # not "x1"
        hint = f": {quoted(near)} is not one, and units belong in the header" if near else ""
        raise ValueError(f"it has no rows of numbers{hint}")
    widths = Counter(map(_width, numeric))
    width = max(widths, key=lambda candidate: (widths[candidate], candidate))
    typical = [row for row in numeric if _width(row) == width]
    counts = [sum(is_number_or_fraction(row[at]) for row in typical) for at in range(width)]
    return width, [at for at, count in enumerate(counts) if 2 * count >= len(typical)]


def _first_data_row(rows: list[list[str]], width: int, number_columns: list[int]) -> int:
    def entries(row: list[str]) -> list[bool]:
        """For each filled cell of the number columns: is it a number?"""
        filled = (row[at] for at in number_columns if at < len(row) and not is_missing(row[at]))
        return list(map(is_number_or_fraction, filled))

    def is_clean(row: list[str]) -> bool:
        return _width(row) >= width and bool(entries(row)) and all(entries(row))

    def is_flawed(row: list[str]) -> bool:
        return 2 * len(row) > width and (
            any(entries(row)) or (len(row) >= width and not entries(row))
        )

    first = next((at for at, row in enumerate(rows) if is_clean(row)), len(rows))
    # A row with a gap or a typo is still data, to be counted or reported, and never dropped.
    while first and is_flawed(rows[first - 1]):
        first -= 1
    if first == len(rows):
        raise ValueError("it has no rows of numbers")
    return first + _names_columns(rows[first], rows[first + 1 :])


def _names_columns(row: list[str], below: list[list[str]]) -> bool:
    """Is this row of numbers really names: 0,1,2 as pandas writes them, or 2020,2021,label?"""
    names = row if row[0] else row[1:]
    counts = len(names) > 2 and names == [str(at) for at in range(len(names))]
    telling = [len(row) - 1] if counts else [at for at, c in enumerate(row) if names_a_label(c)]
    return bool(below) and any(
        all(other[at : at + 1] != [row[at]] for other in below) for at in telling
    )


def _header(
    above: list[list[str]], data: list[list[str]], comment: list[str], width: int
) -> list[str]:
    """The row above the data that has the most different names, preferring one that is not units.

    If there is no such row, the comment just above the data may be the header.
    """
    firsts = [row[0] for row in data]
    has_row_names = len(set(firsts)) == len(firsts) and all(
        cell.isdigit() or not is_number_or_fraction(cell) for cell in firsts
    )
    # R writes no heading over its row names, so its header is one cell short.
    padded = ([""] * (has_row_names and len(row) == width - 1 > 1) + row for row in above)
    candidates = [row for row in padded if len(row) >= width and _width(row) > 1]
    if not candidates and _width(comment) == width and not any(map(is_number_or_fraction, comment)):
        return comment
    named = [row for row in candidates if not _is_units(row)] or candidates
    return max(reversed(named), key=lambda row: len(set(filter(None, row))), default=[])


def _width(row: list[str]) -> int:
    return next((at for at in range(len(row), 0, -1) if row[at - 1].strip()), 0)


def _is_footnote(row: list[str]) -> bool:
    return _width(row) == 1 and not is_number(row[0])


def _is_units(row: list[str]) -> bool:
    return all(cell[0] in "([" or cell in _UNITS for cell in map(str.strip, row) if cell)
