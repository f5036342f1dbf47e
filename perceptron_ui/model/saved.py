"""A state as text, which a tab stores and can hand back. It does not include Undo's history."""

import base64
import hashlib
import json
from collections.abc import Callable, Mapping
from dataclasses import asdict, dataclass, replace
from inspect import signature
from types import MappingProxyType
from typing import Any, TypeVar

import numpy as np

from perceptron_ui.model import links
from perceptron_ui.model.conflicts import resolve_conflicts
from perceptron_ui.model.draft import Draft
from perceptron_ui.model.own import Doubt, Own, Question, UnfinishedRow, Upload
from perceptron_ui.model.pages import PAGES, YOUR_POINTS
from perceptron_ui.model.points import Points
from perceptron_ui.model.position import Place, Position
from perceptron_ui.model.state import Notice, State, Work
from perceptron_ui.model.text import counted, packed, unpacked

LARGEST_KEPT_FILE = 2**20  # bytes; the points matter more, and a tab has room for about 5 MB

Record = TypeVar("Record")


@dataclass(frozen=True)
class Attachment:
    """Something large that seldom changes, and so is sent only to a browser that lacks it."""

    id: str
    text: Callable[[], str]


def attachments(own: Own) -> dict[str, Attachment]:
    """The points, as base64 of each row's features and class; and a small file's bytes."""
    points, content = own.points, own.upload.content if own.upload else b""
    found = {
        "points": Attachment(points.digest, lambda: packed(np.column_stack((points.X, points.y))))
    }
    if 0 < len(content) <= LARGEST_KEPT_FILE:
        digest = hashlib.sha256(content).hexdigest()[:24]
        found["file"] = Attachment(digest, lambda: base64.b64encode(content).decode())
    return found


def write(state: State) -> str:
    """Everything but the attachments, as JSON."""
    own, upload = state.work.own, state.work.own.upload
    return json.dumps(
        {
            "size": len(own.points),
            "features": own.points.features,
            "classes": own.points.classes,
            "origin": own.origin,
            "notation": own.label_style,
            "preset": own.preset,
            "upload": upload and asdict(replace(upload, content=b"")) | {"content": ""},
            "unfinished": [asdict(row) for row in own.unfinished],
            "queries": {
                page: links.write_choices(page, settings.choices)
                for page, settings in state.work.settings.items()
            },
            "positions": {page: vars(place.position) for page, place in state.places.items()},
            "cues": {page: place.cue for page, place in state.places.items()},
        }
    )


def read(text: str, texts: Mapping[str, str]) -> State:
    """`texts` holds the attachments that the browser had room to store."""
    saved, blank = json.loads(text), State()
    choices = {page: links.read(page, query).choices for page, query in saved["queries"].items()}
    own = _own(saved, texts) if "points" in texts else Own()
    draft = Draft(Work.of(own, choices), YOUR_POINTS)
    resolve_conflicts(draft, blank.work, brings_picks=True)
    places = {
        page: Place(record(Position, position), saved["cues"][page])
        for page, position in saved["positions"].items()
    }
    work, notices = draft.work, []
    if len(own.points) < saved["size"]:
        lost = f"This tab had no room for your {counted(saved['size'], 'point')}: load them again."
        notices = [Notice(page, lost) for page in PAGES if work.setup(page).shows_own]
    return State(work, MappingProxyType({**blank.places, **places}), tuple(notices))


def record(kind: type[Record], fields: Mapping[str, Any]) -> Record:
    """A frozen dataclass from JSON, which has only lists for its tuples."""
    known = {name: fields[name] for name in signature(kind).parameters if name in fields}
    return kind(**{name: tuple(v) if isinstance(v, list) else v for name, v in known.items()})


def _own(saved: Mapping[str, Any], texts: Mapping[str, str]) -> Own:
    table = unpacked(texts["points"])
    table = table.reshape(-1, len(saved["features"]) + 1)
    points = Points(table[:, :-1], table[:, -1], saved["features"], saved["classes"])
    upload = None
    if fields := saved["upload"]:
        content = base64.b64decode(texts.get("file", ""))
        questions = [record(Question, question) for question in fields["questions"] if content]
        doubts = [record(Doubt, doubt) for doubt in fields.get("doubts", ()) if content]
        upload = record(
            Upload, fields | {"content": content, "questions": questions, "doubts": doubts}
        )
    # A tab that stayed open through an upgrade may hold its unfinished rows in another form.
    rows = (row for row in saved["unfinished"] if "values" in row)
    unfinished = tuple(record(UnfinishedRow, row) for row in rows)
    return Own(
        points, saved["origin"], upload, unfinished, saved["notation"], saved.get("preset", "")
    )
