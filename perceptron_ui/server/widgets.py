"""Streamlit's widgets, held to one job: show a value, and report when the visitor changes it.

A browser sends back all its widgets' values with every request, however stale. So whenever the
state moves on without a widget, that widget is replaced by one with a new key, and what the old
one still says reaches nobody. Changes are looked for at the start of a run, and not in callbacks,
which a second quick change can cut off.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import count
from typing import Any

import streamlit as st

from perceptron_ui.model.events import Event
from perceptron_ui.scenes.controls import Control
from perceptron_ui.session.messages import UNCHOSEN

NARROW = 68  # pixels, for fields side by side


@dataclass
class Watched:
    key: str
    look: object  # all that it shows, but for its value
    value: Any  # as it was drawn, or last reported
    event: Callable[[Any], Event | None]


class Widgets:
    def __init__(self, token: str) -> None:
        self._keys = (f"{token[:6]}-{number}" for number in count())
        self._watched: dict[str, Watched] = {}

    def changes(self) -> Iterator[Event]:
        for name, widget in list(self._watched.items()):
            if widget.key not in st.session_state:  # it is no longer on the page
                del self._watched[name]
                continue
            value = st.session_state[widget.key]
            if (value := tuple(value) if isinstance(value, list) else value) != widget.value:
                widget.value = value
                if event := widget.event(value):
                    yield event

    def watches(self, name: str) -> bool:
        return name in self._watched

    def key(self, name: str, look: object, value: Any, event: Callable[[Any], Event | None]) -> str:
        """The key for a widget that must show this."""
        old = self._watched.get(name)
        key = old.key if old and (old.look, old.value) == (look, value) else next(self._keys)
        self._watched[name] = Watched(key, look, value, event)
        return key

    def draw(self, page: str, control: Control, *, narrow: bool = False) -> None:
        label, value, choices, limits = (
            control.label,
            control.value,
            control.choices,
            control.limits,
        )
        key = self.key(f"{page} {control.name}", replace(control, value=None), value, control.event)
        options = list(choices)
        listed: dict[str, Any] = {"options": options, "format_func": choices.get, "key": key}
        index = options.index(value) if value in options else None
        match control.look:
            case "number" | "slider" if limits:
                kind = type(limits.step)
                bounds = kind(limits.low), kind(limits.high), kind(value), limits.step
                if control.look == "slider":
                    st.slider(label, *bounds, key=key)
                else:
                    form = "%g" if kind is float else None
                    st.number_input(
                        label, *bounds, form, key, width=NARROW if narrow else "stretch"
                    )
            case "select":
                hint = UNCHOSEN if value is None else None
                st.selectbox(label, index=index, placeholder=hint, filter_mode=None, **listed)
            case "radio":
                st.radio(label, index=index, **listed)
            case "multiselect":
                st.multiselect(label, default=value, wrap=True, **listed)
            case "toggle":
                st.toggle(label, value, key)
            case "button":
                st.button(label, key, width="stretch")
