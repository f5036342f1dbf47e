"""A run, played inline in a notebook."""

import html
from dataclasses import dataclass
from os import PathLike
from pathlib import Path

from perceptron import Check, Trace
from perceptron_ui.export.player import player_html
from perceptron_ui.model.frame import Frame, Place
from perceptron_ui.model.runs import run_like
from perceptron_ui.model.settings import RunSettings, Settings
from perceptron_ui.scenes.checked import checked
from perceptron_ui.scenes.packing import one_run
from perceptron_ui.scenes.rule import explained

HEIGHT = 560  # pixels


@dataclass(frozen=True, repr=False)
class Player:
    """Shows itself in a notebook. It is one HTML page, which needs nothing else."""

    page: str
    summary: str

    def __repr__(self) -> str:
        return self.summary

    def _repr_html_(self) -> str:
        # In a frame of its own, it takes keys only once it is clicked, and no styles leak.
        return (
            f'<iframe title="The perceptron, one update at a time" allow="fullscreen *" '
            f'sandbox="allow-scripts allow-forms allow-downloads" width="100%" height="{HEIGHT}" '
            f'style="border:0" srcdoc="{html.escape(self.page)}"></iframe>'
        )

    def save(self, path: str | PathLike[str]) -> None:
        Path(path).write_text(self.page, encoding="utf-8")


def show(shown: Trace | Check) -> Player:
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
    run = run_like(shown if isinstance(shown, Trace) else shown.trace)
    scene = one_run("The perceptron", "", run) if isinstance(shown, Trace) else checked(run, shown)
    order = RunSettings(order=run.training.order)
    settings = Settings(ties=run.training.ties, labels=run.notation, runs=(order,))
    place = Place(Frame(step=scene.guess.step if scene.guess else 0))
    return Player(player_html(explained(scene, settings), place), repr(shown))
