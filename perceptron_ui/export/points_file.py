"""The form of a CSV file of points. web/hosts/points-file.js writes its rows."""

import csv
import io
from collections.abc import Sequence
from typing import Literal

from perceptron_ui.model.cells import comparable, guarded, is_missing
from perceptron_ui.model.points import Points


def csv_form(points: Points, label_style: str = "01") -> tuple[str, list[str]]:
    """The first line, and the last cell for each class, of a file that reads back the same.

    The browser writes the rows, so that it can do so while the server is away.
    """
    names = points.written_classes(label_style)
    label = next((name for name in ("class", "label") if name not in points.features), "target")
    if points.classes and not _speak_for_themselves(points):
        label, names = f"{label} (0 = {names[0]}; 1 = {names[1]})", ("0", "1")
    # Quotes keep a name such as "% fat" or "a;b" from being taken for a comment or two cells.
    heading = _line((*points.features, label), csv.QUOTE_ALL)
    return heading, [_line([name], csv.QUOTE_MINIMAL) for name in names]


def _line(words: Sequence[str], quoting: Literal[0, 1]) -> str:
    out = io.StringIO()
    csv.writer(out, lineterminator="\n", quoting=quoting).writerow(map(guarded, words))
    return out.getvalue()[:-1]


def _speak_for_themselves(points: Points) -> bool:
    """Would the class names, written in the rows, be read back as these two classes in order?"""
    words = all(name[:1].isalpha() and not is_missing(name) for name in points.classes)
    in_order = comparable(points.classes[0]) < comparable(points.classes[1])
    return words and in_order and 0 < int(points.y.sum()) < len(points)
