"""What passes between Python and a tab. web/types.js is generated from these types."""

from collections.abc import Sequence
from dataclasses import dataclass

from perceptron_ui.model.position import Place
from perceptron_ui.model.state import Notice
from perceptron_ui.scenes.wire.inputs import Limits
from perceptron_ui.scenes.wire.payload import Lesson, Scene


@dataclass(frozen=True)
class LinkData:
    path: str
    query: str  # without the position, which the browser adds
    fragment: str
    is_whole: bool  # false if own points were too many for it


@dataclass(frozen=True)
class ItemData:
    """One of scenes/controls.py's items."""

    look: str
    label: str = ""
    name: str = ""
    value: float | str | bool | Sequence[str] | None = None
    choices: Sequence[Sequence[str]] = ()  # each value, and its title
    limits: Limits | None = None
    items: Sequence["ItemData"] = ()


@dataclass(frozen=True)
class Showing:
    scene: Scene | Lesson
    controls: Sequence[ItemData]
    place: Place
    notices: Sequence[Notice]
    link: LinkData
    shows_own: bool
    peek: bool  # leave room to see that more follows below


@dataclass(frozen=True)
class SavedWork:
    """What the tab keeps. `attachments` gives the id of the points and of any file."""

    state: str
    attachments: dict[str, str]
    width: int  # of a row of the points
    heading: str  # of the points as a CSV file
    classes: Sequence[str]  # as that file writes them
    untouched: dict[str, int]  # by path, the cue of each page that still shows its default


@dataclass(frozen=True)
class Reply:
    session: str
    serial: int  # counts this session's replies
    handled: int  # the number of the last event that was carried out
    attachments: dict[str, str]  # by id, the text of those that the tab does not have
    answers: dict[int, str]  # by number, the files that the tab asked for
    saved_work: SavedWork | None = None  # None asks the tab to hand its state over
    showing: Showing | None = None


@dataclass(frozen=True)
class SiteReply:
    reply: Reply
    below: Sequence[ItemData] = ()
