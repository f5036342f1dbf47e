"""Links: a page's settings in the query, and own points after the #. See docs/formats.md.

A browser never sends what follows the #, so the points are in no request and no log.
"""

import re
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import parse_qsl, urlencode

from perceptron_ui.model import link_points, links_v1
from perceptron_ui.model.pages import PAGES, YOUR_POINTS
from perceptron_ui.model.points import Points
from perceptron_ui.model.position import POSITION
from perceptron_ui.model.settings import SETTINGS, Key, Values
from perceptron_ui.model.setup import Setup
from perceptron_ui.model.text import quoted

VERSION = "2"
MOST_REPORTED = 8
# Mail, social sites and Streamlit's embedding add these to links. They are ignored silently.
_FOREIGN = re.compile(r"utm_\w+|\w*clid|mc_[ce]id|igshi?d?|_ga|_gl|ref|embed(_options)?")


@dataclass
class Link:
    choices: dict[Key, Any] = field(default_factory=dict)
    position: dict[str, Any] = field(default_factory=dict)
    points: Points | None = None
    left_out: str = ""  # see link_points.mark
    old_experiment: str = ""  # see links_v1.py
    ignored: list[str] = field(default_factory=list)


def name_of(key: Key) -> str:
    """A setting's name in a link. Those of run B, which may be the kept run, begin with `B.`."""
    return f"B.{key.name}" if key.run else key.name.replace("kept_", "B.")


def query(setup: Setup) -> str:
    """The settings that differ from the page's defaults. The browser adds the position."""
    choices = setup.settings.choices
    if setup.page.name == YOUR_POINTS and setup.own.label_style != "01":
        choices[Key("labels")] = setup.settings.labels
    return write_choices(setup.page.name, choices)


def fragment(setup: Setup) -> str:
    return link_points.write(setup.own.points) if setup.shows_own else ""


def write_choices(page: str, choices: Values) -> str:
    keys = (key for key in PAGES[page].keys if key in choices)
    values = {name_of(key): SETTINGS[key.name].write(choices[key]) for key in keys}
    return urlencode({"v": VERSION, **values}, safe=",")


def read(page: str, query: str, fragment: str = "") -> Link:
    """Every valid parameter of the link, and for each of the others a reason in `ignored`."""
    link = Link()
    parts = dict(parse_qsl(query, keep_blank_values=True))
    parts = {name: text for name, text in parts.items() if not _FOREIGN.fullmatch(name)}
    version = parts.pop("v", "1" if parts else VERSION)
    if version == "1":
        parts, link.old_experiment = links_v1.migrated(page, parts, link.ignored)
    elif version != VERSION:
        link.ignored.append(f"its version {quoted(version)} (read as version {VERSION})")

    of_points = {name: parts.pop(name) for name in link_points.NAMES if name in parts}
    of_points |= dict(parse_qsl(fragment))
    link.points = link_points.read(of_points, link.ignored)
    link.left_out = of_points.get("left_out", "")
    keys = {name_of(key): key for key in PAGES[page].keys}
    for name, text in parts.items():
        try:
            if name in POSITION:
                link.position[name] = POSITION[name].read(text)
            elif name in keys:
                link.choices[keys[name]] = SETTINGS[keys[name].name].read(text)
            else:
                raise ValueError("not a setting of this page")
        except ValueError as reason:
            link.ignored.append(f"{quoted(f'{name}={text}')} ({reason})")
    for key in list(link.choices):
        if key.name in ("w", "b"):
            link.choices.setdefault(Key("start", key.run), "typed")
    if len(link.ignored) > MOST_REPORTED:
        link.ignored[MOST_REPORTED:] = [f"{len(link.ignored) - MOST_REPORTED:,} more"]
    return link
