"""Points as the text of a link."""

import json
from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache
from urllib.parse import urlencode

import numpy as np

from perceptron_ui.model.points import LARGEST, Points
from perceptron_ui.model.text import counted, plain

LONGEST = 100_000  # characters: room for all the points that can be placed by hand
NAMES = ("points", "columns", "classes", "left_out")


@lru_cache(maxsize=64)
def _text(points: Points) -> str:
    rows = np.column_stack((points.X, points.y)).tolist()
    values = {"points": "~".join("_".join(map(plain, row)) for row in rows)}
    if points.features != Points(points.X[:0], []).features:
        values["columns"] = json.dumps(points.features, ensure_ascii=False, separators=(",", ":"))
    if points.classes:
        values["classes"] = json.dumps(points.classes, ensure_ascii=False, separators=(",", ":"))
    return urlencode(values, safe=",")


def fit(points: Points) -> bool:
    at_one_digit_a_number = 2 * (points.X.size + len(points))
    return at_one_digit_a_number <= LONGEST and len(_text(points)) <= LONGEST


def mark(points: Points) -> str:
    """A count and a digest, which a link holds in place of points that are too many for it."""
    return f"{len(points)}_{points.digest[:8]}"


def write(points: Points) -> str:
    if not len(points):
        return ""
    return _text(points) if fit(points) else f"left_out={mark(points)}"


def read(parts: Mapping[str, str], ignored: list[str]) -> Points | None:
    if not (text := parts.get("points")):
        return None
    try:
        points = _read_rows(text, ignored)
    except ValueError as reason:
        ignored.append(f"its points ({reason})")
        return None
    X, y = points.X, points.y
    try:
        points = Points(X, y, _read_names(parts.get("columns")))
        points = Points(X, y, points.features, _read_names(parts.get("classes")))
    except ValueError as reason:
        ignored.append(f"the names of its columns or classes ({reason})")
    return points if len(points) else None


def _read_rows(text: str, ignored: list[str]) -> Points:
    if len(text) > LONGEST:
        raise ValueError(f"over {LONGEST:,} characters")
    entries = text.split("~")
    rows = [row for row in map(_read_point, entries) if row]
    widths = Counter(map(len, rows))
    usual = max(widths, key=widths.__getitem__, default=3)
    table = np.array([row for row in rows if len(row) == usual]).reshape(-1, usual)
    if len(table) < len(entries):
        ignored.append(counted(len(entries) - len(table), "damaged point"))
    return Points(table[:, :-1], table[:, -1])


def _read_point(text: str) -> list[float] | None:
    with suppress(ValueError):
        *x, label = row = [float(part) for part in text.split("_")]
        if x and label in (0, 1) and all(abs(value) <= LARGEST for value in x):
            return row
    return None


def _read_names(text: str | None) -> tuple[str, ...]:
    with suppress(ValueError, RecursionError):
        names = json.loads(text or "[]")
        if isinstance(names, list) and all(isinstance(name, str) for name in names):
            return tuple(name.encode().decode() for name in names)  # refuses lone surrogates
    raise ValueError("not a list of names")
