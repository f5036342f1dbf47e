"""The visitor's own points: clicked, typed or uploaded."""

import re
from dataclasses import replace

from perceptron_ui.model import history
from perceptron_ui.model.events import StartedFrom
from perceptron_ui.model.pages import YOUR_POINTS
from perceptron_ui.model.points import MOST_DRAWN
from perceptron_ui.model.presets import PRESETS
from perceptron_ui.model.setup import Setup
from perceptron_ui.model.state import State
from perceptron_ui.model.text import escaped
from perceptron_ui.scenes import controls
from perceptron_ui.scenes.endings import closing_story
from perceptron_ui.scenes.packing import one_run
from perceptron_ui.scenes.payload import EditorData, Scene


def sidebar(setup: Setup) -> list[controls.Item]:
    titles = {name: preset.title for name, preset in PRESETS.items()}
    return [
        controls.Control("select", "preset", "Start from", None, StartedFrom, titles),
        controls.Slot("file"),
        controls.HandOuts({"points": "Download the points"}),
        *controls.training(setup),
    ]


def scene(setup: Setup) -> Scene:
    run, y, obstacle = setup.run(), setup.points.y, _why_not_editable(setup)
    how = obstacle or "Click to add, drag to move, click a point to flip or delete it."
    lead = f'<span class="live-only">{how}</span> Play replays the run.'
    if upload := setup.own.upload:
        lead = re.sub("`(.*?)`", r"<b>\1</b>", escaped(upload.summary))
    try_next = "" if obstacle else "Drag a point toward the other class. Does it take more updates?"
    shown = one_run("Your points", lead, run, try_next)
    if y.min() < y.max():
        return shown
    story = closing_story(
        "One class",
        "There is nothing to separate yet",
        f"Only {run.class_html(y[0])} so far.",
        try_next=f"Add some points of {run.class_html(1 - y[0])}.",
    )
    return replace(shown, after=[replace(shown.after[0], story=story, offers=())])


def editor(state: State) -> EditorData:
    return EditorData(
        origin=state.work.own.origin,
        undo=history.latest(state.past, YOUR_POINTS) is not None,
        redo=history.latest(state.future, YOUR_POINTS) is not None,
        editable=not _why_not_editable(state.work.setup(YOUR_POINTS)),
    )


def _why_not_editable(setup: Setup) -> str:
    if setup.dimension != 2:
        return "Only two features make a plane to click on."
    if len(setup.points) > MOST_DRAWN:
        return "These are too many points to edit by hand."
    if setup.settings.runs[0].standardise:
        return "Switch off Standardise, under More settings, to edit."
    return ""
