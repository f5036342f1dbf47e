"""Own points as rows of text to type into, and back. A row that is no point yet is kept too."""

import math
from collections.abc import Sequence

import numpy as np

from perceptron_ui.files import cells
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
    mark = cells.decimal_mark(cell for row in rows for cell in row[:-1])
    names = like.classes or _new_classes([_class_of(row) for row in rows])
    known = _NUMBERED | {cells.folded(name): label for label, name in enumerate(names)}
    X, y, unfinished = [], [], []
    for at, row in enumerate(rows):
        try:
            x, word = [cells.number(cell, mark) for cell in row[:-1]], _class_of(row)
            if any(abs(value) > LARGEST for value in x):
                raise ValueError(f"a value is beyond the limit of {LARGEST:g}")
            if word and cells.folded(word) not in known:
                expected = " or ".join(map(quoted, names)) or "1, or else 0 or −1"
                raise ValueError(f"the class {quoted(word)} should be {expected}")
        except ValueError as reason:
            unfinished.append(TypedRow(at, tuple(row), str(reason)))
            continue
        if word and not any(map(math.isnan, x)):
            X.append(x)
            y.append(known[cells.folded(word)])
        elif any(map(str.strip, row)):
            unfinished.append(TypedRow(at, tuple(row)))
    try:
        points = Points(np.reshape(X, (-1, like.dimension)), y, like.features, names)
    except ValueError as reason:  # of the whole set, so no one row is to blame
        typed = (TypedRow(at, tuple(row), str(reason)) for at, row in enumerate(rows))
        return TypedTable(like.replaced(like.X[:0], []), tuple(typed))
    return TypedTable(points, tuple(unfinished))


def _class_of(row: Sequence[str]) -> str:
    word = cells.tidy(row[-1])
    return plain(float(word.replace("−", "-"))) if _is_plain_number(word) else word


def _is_plain_number(word: str) -> bool:
    return word.lstrip("+-−").replace(".", "", 1).isdecimal() and cells.is_number(word)


def _new_classes(words: list[str]) -> tuple[str, ...]:
    """Two classes that are not 0 and 1, or −1 and 1, give the set their names."""
    spellings: dict[str, str] = {}
    for word in filter(None, words):
        spellings.setdefault(cells.folded(word), word)
    if len(spellings) < 2 or len(spellings.keys() & _NUMBERED.keys()) > 1:
        return ()
    spellings = dict(list(spellings.items())[:2])  # a third is more likely a slip than the others
    if all(map(_is_plain_number, spellings)):
        return tuple(sorted(spellings.values(), key=float))
    return tuple(word for _, word in sorted(spellings.items()))
