"""What is said of the visitor's own points."""

import re

from perceptron_ui.model.points import MOST_DRAWN
from perceptron_ui.model.runs import Run
from perceptron_ui.model.setup import Setup
from perceptron_ui.model.text import escaped
from perceptron_ui.scenes.wire.payload import Story
from perceptron_ui.scenes.words.endings import closing_story
from perceptron_ui.scenes.words.names import class_html

TITLE = "Your points"


def lead(setup: Setup, file_summary: str) -> str:
    """The summary of a file holds users' own words, between backticks."""
    if file_summary:
        return re.sub("`(.*?)`", r"<bdi>\1</bdi>", escaped(file_summary))
    how = (
        why_not_editable(setup) or "Click to add, drag to move, click a point to flip or delete it."
    )
    return f'<span class="live-only">{how}</span> Play replays the run.'


def try_next(setup: Setup) -> str:
    if why_not_editable(setup):
        return ""
    return "Drag a point toward the other class. Does it take more updates?"


def one_class(run: Run) -> Story:
    label = run.points.y[0]
    return closing_story(
        "One class",
        "There is nothing to separate yet",
        f"Only {class_html(run, label)} so far.",
        try_next=f"Add some points of {class_html(run, 1 - label)}.",
    )


def why_not_editable(setup: Setup) -> str:
    if len(setup.points) > MOST_DRAWN:
        return "These are too many points to edit by hand."
    if setup.dimension != 2:
        return "Only two features make a plane to click on, so edit these in the table."
    if setup.settings.runs[0].standardise:
        return "Switch off Standardise, under More settings, to edit on the plane."
    return ""
