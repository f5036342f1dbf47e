"""The visitor's own points: clicked, typed, pasted or uploaded."""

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
from perceptron_ui.scenes import controls
from perceptron_ui.scenes.pages.your_points import uploads
from perceptron_ui.scenes.staging import one_run
from perceptron_ui.scenes.wire.figures import EditorData
from perceptron_ui.scenes.wire.inputs import Limits
from perceptron_ui.scenes.wire.payload import Scene
from perceptron_ui.scenes.words import your_points as words
from perceptron_ui.scenes.words.notices import rows_left_out
from perceptron_ui.scenes.words.sidebar import file_summary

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
    run, y = setup.run(), setup.points.y
    lead = words.lead(setup, file_summary(setup.own))
    shown = one_run(words.TITLE, lead, run, words.try_next(setup))
    if y.min() < y.max():
        return shown
    story = words.one_class(run)
    return replace(shown, after=[replace(shown.after[0], story=story, offers=())])


def notices(setup: Setup) -> list[Notice]:
    """Unreadable rows of the table are reported on every page that learns from these points."""
    slips = [row for row in setup.own.unfinished if row.is_slip]
    if not (slips and setup.shows_own):
        return []
    return [Notice(setup.page.name, rows_left_out(slips))]


def editor(state: State) -> EditorData:
    setup, own = state.work.setup(YOUR_POINTS), state.work.own
    return EditorData(
        origin=own.origin,
        undo=history.latest(state.past, YOUR_POINTS) is not None,
        redo=history.latest(state.future, YOUR_POINTS) is not None,
        editable=not words.why_not_editable(setup),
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
