"""One line that says how a file was read, so that no guess is silent."""

from collections.abc import Sequence

from perceptron_ui.files import headings
from perceptron_ui.files.classes import REST
from perceptron_ui.files.features import suspicions
from perceptron_ui.files.table import Table
from perceptron_ui.model.points import LONGEST_NAME, Points
from perceptron_ui.model.text import counted, listed, quoted

MOST_NAMED = 6  # columns for each reason


def summary(
    table: Table,
    points: Points,
    label: str,
    classes: Sequence[str],
    incomplete: int,
) -> str:
    negative, positive = points.classes or classes
    against = "the rest" if classes[0] == REST else quoted(negative)
    sentences = [
        f"Label {quoted(label)}: {quoted(positive)} is positive, against {against}",
        f"Using {counted(len(points), 'row')}",
    ]
    left_out = (*_columns(table, points, label), _rows(table, len(points), incomplete))
    if any(left_out):
        sentences.append(f"Left out: {'; '.join(filter(None, left_out))}")
    if table.guessed_commas:
        sentences.append("Commas read as decimal marks")
    used = [name for name in table.written_fractions if name[:LONGEST_NAME] in points.features]
    if used:
        sentences.append(f"Fractions read as numbers in {_some(used)}")
    if table.encoding != "utf-8":
        sentences.append(f"Text read as {table.encoding}")
    return f"{'. '.join(sentences)}."


def _columns(table: Table, points: Points, label: str) -> list[str]:
    reasons = {
        name: "id" if headings.ID.fullmatch(name) else "not numbers"
        for name in table.columns.keys() - table.number_columns
    }
    reasons |= {
        name: sign.kind for name, sign in suspicions(table, label).items() if sign.leaves_out
    }
    by_reason: dict[str, list[str]] = {}
    for name in table.columns:
        if name != label and name[:LONGEST_NAME] not in points.features:
            by_reason.setdefault(reasons.get(name, "not chosen"), []).append(name)
    by_reason["empty"] = list(table.empty)
    return [f"{_some(names)} ({reason})" for reason, names in by_reason.items() if names]


def _some(names: Sequence[str]) -> str:
    more = [f"{len(names) - MOST_NAMED} more"] if len(names) > MOST_NAMED else []
    return listed([*map(quoted, names[:MOST_NAMED]), *more])


def _rows(table: Table, used: int, incomplete: int) -> str:
    reasons = (
        (incomplete, "row", "with missing cells"),
        (len(table) - used - incomplete, "row", "of other classes"),
        (table.other_lines, "line", "of titles or notes"),
        (table.cells_beside, "cell", "beside the table"),
    )
    return listed([f"{counted(count, noun)} {why}" for count, noun, why in reasons if count])
