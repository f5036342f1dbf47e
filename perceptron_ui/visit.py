"""One visitor's state on one page: their settings, their points, and the frame to open on."""

import secrets
from collections import ChainMap
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

import streamlit as st

from perceptron_ui import links
from perceptron_ui.fields import FIELDS, TRAINING
from perceptron_ui.workspace import Workspace

END = -1  # as a step: the last one, however many there are

_DEFAULTS = {name: entry.default for name, entry in FIELDS.items()}
_LEAVE_PICKS_VALID = {"labels", "epochs", "picks", "picks2"}


@dataclass
class Session:
    """What all the pages of one browser tab share."""

    workspace: Workspace
    token: str = field(default_factory=secrets.token_hex)
    handled: int = 0  # the number of the stage's last event that was carried out
    visits: dict[str, "Visit"] = field(default_factory=dict)


class Visit(ChainMap[str, Any]):
    """A setting is what the visitor chose, or else what the page assumes, or else the default."""

    def __init__(self, page: str, session: Session) -> None:
        self.chosen: dict[str, Any] = {}
        self.assumed: dict[str, Any] = {}
        super().__init__(self.chosen, self.assumed, _DEFAULTS)
        self.page, self.session, self.workspace = page, session, session.workspace
        self.opening: dict[str, Any] = {}
        self.notices: list[str] = []

    def assume(self, settings: Mapping[str, Any]) -> None:
        self.assumed.update(settings)

    def choose(self, **settings: Any) -> None:
        if not settings.keys() <= _LEAVE_PICKS_VALID:
            self.forget("picks", "picks2")
        self.chosen.update(settings)
        self.opening, self.notices = {}, []

    def forget(self, *names: str) -> None:
        for name in names:
            self.chosen.pop(name, None)

    def forget_picks(self) -> None:
        self.forget("picks", "picks2")
        self.choose()

    def forget_training(self) -> None:
        self.forget(*TRAINING, *(f"{name}2" for name in TRAINING))

    def points_changed(self) -> None:
        """The visitor's own points are different now: show where the new run ends."""
        for visit in self.session.visits.values():
            if visit.page == "points" or visit["data"] == "own":
                visit.forget_picks()
        self.opening = {"step": END}

    def notify(self, message: str) -> None:
        """Say this above the stage until the visitor next changes something."""
        if message not in self.notices:
            self.notices.append(message)

    def widget(self, name: str, value: Any, on_change: Callable[[Any], None]) -> dict[str, Any]:
        """Arguments that make a Streamlit widget show `value` and report changes."""
        key = f"{self.page}-{name}"
        if key not in st.session_state or st.session_state[key] != value:
            st.session_state[key] = value
        return {"key": key, "on_change": lambda: on_change(st.session_state[key])}

    def bound(self, name: str) -> dict[str, Any]:
        """Arguments that tie a Streamlit widget to a setting."""
        return self.widget(name, self[name], lambda value: self.choose(**{name: value}))


def resume(page: str) -> Visit:
    """This page's visit. The address is read once, when the tab first connects."""
    link = links.Link()
    if "session" not in st.session_state:
        link = links.read(page, st.query_params.to_dict())
        st.session_state["session"] = Session(Workspace(link.points))
    session: Session = st.session_state["session"]
    if page not in session.visits:
        visit = session.visits[page] = Visit(page, session)
        visit.chosen.update(link.settings)
        visit.opening = link.frame
        if link.ignored:
            visit.notify(f"Ignored in this link: {'; '.join(link.ignored)}.")
    session.visits[page].assumed.clear()
    return session.visits[page]
