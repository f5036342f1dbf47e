"""The visitor's own points: clicked, typed, pasted or uploaded."""

import re
from dataclasses import replace

from perceptron_ui.model import history, table
from perceptron_ui.model.changes import APPEND
from perceptron_ui.model.events import Appended, StartedFrom
from perceptron_ui.model.own import MOST_BYTES
from perceptron_ui.model.pages import YOUR_POINTS
from perceptron_ui.model.points import LARGEST, MOST_DRAWN
from perceptron_ui.model.presets import PRESETS
from perceptron_ui.model.setup import Setup
from perceptron_ui.model.state import Notice, State
from perceptron_ui.model.text import escaped
from perceptron_ui.scenes import controls
from perceptron_ui.scenes.pages.your_points import uploads
from perceptron_ui.scenes.staging import one_run
from perceptron_ui.scenes.wire.figures import EditorData
from perceptron_ui.scenes.wire.inputs import Limits
from perceptron_ui.scenes.wire.payload import Scene, Story
from perceptron_ui.scenes.words.endings import closing_story

# Only the notice about a paste offers this.
APPEND_BUTTON = controls.Control("button", APPEND, APPEND, False, lambda _: Appended())


def sidebar(state: State) -> list[controls.Item]:
    return [
        *_sources(state),
        controls.HandOuts({"points": "Download the points"}),
        *controls.training(state.work.setup(YOUR_POINTS)),
    ]


def _sources(state: State) -> list[controls.Item]:
    titles = {name: preset.title for name, preset in PRESETS.items()}
    own = state.work.own
    chosen = own.preset if own.points.digest == own.origin else ""
    presets = controls.Control("select", "preset", "Start from", chosen, StartedFrom, titles)
    return [presets, *uploads.sidebar(state)]


def scene(setup: Setup) -> Scene:
    run, y, obstacle = setup.run(), setup.points.y, _why_not_editable(setup)
    how = obstacle or "Click to add, drag to move, click a point to flip or delete it."
    lead = f'<span class="live-only">{how}</span> Play replays the run.'
    if summary := uploads.summary(setup.own):
        lead = re.sub("`(.*?)`", r"<bdi>\1</bdi>", escaped(summary))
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


def notices(setup: Setup) -> list[Notice]:
    """On every page that learns from these points, and for as long as the row stays so."""
    slips = [row for row in setup.own.unfinished if row.is_slip]
    if not (slips and setup.shows_own):
        return []
    which = (
        "One row of your table is" if len(slips) == 1 else f"{len(slips):,} rows of your table are"
    )
    why = slips[0].problem if len(slips) == 1 else f"in the first, {slips[0].problem}"
    return [Notice(setup.page.name, f"{which} left out: {why}.")]


def how_to_begin(setup: Setup) -> Story:
    pasting = "<p>You can also paste rows from a spreadsheet, anywhere on this page.</p>"
    if setup.dimension != 2:
        return Story("No points yet", "Type each point into the table", pasting)
    clicking = (
        "<p>Place a few points of one class. Then switch class above the plane, and place some "
        'of the other.</p><p class="heading"></p>'
    )
    return Story("No points yet", "Click to add a point, or type it", clicking + pasting)


def editor(state: State) -> EditorData:
    setup, own = state.work.setup(YOUR_POINTS), state.work.own
    return EditorData(
        origin=own.origin,
        undo=history.latest(state.past, YOUR_POINTS) is not None,
        redo=history.latest(state.future, YOUR_POINTS) is not None,
        editable=not _why_not_editable(setup),
        typeable=len(own.points) <= MOST_DRAWN,
        most_rows=MOST_DRAWN,
        features=own.points.features,
        classes=own.points.written_classes(setup.settings.labels),
        are_named=bool(own.points.classes),
        unfinished=table.placed(own),
        limits=Limits(-LARGEST, LARGEST, is_whole=False, step=1),
        most_bytes=MOST_BYTES,
        reloaders=[APPEND, *(control.name for control in controls.controls_in(_sources(state)))],
    )


def _why_not_editable(setup: Setup) -> str:
    if len(setup.points) > MOST_DRAWN:
        return "These are too many points to edit by hand."
    if setup.dimension != 2:
        return "Only two features make a plane to click on, so edit these in the table."
    if setup.settings.runs[0].standardise:
        return "Switch off Standardise, under More settings, to edit on the plane."
    return ""
