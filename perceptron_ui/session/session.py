"""Python's copy of one tab's state. It is a cache: the tab can always hand the state back."""

import secrets
from collections import deque
from collections.abc import Mapping
from itertools import count
from threading import Lock
from typing import Any
from weakref import WeakValueDictionary

from perceptron_ui.export.hand_out import hand_out
from perceptron_ui.export.points_file import csv_form
from perceptron_ui.model import events, link_points, links, saved
from perceptron_ui.model.apply import apply
from perceptron_ui.model.own import Own
from perceptron_ui.model.pages import HOME, PAGES, YOUR_POINTS
from perceptron_ui.model.position import Position
from perceptron_ui.model.state import State
from perceptron_ui.scenes.view import View, view
from perceptron_ui.session import items, requests
from perceptron_ui.session.messages import LinkData, Reply, SavedWork, Showing

RECENT_REPLIES = 8

living: WeakValueDictionary[str, "Session"] = WeakValueDictionary()


class Session:
    def __init__(self) -> None:
        self.token = secrets.token_hex(16)
        self.state = State()
        self.is_ready = False  # has the tab handed its state over?
        self._handled = 0
        self._message: Mapping[str, Any] = {"serial": 0}
        self._replies = count()
        self._recent: deque[tuple[int, State, int]] = deque(maxlen=RECENT_REPLIES)
        self.lock = Lock()  # for a host that can be reached by two threads
        living[self.token] = self

    def apply(self, event: events.Event) -> None:
        self.state = apply(self.state, event)

    def receive(self, message: Mapping[str, Any] | None) -> None:
        """The tab repeats each event until it is acknowledged, so that none is ever lost."""
        if not message or message["to"] != self.token:
            return
        if message["serial"] <= self._message["serial"]:  # Streamlit repeats old messages
            return
        self._message = message
        if not self.is_ready:
            self._take_over(message["kept"])
        for path, mine in message["positions"].items():
            position = saved.record(Position, mine["position"])
            self.apply(events.Stepped(page_at(path), mine["cue"], position))
        for event in message["events"]:
            if event["number"] > self._handled:
                self.carry_out({**event, "page": page_at(event["path"])})
                self._handled = event["number"]

    def carry_out(self, event: Mapping[str, Any]) -> None:
        self.apply(requests.event_for(self.state, requests.read(event)))

    def reply(self, shown: View | None) -> Reply:
        if shown is None:
            return Reply(self.token, next(self._replies), self._handled, {}, {})
        setup, own = shown.setup, shown.setup.own
        attachments = saved.attachments(own)
        lacking = [
            attachment
            for attachment in attachments.values()
            if attachment.id not in self._message["holds"]
        ]
        saved_work = SavedWork(
            saved.write(self.state),
            {name: attachment.id for name, attachment in attachments.items()},
            own.points.dimension + 1,
            *csv_form(own.points, self.state.work.settings[YOUR_POINTS].labels),
            untouched=_untouched(self.state),
        )
        is_whole = not setup.shows_own or link_points.fit(own.points)
        link = LinkData(setup.page.path, links.query(setup), links.fragment(setup), is_whole)
        peek = setup.page.has_extras or bool(shown.below)
        showing = Showing(
            shown.scene,
            items.as_data(shown.controls, shown.notation),
            shown.place,
            shown.notices,
            link,
            setup.shows_own,
            peek,
        )
        texts = {attachment.id: attachment.text() for attachment in lacking}
        answers = {int(at): self._file(file) for at, file in self._message["asks"].items()}
        serial = next(self._replies)
        self._recent.append((serial, self.state, self._handled))
        return Reply(self.token, serial, self._handled, texts, answers, saved_work, showing)

    def _file(self, file: Mapping[str, str] | None) -> str:
        """A file that the tab asked for. It names its page, which the visitor may have left."""
        return hand_out(view(self.state, page_at(file["path"])), file["what"]) if file else ""

    def _take_over(self, kept: Mapping[str, Any] | None) -> None:
        if kept:
            # After a reload, the last connection's copy may still be here, with Undo's history.
            # Only the state of the reply that the tab kept will do: a duplicated tab names the
            # session of its original, which may have moved on.
            last = living.get(kept["session"])
            recent = list(last._recent) if last else []
            found = next((reply for reply in recent if reply[0] == kept["serial"]), None)
            if found:
                _, self.state, self._handled = found
            else:
                self.state = saved.read(kept["state"], kept["attachments"])
        self.is_ready = True


def _untouched(state: State) -> dict[str, int]:
    setups = map(state.work.setup, PAGES)
    return {
        setup.page.path: state.places[setup.page.name].cue
        for setup in setups
        if not (setup.settings.chosen or (setup.shows_own and setup.own != Own()))
    }


def page_at(path: str) -> str:
    return path if path in PAGES else HOME
