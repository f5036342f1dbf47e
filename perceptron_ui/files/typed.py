"""Own points as rows of text to type into, and back. A row that is no point yet is kept too."""

import csv
import math
from collections.abc import Sequence

import numpy as np

from perceptron_ui.files.grid import SEPARATORS
from perceptron_ui.model import cells
from perceptron_ui.model.events import TypedTable
from perceptron_ui.model.own import Own, TypedRow
from perceptron_ui.model.points import LARGEST, Points
from perceptron_ui.model.text import plain, quoted

_NUMBERED = {"0": 0, "-1": 0, "1": 1}


def rows_of(own: Own, notation: str) -> list[list[str]]:
    """All text, so that a pasted 1,5 is read as in a file, and not as fifteen."""
    points, names = own.points, own.points.written_classes(notation)
    pairs = zip(points.X.tolist(), points.y.tolist(), strict=True)
    rows = [[*map(plain, x), names[y]] for x, y in pairs]
    for row in own.unfinished:
        rows.insert(row.at, list(row.cells))
    return rows


def read_rows(rows: Sequence[Sequence[str]], like: Points) -> TypedTable:
    """The features are those of `like`, and so are the classes, if it has named them."""
    split = [_split_if_pasted(row) for row in rows]
    mark = cells.decimal_mark(cell for row in split for cell in row[:-1])
    spelt = cells.spellings([*like.classes, *(row[-1] for row in split)], mark)
    words = [spelt[row[-1]] or "" for row in split]
    names = like.classes or _new_classes(words)
    known = {spelt.get(name) or name: label for label, name in enumerate(names)}
    if not any(map(cells.is_number, names)):  # beside classes 1 and 2, a 0 is neither
        known |= _NUMBERED
    X, y, unfinished = [], [], []
    for at, (row, word) in enumerate(zip(split, words, strict=True)):
        try:
            x = [cells.number(cell, mark) for cell in row[:-1]]
            if any(abs(value) > LARGEST for value in x):
                raise ValueError(f"a value is beyond the limit of {LARGEST:g}")
            if word and word not in known:
                expected = " or ".join(map(quoted, names)) or "1, or else 0 or −1"
                raise ValueError(f"the class {quoted(word)} should be {expected}")
        except ValueError as reason:
            unfinished.append(TypedRow(at, tuple(row), str(reason)))
            continue
        if word and not any(map(math.isnan, x)):
            X.append(x)
            y.append(known[word])
        elif any(map(str.strip, row)):
            unfinished.append(TypedRow(at, tuple(row)))
    try:
        points = Points(np.reshape(X, (-1, like.dimension)), y, like.features, names)
    except ValueError as reason:  # of the whole set, so no one row is to blame
        typed = (TypedRow(at, tuple(row), str(reason)) for at, row in enumerate(rows))
        return TypedTable(like.replaced(like.X[:0], []), tuple(typed))
    return TypedTable(points, tuple(unfinished))


def _split_if_pasted(row: Sequence[str]) -> Sequence[str]:
    """The table splits pasted lines only at tabs, and leaves any other line in its first cell."""
    line = " ".join(row[0].split())
    if any(row[1:]) or cells.is_number(line) or len(line) > csv.field_size_limit():
        return row
    splits = (next(csv.reader([line], delimiter=d, skipinitialspace=True)) for d in SEPARATORS)
    return next((split for split in splits if len(split) == len(row)), row)


def _new_classes(words: list[str]) -> tuple[str, ...]:
    """Two classes that are not 0 and 1, or −1 and 1, give the set their names."""
    found = list(dict.fromkeys(filter(None, words)))
    if len(found) < 2 or len(_NUMBERED.keys() & found) > 1:
        return ()
    return tuple(cells.in_rising_order(found[:2]))  # a third is more likely a slip than the others
