"""What opening a link does to the work that is already in the tab."""

from collections.abc import Sequence
from dataclasses import replace

from perceptron_ui.model import history, link_points, links, links_v1
from perceptron_ui.model.draft import Draft
from perceptron_ui.model.events import Opened
from perceptron_ui.model.own import Own
from perceptron_ui.model.position import FIRST_QUESTION, Position
from perceptron_ui.model.settings import OWN, Key
from perceptron_ui.model.state import Change
from perceptron_ui.model.text import counted


def open_link(draft: Draft, event: Opened, past: Sequence[Change]) -> None:
    link, before = links.read(event.page, event.query, event.fragment), draft.setup.settings
    _take_points(draft, link, past)
    draft.choices[draft.page] = dict(link.choices)
    if draft.setup.settings.data == OWN and not len(draft.own.points):
        draft.forget([Key("data")])
        draft.say("There are no points of your own here, so this is other data.")
    if link.old_experiment:
        runs = links_v1.runs_of_experiment(link.old_experiment, draft.setup.points)
        draft.choices[draft.page] = runs | draft.choices[draft.page]

    settings, last = draft.setup.settings, history.latest(past, draft.page)
    is_lost = any(before.value(key) != settings.value(key) for key in before.chosen)
    if is_lost and not (last and last.is_link):  # only warn of settings made by hand
        draft.say("This address took the place of your settings on this page.", undo=True)
    if link.ignored:
        draft.say(f"Ignored in this link: {'; '.join(link.ignored)}.")
    asks = draft.setup.is_exercise and "step" not in link.position
    draft.position = replace(
        FIRST_QUESTION if asks else Position(step=draft.setup.opening_step), **link.position
    )


def _take_points(draft: Draft, link: links.Link, past: Sequence[Change]) -> None:
    mine = draft.own
    theirs = mine if link.points is None else Own.loaded(link.points)
    if link.left_out:
        # The points were too many for the link, but they may be in this tab or its history.
        known = (mine, *(change.before.own for change in reversed(past)))
        found = next((own for own in known if link_points.mark(own.points) == link.left_out), None)
        if not found:
            draft.say("This link’s points were too many to be in it: ask for their file.")
        theirs = found or mine
    if theirs.points != mine.points:
        draft.own = theirs
        if len(mine.points) or mine.unfinished:
            had = counted(len(mine.points), "point")
            draft.say(f"This link’s points took the place of your {had}.", undo=True)
