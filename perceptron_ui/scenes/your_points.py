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
from perceptron_ui.scenes.packing import run_data
from perceptron_ui.scenes.payload import EditorData, Ending, Scene


def sidebar(setup: Setup) -> list[controls.Item]:
    titles = {name: preset.title for name, preset in PRESETS.items()}
    return [
        controls.Control("select", "preset", "Start from", None, StartedFrom, titles),
        controls.Slot("file"),
        controls.Slot("download points"),
        *controls.training(setup),
    ]


def scene(setup: Setup) -> Scene:
    run, y = setup.run(), setup.points.y
    pane = run_data(run)
    if y.min() == y.max():
        html = (
            f"Only {run.class_html(y[0])} so far, so there is nothing to separate. "
            f"Add some points of {run.class_html(1 - y[0])}."
        )
        pane = replace(pane, ending=Ending("unfinished", html))
    how = (
        _why_not_editable(setup)
        or "Click to add, drag to move, click a point to flip or delete it."
    )
    lead = f'<span class="live-only">{how}</span> Play replays the run.'
    if upload := setup.own.upload:
        lead = re.sub("`(.*?)`", r"<b>\1</b>", escaped(upload.summary))
    return Scene("Your points", lead, [pane])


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
