"""The sidebar and the words of the page for one's own points."""

import streamlit as st

from perceptron_ui import links, upload
from perceptron_ui.endings import Ending
from perceptron_ui.files.classes import to_csv
from perceptron_ui.narration import Story
from perceptron_ui.points import MOST_DRAWN
from perceptron_ui.presets import PRESETS
from perceptron_ui.runs import run_of
from perceptron_ui.scene import Pane, Scene, blank_run_json
from perceptron_ui.sharing import download
from perceptron_ui.visit import Visit

_FIRST_STEPS = Story(
    where="No points yet",
    title="Click to add a point",
    body=(
        '<p class="heading"></p><p>Place a few points of one class. Then switch class above the '
        "plane, or press <b>C</b>, and place some of the other.</p>"
        '<p class="heading"></p><p>You can also type them into the table below, start from a '
        "preset, or upload a file.</p>"
    ),
    brief="",
)


def sources(visit: Visit) -> None:
    """Presets and files."""

    def load(name: str | None) -> None:
        if name is not None:
            visit.forget_training()
            visit.choose(**PRESETS[name].settings)
            visit.workspace.load(PRESETS[name].make(visit))
            visit.points_changed()
            upload.forget_file()

    st.selectbox(
        "Start from",
        list(PRESETS),
        index=None,
        format_func=lambda name: PRESETS[name].title,
        placeholder="A preset",
        filter_mode=None,
        **visit.widget("preset", None, load),
    )
    upload.file_chooser(visit)


def saving(visit: Visit) -> None:
    points, notation = visit.workspace.points, visit["labels"]
    if len(points):
        download("Download the points", "points.csv", lambda: to_csv(points, notation))


def _why_not_editable(visit: Visit) -> str:
    points = visit.workspace.points
    if points.dimension != 2:
        return "Only two features make a plane to click on."
    if len(points) > MOST_DRAWN:
        return "These are too many points to edit by hand."
    return "Switch off Standardise, under More settings, to edit." if visit["standardise"] else ""


def scene(visit: Visit) -> Scene:
    workspace, points = visit.workspace, visit.workspace.points
    obstacle = _why_not_editable(visit)
    editor = {
        "view": workspace.loads,
        "undo": workspace.can_undo,
        "redo": workspace.can_redo,
        "editable": not obstacle,
    }
    how = obstacle or "Click to add, drag to move, click a point to flip or delete it."
    if not links.holds(points):
        how += " <b>The points are too many for the address: download before reloading.</b>"
    lead = f'<span class="live-only">{how}</span> Play replays the run.'
    if not len(points):
        blank = blank_run_json(points, visit["labels"], _FIRST_STEPS)
        return Scene("Your points", lead, [], editor=editor, blank=blank)
    run, words = run_of(visit, points), {}
    if points.y.min() == points.y.max():
        present = int(points.y[0])
        html = (
            f"Only {run.class_html(present)} so far, so there is nothing to separate. "
            f"Add some points of {run.class_html(1 - present)}."
        )
        words["ending"] = Ending(kind="unfinished", html=html)
    return Scene("Your points", lead, [Pane(run, instead=words)], editor=editor)
