"""Find a label's classes, and make points from the chosen columns and classes of a table."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from perceptron.arrays import Bools
from perceptron_ui.files.headings import NAMES_ITS_CLASSES
from perceptron_ui.files.labels import MOST_CLASSES
from perceptron_ui.files.table import Table
from perceptron_ui.model.cells import in_rising_order
from perceptron_ui.model.points import Points
from perceptron_ui.model.text import plain, quoted

# Stands for every class but the positive one. No class read from a file begins with a space.
REST = " the rest"


def class_names(table: Table, label: str) -> list[str]:
    """The label's classes in rising order, so that the second of two is the positive one."""
    values = table.values[label]
    if len(values) > MOST_CLASSES:
        raise ValueError(
            f"{quoted(label)} has {len(values):,} different values, too many for a label "
            f"(the limit is {MOST_CLASSES})"
        )
    return in_rising_order(map(plain, values) if table.holds_numbers(label) else values)


def suggest_classes(table: Table, label: str) -> tuple[str, str]:
    """The two commonest classes, as the negative and the positive one."""
    names = class_names(table, label)
    if not names:
        raise ValueError(f"{quoted(label)} holds no classes")
    if len(names) > 1:
        counts = Counter({name: int(_rows_of(table, label, name).sum()) for name in names})
        commonest = dict(counts.most_common(2))
        negative, positive = (name for name in names if name in commonest)
        return negative, positive
    return (
        (names[0], "1") if names[0] in ("0", "-1") else ("0" if names == ["1"] else REST, names[0])
    )


def to_points(
    table: Table, features: Sequence[str], label: str, negative: str, positive: str
) -> tuple[Points, int]:
    """The points, and how many rows were left out because a cell is missing."""
    for name in features:
        if name in table.problems:
            raise ValueError(table.problems[name])
    if not features:
        raise ValueError("no feature is chosen")
    X = np.column_stack([table.columns[name] for name in features])
    complete = table.is_filled(label) & ~np.isnan(X).any(axis=1)
    y = _rows_of(table, label, positive)
    chosen = complete if negative == REST else complete & (y | _rows_of(table, label, negative))
    if not chosen.any():
        raise ValueError("no row of these classes has all the chosen features")
    points = Points(X[chosen], y[chosen], features, _shown_names(label, negative, positive))
    return points, int((~complete).sum())


def _rows_of(table: Table, label: str, name: str) -> Bools:
    value = float(name) if table.holds_numbers(label) else name
    return np.asarray(table.columns[label] == value, dtype=bool)


def _shown_names(label: str, negative: str, positive: str) -> tuple[str, ...]:
    """The names of the negative and the positive class.

    The usual 0 and 1, or −1 and 1, get no names, because the app writes them in its own notation.
    """
    if (stated := NAMES_ITS_CLASSES.fullmatch(label)) and {negative, positive} == {"0", "1"}:
        return stated[int(negative) + 1], stated[int(positive) + 1]
    if positive == "1" and negative in ("0", "-1"):
        return ()
    return REST.strip() if negative == REST else negative, positive
