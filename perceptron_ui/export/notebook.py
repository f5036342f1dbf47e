"""A run, played inline in a notebook."""

import html
from dataclasses import dataclass, replace
from os import PathLike
from pathlib import Path

from perceptron import Check, Trace
from perceptron_ui.export.player import compressed_player_html, player_html
from perceptron_ui.export.still import stills
from perceptron_ui.model.position import END, Place, Position
from perceptron_ui.model.runs import Run, run_like, trained
from perceptron_ui.model.settings import RunSettings, Settings
from perceptron_ui.scenes.pages.notebook.checked import checked
from perceptron_ui.scenes.pages.notebook.excerpt import as_excerpt
from perceptron_ui.scenes.staging import one_run
from perceptron_ui.scenes.wire.payload import Scene
from perceptron_ui.scenes.words import notebook as words
from perceptron_ui.scenes.words.notation import USUAL_NOTATION, in_notation
from perceptron_ui.scenes.words.rule import explained

HEIGHT = 560  # pixels
MOST_BYTES = 990_000  # of one cell's output, so that a notebook stays small enough to hand in

# In a frame of its own, the player takes keys only once it is clicked, and no styles leak.
# A viewer that removes frames, as GitHub does, shows the still that the frame would have hidden.
_CELL = """<iframe title="{title}" class="perceptron-player"
allow="fullscreen *" sandbox="allow-scripts allow-forms allow-downloads"
width="100%" height="{height}" style="border:0" srcdoc="{page}"></iframe>
<div class="perceptron-still">{still}<p>{advice}</p></div>
<style>.perceptron-player + .perceptron-still {{ display: none }}</style>"""


@dataclass(frozen=True, repr=False)
class NotebookOutput:
    """Shows itself in a notebook. It is one HTML page, which needs nothing else."""

    page: str
    summary: str
    cell: str  # the HTML of the output, which may hold fewer updates than the page

    def __repr__(self) -> str:
        return self.summary

    def _repr_html_(self) -> str:
        return self.cell

    def save(self, path: str | PathLike[str]) -> None:
        Path(path).write_text(self.page, encoding="utf-8")


def show(shown: Trace | Check) -> NotebookOutput:
    """Play what `train` or `check` returned. A failed check opens on its first wrong update.

    Raises
    ------
    ValueError
        For anything else, or for data beyond the app's limits.
    """
    if not isinstance(shown, Trace | Check):
        raise ValueError(
            f"show takes what train or check returns, or a Perceptron's trace_, "
            f"not a {type(shown).__name__}"
        )
    run = run_like(_trace_of(shown))
    page = player_html(*_staged(shown, run, words.AT_THE_LIMIT))
    reason = words.cell_is_full(run.trace.updates)
    while True:
        cell = _cell(*_staged(shown, run, reason))
        size = len(cell.encode())
        if size <= MOST_BYTES or not run.trace.updates:
            return NotebookOutput(page, repr(shown), cell)
        fewer = _rounded_down(int(run.trace.updates * MOST_BYTES / size))
        run = trained(run.points, replace(run.training, max_updates=fewer), run.label_style)


def _trace_of(shown: Trace | Check) -> Trace:
    return shown if isinstance(shown, Trace) else shown.trace


def _staged(shown: Trace | Check, run: Run, why_it_is_cut: str) -> tuple[Scene, Place]:
    scene = one_run(words.TITLE, "", run) if isinstance(shown, Trace) else checked(run, shown)
    scene = as_excerpt(scene, run, _trace_of(shown), why_it_is_cut)
    order = RunSettings(order=run.training.order)
    settings = Settings(ties=run.training.ties, labels=run.label_style, runs=(order,))
    scene = in_notation(explained(scene, settings), USUAL_NOTATION)
    return scene, Place(Position(step=scene.guess.step if scene.guess else 0))


def _cell(scene: Scene, place: Place) -> str:
    # A run opens before its first update, where there is often no line, so its still is of the end.
    position = place.position if scene.guess else Position(step=END)
    still = "".join(each.as_image() for each in stills(scene, position))
    page = html.escape(compressed_player_html(scene, place, position))
    heading = f"<p><b>{scene.title}.</b> {scene.lead}</p>"
    return _CELL.format(
        title=words.FRAME_TITLE,
        advice=words.ONLY_A_STILL,
        height=HEIGHT,
        page=page,
        still=heading + still,
    )


def _rounded_down(count: int) -> int:
    """To two significant digits."""
    unit: int = 10 ** max(len(str(count)) - 2, 0)
    return count // unit * unit
