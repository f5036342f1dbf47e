"""One line that says how a file was read, so that no guess is silent."""

from collections.abc import Sequence

import pandas as pd

from perceptron_ui.files.classes import REST
from perceptron_ui.files.columns import number_columns, why_no_feature
from perceptron_ui.model.points import LONGEST_NAME, Points
from perceptron_ui.model.text import counted, listed, quoted

MOST_NAMED = 6  # columns for each reason


def summary(
    table: pd.DataFrame,
    points: Points,
    labels: Sequence[str],
    classes: Sequence[str],
    incomplete: int,
) -> str:
    """`labels` holds the label, and then any column that could as well be it."""
    label, *rivals = labels
    negative, positive = points.classes or classes
    against = "the rest" if classes[0] == REST else quoted(negative)
    doubt = f" (or is it {quoted(rivals[0])}?)" if rivals else ""
    sentences = [
        f"Label {quoted(label)}{doubt}: {quoted(positive)} is positive, against {against}",
        f"Using {counted(len(points), 'row')}",
    ]
    left_out = (*_columns(table, points, label), _rows(table, len(points), incomplete))
    if any(left_out):
        sentences.append(f"Left out: {'; '.join(filter(None, left_out))}")
    if table.attrs["guessed commas"]:
        sentences.append("Commas read as decimal marks")
    if table.attrs["encoding"] != "utf-8":
        sentences.append(f"Text read as {table.attrs['encoding']}")
    return f"{'. '.join(sentences)}."


def _columns(table: pd.DataFrame, points: Points, label: str) -> list[str]:
    features = len(set(number_columns(table)) - {label})
    by_reason: dict[str, list[str]] = {}
    for name in table.columns:
        if name != label and name[:LONGEST_NAME] not in points.features:
            reason = why_no_feature(table, name, features) or "not chosen"
            by_reason.setdefault(reason, []).append(name)
    by_reason["empty"] = table.attrs["empty"]
    return [f"{_some(names)} ({reason})" for reason, names in by_reason.items() if names]


def _some(names: Sequence[str]) -> str:
    more = [f"{len(names) - MOST_NAMED} more"] if len(names) > MOST_NAMED else []
    return listed([*map(quoted, names[:MOST_NAMED]), *more])


def _rows(table: pd.DataFrame, used: int, incomplete: int) -> str:
    reasons = (
        (incomplete, "row", "with missing cells"),
        (len(table) - used - incomplete, "row", "of other classes"),
        (table.attrs["other lines"], "line", "of titles or notes"),
    )
    return listed([f"{counted(count, noun)} {why}" for count, noun, why in reasons if count])
