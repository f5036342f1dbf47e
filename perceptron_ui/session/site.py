"""The static site's host. It runs in the browser, in web/site/worker.js, and once at build time."""

import json
import traceback
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Any

from perceptron_ui.model.state import Notice, State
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
from perceptron_ui.scenes.view import View, view
from perceptron_ui.session.messages import UNCHOSEN, ItemData, SiteReply
from perceptron_ui.session.session import Session, page_at


class Site(Session):
    _last: tuple[State, View] | None = None

    def answer(self, text: str) -> str:
        """To a tab's message, which also says which page it is on. Both are JSON."""
        message = json.loads(text)
        self.receive(message)
        if not self.is_ready:
            return to_json(SiteReply(self.reply(None)))
        shown = self._view(page_at(message["path"]))
        return to_json(SiteReply(self.reply(shown), _all(shown.controls), _all(shown.below)))

    def carry_out(self, event: Mapping[str, Any]) -> None:
        """An event that raised would stop Python, and the tab would repeat it after each reload."""
        before, page = self.state, event["page"]
        try:
            if event["type"] == "Operated":
                self._operate(page, event["name"], event["value"])
            else:
                super().carry_out(event)
            self._view(page)
        except Exception:
            traceback.print_exc()  # to the browser's console
            self.state = before
            self._refuse(page, "it met a fault in this program")

    def _operate(self, page: str, name: str, value: Any) -> None:
        for control in controls_in(self._view(page).controls):
            if control.name == name:
                return self.apply(control.event(tuple(value) if isinstance(value, list) else value))
        return self._refuse(page, "an earlier one took its setting away")

    def _refuse(self, page: str, reason: str) -> None:
        notice = Notice(page, f"That change was refused: {reason}.")
        self.state = replace(self.state, notices=(notice,))

    def _view(self, page: str) -> View:
        if not (
            self._last and self._last[0] is self.state and self._last[1].setup.page.name == page
        ):
            self._last = self.state, view(self.state, page)
        return self._last[1]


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
        case Control(look="select", value=None):
            yield from _as_data(replace(item, value="", choices={"": UNCHOSEN, **item.choices}))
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
