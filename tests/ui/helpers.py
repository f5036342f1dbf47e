"""A visitor with no browser and no server: the model, worked through the controls that it shows."""

import base64
import re
from urllib.parse import urlsplit

import numpy as np

from perceptron_ui.model import events, links
from perceptron_ui.model.apply import apply
from perceptron_ui.model.pages import HOME
from perceptron_ui.model.position import END
from perceptron_ui.model.state import State
from perceptron_ui.scenes.controls import controls_in
from perceptron_ui.scenes.view import view
from perceptron_ui.session import requests


class Visitor:
    def __init__(self, link="/"):
        self.state = State()
        self.open(link)

    def do(self, *happenings):
        for event in happenings:
            self.state = apply(self.state, requests.event_for(self.state, event))
        return self

    def go(self, page):
        self.page = page
        return self

    def open(self, link):
        address = urlsplit(link)
        self.go(address.path.strip("/") or HOME)
        return self.do(events.Opened(self.page, address.query, address.fragment))

    def choose(self, **values):
        """By the controls' names, with B_ for run B's and w_0 for the first weight."""
        for name, value in values.items():
            self.do(self.controls[name.replace("B_", "B.").replace("_", "-")].event(value))
        return self

    def place(self, *point, gesture=None):
        return self.do(events.Edited(0, None, point, gesture))

    def type(self, *rows):
        """New rows of the table, each as its cells with spaces between, and _ for an empty one."""
        for row in rows:
            *values, label = row.replace("_", "").split(" ")
            self.place(*(float(value) if value else None for value in values), label)
        return self

    def upload(self, text, name="file.csv"):
        content = text.encode() if isinstance(text, str) else text
        return self.do(requests.SentFile(name, len(content), base64.b64encode(content).decode()))

    def paste(self, text):
        return self.upload(text, name="")

    def correct(self, **answers):
        return self.do(*(events.Answered(*answer) for answer in answers.items()))

    def press(self, name):
        return self.do(requests.Operated(self.page, name, True))

    def undo(self):
        return self.do(events.Undone(self.page))

    def redo(self):
        return self.do(events.Redone(self.page))

    @property
    def view(self):
        return view(self.state, self.page)

    @property
    def setup(self):
        return self.state.work.setup(self.page)

    @property
    def points(self):
        return self.setup.points

    @property
    def run(self):
        return self.view.runs[0]

    @property
    def controls(self):
        return {control.name: control for control in controls_in(self.view.controls)}

    @property
    def notices(self):
        return " ".join(notice.text for notice in self.view.notices)

    @property
    def step(self):
        step = self.view.place.position.step
        last = max((run.trace.updates for run in self.view.runs), default=0)
        return last if step == END else min(step, last)

    @property
    def link(self):
        setup = self.setup
        link = f"/{setup.page.path}?{links.query(setup)}&step={self.step}#{links.fragment(setup)}"
        return link.removesuffix("#")


def without_terms(html):
    """The same HTML, without the tags that mark its terms."""
    return re.sub("</?dfn.*?>", "", html)


def unpacked(text, dtype="<i4"):
    return np.frombuffer(base64.b64decode(text), dtype)
