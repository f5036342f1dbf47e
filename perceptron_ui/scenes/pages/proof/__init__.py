"""The convergence proof as a picture: w stays past a moving wall, and inside a slower circle."""

import math
from dataclasses import replace

import numpy as np

from perceptron import Separability
from perceptron.arrays import Floats
from perceptron.theory import Argument, convergence_argument
from perceptron_ui.model.runs import Run
from perceptron_ui.model.setup import Setup
from perceptron_ui.model.text import packed
from perceptron_ui.scenes import shapes
from perceptron_ui.scenes.pages.proof.projection import is_the_plane, proof_figure
from perceptron_ui.scenes.staging import one_run, run_data
from perceptron_ui.scenes.wire.figures import Part
from perceptron_ui.scenes.wire.payload import Card, Scene
from perceptron_ui.scenes.words import endings
from perceptron_ui.scenes.words import proof as words

SHOWN_AFTER = 3  # the claims about w are illustrated after this many updates
ROUNDING_ERROR = 1e-12  # as a share of the numbers that a claim is worked out from

_MARGIN: tuple[Part, ...] = ("points", "best", "separator", "margin")
_RADIUS: tuple[Part, ...] = (*_MARGIN, "radius")
_WALL: tuple[Part, ...] = ("points", "best", "w", "wall")
_CIRCLE: tuple[Part, ...] = (*_WALL, "circle")
WHOLE: tuple[Part, ...] = (*_CIRCLE, "cap", "chart")


def scene(setup: Setup) -> Scene:
    if setup.settings.data == "clouds":
        return proof(setup.run(), words.TRY_MARGIN)
    return proof(setup.run())


def proof(run: Run, try_next: str = words.TRY_CLOUDS) -> Scene:
    if run.has_threshold:
        return replace(one_run(words.TITLE, "", run), before=[Card(words.FIXED_B)])
    if run.best is None or not run.best.separable:
        return _failed_assumption(run)
    argument = convergence_argument(run.trace, run.best)
    return Scene(
        words.TITLE,
        "",
        [replace(run_data(run), parts=WHOLE, steerable=False)],
        before=_claims(run, run.best),
        after=[_closing(run, argument, try_next)],
        throughout=words.throughout(run),
        series={name: packed(values) for name, values in _series(argument).items()},
        figure=proof_figure(run, run.best, argument.most_updates, words.caption(run, argument)),
    )


def most_updates(bound: float) -> int:
    """The bound, rounded down. Rounding error may have put a whole number just below itself."""
    return math.floor(bound * (1 + 1e-9))


def _claims(run: Run, best: Separability) -> list[Card]:
    margin, radius, wall, circle, cap = words.claims(run, best, not is_the_plane(run))
    state = min(SHOWN_AFTER, run.trace.updates)
    return [
        Card(margin, parts=_MARGIN),
        Card(radius, parts=_RADIUS),
        Card(wall, state, _WALL),
        Card(circle, state, _CIRCLE),
        Card(cap, state, WHOLE),
    ]


def _closing(run: Run, argument: Argument, try_next: str) -> Card:
    bound, updates = argument.most_updates, run.trace.updates
    story = words.closing(run, bound, most_updates(bound), try_next)
    offers = endings.more_epochs([run])
    time = (updates, max(bound, updates))
    return Card(story, updates, WHOLE, time=time, outcome="converged", offers=offers)


def _series(argument: Argument) -> dict[str, Floats]:
    """The two sides of each claim, as they really are. A false claim would show as false."""
    circle = np.sqrt(argument.squared_length_ceiling)
    error = ROUNDING_ERROR * circle
    along = _snapped(argument.progress, 0, error)
    cosine = np.where(along == 0, 0, argument.cosine)
    return {
        "along": along,
        "wall": _snapped(_snapped(argument.progress_floor, 0, error), along, error),
        "length": _snapped(np.sqrt(argument.squared_length), circle, error),
        "circle": circle,
        "cosine": cosine,
        "floor": _snapped(argument.cosine_floor, cosine, ROUNDING_ERROR),
    }


def _snapped(values: Floats, targets: Floats | float, error: Floats | float) -> Floats:
    """A value that is within rounding error of its target is taken to equal it."""
    return np.where(np.abs(values - targets) <= error, targets, values)


def _failed_assumption(run: Run) -> Scene:
    story = words.failed_assumption(run)
    shown = one_run(words.TITLE, "", run)
    pane = replace(shown.runs[0], evidence=shapes.why_impossible(run))
    return replace(shown, runs=[pane], before=[Card(story, parts=("points", "evidence"))])
