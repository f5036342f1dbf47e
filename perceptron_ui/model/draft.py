"""A mutable copy of the visitor's work, which `apply` edits and then turns into the next state."""

from collections.abc import Iterable
from typing import Any

from perceptron_ui.model.pages import PAGES
from perceptron_ui.model.position import Position
from perceptron_ui.model.settings import SETTINGS, Key
from perceptron_ui.model.setup import Setup, set_up
from perceptron_ui.model.state import Notice, Work


class Draft:
    def __init__(self, work: Work, page: str) -> None:
        self.page = page
        self.own = work.own
        self.choices = {name: settings.choices for name, settings in work.settings.items()}
        self.notices: list[Notice] = []
        # An event may also move its page, to a step or to an exact position.
        self.step: int | None = None
        self.position: Position | None = None

    @property
    def setup(self) -> Setup:
        return set_up(PAGES[self.page], self.choices[self.page], self.own)

    @property
    def work(self) -> Work:
        return Work.of(self.own, self.choices)

    def choose(self, run: int = 0, **values: Any) -> None:
        for name, value in values.items():
            if Key(name, run) not in PAGES[self.page].keys:
                raise ValueError(f"{name} is not a setting of this page")
            try:
                self.choices[self.page][Key(name, run)] = SETTINGS[name].validated(value)
            except ValueError as reason:
                raise ValueError(f"the new “{SETTINGS[name].label}” is {reason}") from None

    def type_start(self, run: int, w: Iterable[float], b: float) -> None:
        """The kind of start, w and b are chosen together, so no default can later change one."""
        self.choose(run, start="typed", w=tuple(w), b=b)

    def forget(self, keys: Iterable[Key], page: str | None = None) -> None:
        for key in keys:
            self.choices[page or self.page].pop(key, None)

    def say(self, text: str, *, undo: bool = False, button: str = "") -> None:
        self.notices.append(Notice(self.page, text, undo, button))
