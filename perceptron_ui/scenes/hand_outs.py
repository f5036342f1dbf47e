"""What a page offers to hand out."""

from collections.abc import Sequence

from perceptron_ui.model.pages import HOME, LESSON
from perceptron_ui.model.runs import Run
from perceptron_ui.model.setup import Setup
from perceptron_ui.model.visits import MOST_LISTED
from perceptron_ui.scenes.controls import Group, HandOuts, Item, Note, setting
from perceptron_ui.scenes.words import sidebar


def hand_outs(setup: Setup, runs: Sequence[Run]) -> Group:
    files, more = {"link": "Copy link"}, list[Item]()
    if setup.page.name == LESSON:
        files["lesson"] = "The whole lesson (HTML)"
    if runs:
        files |= {
            "player": "Offline player (HTML)",
            "key": "Answer key (CSV)",
            "key-on-screen": "Show the answer key",
        }
    if runs and can_list_visits(runs):
        more.append(setting(setup, "visits"))
    if has_sheets(setup):
        sheets = HandOuts({"sheets": "Sheets for a class (HTML)", "sheets-key": "Their key (HTML)"})
        more += [setting(setup, "students"), sheets]
    elif setup.is_exercise:
        more.append(Note(sidebar.SHEETS_NEED_PLAIN_POINTS))
    elif setup.page.name == HOME:
        more.append(Note(sidebar.SHEETS_NEED_AN_EXERCISE))
    return Group("fold", [HandOuts(files), *more], "Hand it out")


def has_sheets(setup: Setup) -> bool:
    run = setup.settings.runs[0]
    return setup.is_exercise and run.order in ("cyclic", "restart") and not run.standardise


def can_list_visits(runs: Sequence[Run]) -> bool:
    return all(run.visits and run.visits.counts.sum() <= MOST_LISTED for run in runs)
