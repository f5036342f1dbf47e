"""Own points as the rows of a table, and edits of one row, whether typed or made on the plane.

A row that is not a point yet, because a cell is empty or its class is unknown, keeps its place.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from perceptron.arrays import Floats
from perceptron_ui.model import cells
from perceptron_ui.model.own import Own, Row, UnfinishedRow
from perceptron_ui.model.points import LARGEST, MOST_DRAWN, Points
from perceptron_ui.model.text import quoted

Label = int | str  # a point's class, 0 or 1; or the text of a class cell

_EMPTY_CELL = "it has an empty cell"
_NUMBERED = {"0": 0, "-1": 0, "1": 1}
_LABEL_STYLE_OF = {"0": "01", "-1": "pm"}


def edited(own: Own, label_style: str, row: int, was: Row | None, now: Row | None) -> Own:
    """Add, replace or remove one row. `row` is only a hint, as rows may have shifted."""
    if now and not (len(own.points) or own.unfinished) and len(now) != own.points.dimension + 1:
        own = replace(own, points=Points(np.empty((0, len(now) - 1)), []))
    if any(len(given) != own.points.dimension + 1 for given in (was, now) if given):
        raise ValueError("other data has taken the place of those points")
    X, labels = _rows(own)
    if was is None and len(labels) >= MOST_DRAWN:
        raise ValueError(f"at most {MOST_DRAWN:,} points can be placed or typed")
    row = _find(X, labels, was, row) if was else len(labels)
    X = np.vstack((X[:row], *([np.array(now[:-1], dtype=float)] if now else []), X[row + 1 :]))
    labels[row : row + 1] = [_label(now)] if now else []
    text = now[-1] if now and isinstance(now[-1], str) else ""
    after = _read(own, label_style, X, labels, may_rename=bool(text))
    if not after.points.classes:
        # As in a file, a class of −1 asks for the labels −1 and +1.
        word = cells.spellings([text])[text] or ""
        after = replace(after, label_style=_LABEL_STYLE_OF.get(word, after.label_style))
    return after


def placed(own: Own) -> list[UnfinishedRow]:
    """The unfinished rows, moved up if the points before them have gone."""
    rows = enumerate(own.unfinished, start=len(own.points))
    return [replace(row, at=min(row.at, last)) for last, row in rows]


def _rows(own: Own) -> tuple[Floats, list[Label]]:
    """The features and the class of every row of the table. An empty cell is NaN."""
    X, labels = own.points.X, own.points.y.tolist()
    for row in placed(own):
        X = np.insert(X, row.at, np.array(row.values, dtype=float), axis=0)
        labels.insert(row.at, row.label)
    return X, labels


def _label(row: Row) -> Label:
    return row[-1] if isinstance(row[-1], str) else int(row[-1] or 0)


def _find(X: Floats, labels: Sequence[Label], row: Row, hint: int) -> int:
    """Where a row is. It is found by its features, as its class may have been renamed."""
    values = np.array(row[:-1], dtype=float)
    is_same = (values == X) | (np.isnan(X) & np.isnan(values))
    matches: list[int] = np.flatnonzero(is_same.all(axis=1)).tolist()
    if not matches:
        raise ValueError("that point is no longer there")
    return min(matches, key=lambda at: (labels[at] != _label(row), at != hint))


def _read(
    own: Own, label_style: str, X: Floats, labels: Sequence[Label], *, may_rename: bool
) -> Own:
    names, meanings = _classes(own.points, label_style, labels, may_rename)
    y = np.array([meanings.get(label, -1) for label in labels], dtype=np.intp)
    is_filled = ~np.isnan(X).any(axis=1) & (y >= 0)
    is_tiny = np.abs(X[is_filled]).max(axis=0, initial=0) < 1 / LARGEST
    is_point = is_filled & ~X[:, is_tiny].any(axis=1)

    def unfinished(at: int) -> UnfinishedRow:
        label = labels[at]
        text = label if isinstance(label, str) else own.points.written_classes(label_style)[label]
        if is_filled[at]:
            problem = f"a feature’s values are all below {1 / LARGEST:g}, which is the limit"
        elif y[at] >= 0 or not text:
            problem = _EMPTY_CELL
        elif (y >= 0).any() or cells.is_missing(text):
            expected = " or ".join(map(quoted, names)) or "1, or else 0 or −1"
            problem = f"its class {quoted(text)} should be {expected}"
        else:
            problem = f"its class {quoted(text)} needs a row of the other class"
        values = tuple(None if np.isnan(value) else value for value in X[at].tolist())
        return UnfinishedRow(at, values, text, problem, is_slip=problem != _EMPTY_CELL)

    points = Points(X[is_point], y[is_point], own.points.features, names)
    rest = tuple(map(unfinished, np.flatnonzero(~is_point).tolist()))
    return replace(own, unfinished=rest).having(points)


def _classes(
    like: Points, label_style: str, labels: Sequence[Label], may_rename: bool
) -> tuple[tuple[str, ...], dict[Label, int]]:
    """The names of the two classes, if they have any, and the class of each label that has one."""
    written, distinct = like.written_classes(label_style), list(dict.fromkeys(labels))
    typed = [label for label in distinct if isinstance(label, str)]
    spelt = cells.spellings([*written, *typed])
    known = {spelt[name] or name: y for y, name in enumerate(written)}
    if not any(map(cells.is_number, like.classes)):  # beside classes 1 and 2, a 0 is neither
        known |= _NUMBERED
    words: dict[Label, str] = {text: spelt[text] or text for text in typed}
    meanings: dict[Label, int] = {
        label: label if isinstance(label, int) else known[words[label]]
        for label in distinct
        if isinstance(label, int) or words[label] in known
    }
    new = [words[text] for text in typed if text not in meanings and spelt[text]]
    if not (may_rename and new):
        return like.classes, meanings
    # The two commonest words are the classes, and any other is a slip. Equal counts change nothing.
    words |= {label: written[y] for label, y in meanings.items()}
    counts = Counter(words[label] for label in labels)
    candidates = dict.fromkeys([*(words[label] for label in meanings), *new])
    pair = cells.in_rising_order(sorted(candidates, key=lambda word: -counts[word])[:2])
    if len(pair) < 2 or set(pair) == set(written):
        return like.classes, meanings
    is_numbered = pair[1] == "1" and pair[0] in _NUMBERED
    renamed = {label: pair.index(word) for label, word in words.items() if word in pair}
    return () if is_numbered else tuple(pair), renamed
