"""Links: a page's settings and the visitor's own points as a query string. See docs/formats.md."""

import json
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any
from urllib.parse import urlencode

import numpy as np

from perceptron_ui.fields import FIELDS, FRAME, PAGE_FIELDS
from perceptron_ui.points import LARGEST, Points
from perceptron_ui.text import counted, plain, quoted

VERSION = "1"
LONGEST_VALUE = 40_000  # characters; with every other field, still under the server's 64 kB
MOST_REPORTED = 8
POINT_FIELDS = ("points", "columns", "classes")


@dataclass
class Link:
    settings: dict[str, Any] = field(default_factory=dict)
    frame: dict[str, Any] = field(default_factory=dict)
    points: Points = field(default_factory=Points.none)
    ignored: list[str] = field(default_factory=list)


def write(settings: Mapping[str, Any], points: Points) -> str:
    values = {name: FIELDS[name].write(value) for name, value in settings.items()}
    query = urlencode({"v": VERSION, **values}, safe=",")
    return "&".join(filter(None, (query, _points_query(points))))


def holds(points: Points) -> bool:
    """Do these points fit in the address?"""
    return _points_query(points) is not None


def read(page: str, query: Mapping[str, str]) -> Link:
    """Whatever the link says that makes sense, and a reason for each part that does not."""
    link, usable = Link(), {}
    for name, text in query.items():
        if len(text) > LONGEST_VALUE:
            link.ignored.append(f"{quoted(name)} (over {LONGEST_VALUE:,} characters)")
        else:
            usable[name] = text
    if (version := usable.pop("v", VERSION)) != VERSION:
        link.ignored.append(f"its version {quoted(version)} (read as version {VERSION})")
    _read_points(link, *(usable.pop(name, "") for name in POINT_FIELDS))
    known = PAGE_FIELDS[page] | FRAME
    for name, text in usable.items():
        try:
            if name not in known:
                raise ValueError("not a setting of this page")
            (link.frame if name in FRAME else link.settings)[name] = known[name].read(text)
        except ValueError as reason:
            link.ignored.append(f"{quoted(f'{name}={text}')} ({reason})")
    if len(link.ignored) > MOST_REPORTED:
        link.ignored[MOST_REPORTED:] = [f"{len(link.ignored) - MOST_REPORTED:,} more"]
    return link


@lru_cache(maxsize=4)
def _points_query(points: Points) -> str | None:
    if not len(points):
        return ""
    if 2 * (points.X.size + len(points)) > LONGEST_VALUE:  # too long even at one digit a number
        return None
    rows = np.column_stack((points.X, points.y)).tolist()
    values = {"points": "~".join("_".join(map(plain, row)) for row in rows)}
    if points.features != Points(points.X[:0], []).features:
        values["columns"] = json.dumps(points.features, ensure_ascii=False, separators=(",", ":"))
    if points.classes:
        values["classes"] = json.dumps(points.classes, ensure_ascii=False, separators=(",", ":"))
    query = urlencode(values, safe=",")
    return query if len(query) <= LONGEST_VALUE else None


def _read_points(link: Link, text: str, columns: str, classes: str) -> None:
    if not text:
        return
    entries = text.split("~")
    rows = [row for row in map(_read_point, entries) if row]
    widths = [len(row) for row in rows]
    usual = max(dict.fromkeys(widths), key=widths.count, default=3)
    table = np.array([row for row in rows if len(row) == usual]).reshape(-1, usual)
    if len(table) < len(entries):
        link.ignored.append(counted(len(entries) - len(table), "damaged point"))
    try:
        link.points = Points(table[:, :-1], table[:, -1])
    except ValueError as reason:
        link.ignored.append(f"its points ({reason})")
        return
    X, y = link.points.X, link.points.y
    try:
        link.points = Points(X, y, _read_names(columns))
        link.points = Points(X, y, link.points.features, _read_names(classes))
    except ValueError as reason:
        link.ignored.append(f"the names of its columns or classes ({reason})")


def _read_point(text: str) -> list[float] | None:
    with suppress(ValueError):
        *x, label = row = [float(part) for part in text.split("_")]
        if x and label in (0, 1) and all(abs(value) <= LARGEST for value in x):
            return row
    return None


def _read_names(text: str) -> tuple[str, ...]:
    with suppress(ValueError, RecursionError):
        names = json.loads(text or "[]")
        if isinstance(names, list) and all(isinstance(name, str) for name in names):
            return tuple(name.encode().decode() for name in names)  # refuses lone surrogates
    raise ValueError("not a list of names")
