"""The static site's host. It runs in the browser, in web/site/worker.js, and once at build time."""

import json
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Any

from perceptron_ui.model.state import Notice
from perceptron_ui.scenes.controls import (
    Control,
    Group,
    HandOuts,
    Item,
    Note,
    Passage,
    Tabs,
    controls_in,
)
from perceptron_ui.scenes.payload import to_json
from perceptron_ui.scenes.view import view
from perceptron_ui.session.messages import ItemData, SiteReply
from perceptron_ui.session.session import Session, page_at


class Site(Session):
    def answer(self, text: str) -> str:
        """To a tab's message, which also says which page it is on. Both are JSON."""
        message = json.loads(text)
        self.receive(message)
        if not self.is_ready:
            return to_json(SiteReply(self.reply(None)))
        shown = view(self.state, page_at(message["path"]))
        return to_json(SiteReply(self.reply(shown), _all(shown.controls), _all(shown.below)))

    def carry_out(self, event: Mapping[str, Any]) -> None:
        if event["type"] != "Operated":
            return super().carry_out(event)
        page, value = event["page"], event["value"]
        for control in controls_in(view(self.state, page).controls):
            if control.name == event["name"]:
                return self.apply(control.event(tuple(value) if isinstance(value, list) else value))
        late = Notice(page, "That change was refused: an earlier one took its setting away.")
        self.state = replace(self.state, notices=(late,))
        return None


def default(path: str) -> str:
    """What a new tab is told of this page."""
    site = Site()
    blank: dict[str, Any] = {"kept": None, "holds": [], "frames": {}, "events": [], "asks": {}}
    return site.answer(json.dumps({"to": site.token, "serial": 1, "path": path, **blank}))


def _all(items: Iterable[Item]) -> list[ItemData]:
    return [data for item in items for data in _as_data(item)]


def _as_data(item: Item) -> Iterator[ItemData]:
    """Nothing for a slot: what goes there needs pandas."""
    match item:
        case Control(limits=limits):
            bounds = (limits.low, limits.high, limits.step) if limits else ()
            choices = list(item.choices.items())
            yield ItemData(item.look, item.label, item.name, item.value, choices, bounds)
        case Note(text=text):
            yield ItemData("note", text)
        case Passage(title=title, text=text, is_code=is_code):
            yield ItemData("code" if is_code else "prose", title, value=text)
        case Group(look=look, items=items, label=label):
            yield ItemData(look, label, items=_all(items))
        case Tabs(items=sections):
            for label, items in sections.items():
                yield ItemData("tab", label, items=_all(items))
        case HandOuts(labels=labels):
            yield ItemData("hand-outs", choices=list(labels.items()))
