"""The convergence proof as a picture: a wall that gains on a circle, with w caught between."""

import math
from dataclasses import replace

import numpy as np

from perceptron import Separability
from perceptron.arrays import Floats
from perceptron.theory import Argument, convergence_argument
from perceptron_ui.model.runs import Run
from perceptron_ui.model.setup import Setup
from perceptron_ui.model.text import counted, number, packed
from perceptron_ui.scenes import shapes
from perceptron_ui.scenes.pages.proof.projection import is_the_plane, proof_figure
from perceptron_ui.scenes.staging import one_run, run_data
from perceptron_ui.scenes.wire.figures import Part
from perceptron_ui.scenes.wire.payload import Card, Scene, Story
from perceptron_ui.scenes.words import endings
from perceptron_ui.scenes.words.narration import equals

TITLE = "Why it stops"
SHOWN_AFTER = 3  # updates: enough for the claims to have something to hold of
ROUNDING_ERROR = 1e-12  # as a share of the numbers that a claim is worked out from

_MARGIN: tuple[Part, ...] = ("points", "best", "separator", "margin")
_RADIUS: tuple[Part, ...] = (*_MARGIN, "radius")
_WALL: tuple[Part, ...] = ("points", "best", "w", "wall")
_CIRCLE: tuple[Part, ...] = (*_WALL, "circle")
WHOLE: tuple[Part, ...] = (*_CIRCLE, "cap", "chart")

_FIXED_B = Card(
    Story(
        "The proof does not apply",
        "With b fixed, nothing promises an end",
        "<p>The proof needs every weight to be learnt, b included, or no b at all.</p>"
        "<p>Switch on Learn a bias, under More settings, or set b to 0.</p>",
    )
)


def scene(setup: Setup) -> Scene:
    if setup.settings.data == "clouds":
        return proof(setup.run(), "Change the margin. How does the limit change?")
    return proof(setup.run())


def proof(run: Run, try_next: str = "Choose Two clouds, and narrow the margin.") -> Scene:
    if run.has_threshold:
        return replace(one_run(TITLE, "", run), before=[_FIXED_B])
    if run.best is None or not run.best.separable:
        return _failed_assumption(run)
    argument = convergence_argument(run.trace, run.best)
    wall, circle = _wall_claim(run), _circle_claim(run)
    angle = '<p class="aside if-w">The angle’s cosine, {~cosine}, has a floor: {~floor}.</p>'
    throughout = Story(
        'Update {t}<span class="future"> of {T}</span>',
        "w must stay past the wall, and inside the circle",
        wall + circle + angle,
    )
    return Scene(
        TITLE,
        "",
        [replace(run_data(run), parts=WHOLE, steerable=False)],
        before=_claims(run, run.best, wall, circle),
        after=[_closing(run, argument, try_next)],
        throughout=throughout,
        series={name: packed(values) for name, values in _series(argument).items()},
        figure=proof_figure(run, run.best, argument.most_updates, _caption(run, argument)),
    )


def most_updates(bound: float) -> int:
    """A bound that is a whole number may come out a hair below it."""
    return math.floor(bound * (1 + 1e-9))


def _claims(run: Run, best: Separability, wall: str, circle: str) -> list[Card]:
    remark = ""
    if not is_the_plane(run):
        absorbed = "Here w includes b, and each x a constant 1. " * run.training.fit_bias
        remark = (
            f'<p class="hint">{absorbed}Each point is drawn by how far it lies along w*, and how '
            "far from that axis. That keeps γ and R true.</p>"
        )
    margin = Story(
        "Claim 1 of 5",
        "Suppose that some separator clears every point",
        "<p>Take the best one, and call its direction w*.</p><p>No point is nearer to it than the "
        f'margin <span class="guide"><b>γ {equals(best.margin)}</b></span>.</p>{remark}',
    )
    radius = Story(
        "Claim 2 of 5",
        "No point is farther from the origin than R",
        f'<p>Here <b class="step">R {equals(best.radius)}</b>.</p>'
        "<p>So no update, which adds or subtracts ηx, is longer than ηR.</p>",
    )
    gains = "<p>Every point lies at least γ to its own side, so every step leads along w*.</p>"
    grows = "<p>An update follows a mistake, so it never points the way w already does.</p>"
    meet = (
        "<p>The wall moves like t, the circle only like √t. The room between them must run out.</p>"
    )
    state = min(SHOWN_AFTER, run.trace.updates)
    return [
        Card(margin, parts=_MARGIN),
        Card(radius, parts=_RADIUS),
        Card(
            Story("Claim 3 of 5", "Each update takes w past a moving wall", gains + wall),
            state,
            _WALL,
        ),
        Card(
            Story("Claim 4 of 5", "But w cannot leave a slower circle", grows + circle),
            state,
            _CIRCLE,
        ),
        Card(Story("Claim 5 of 5", "So w is caught in the cap between them", meet), state, WHOLE),
    ]


def _wall_claim(run: Run) -> str:
    gain = "γ" if run.trace.eta == 1 else "ηγ"
    return (
        f'<p class="claim guide"><b>w gains at least {gain} along w*, each update.</b></p>'
        "<p>After {t}: <span>w*·w {=} {~along} ≥ {~wall}</span></p>"
    )


def _circle_claim(run: Run) -> str:
    gain = "R²" if run.trace.eta == 1 else "η²R²"
    return (
        f'<p class="claim step"><b>Its squared length gains at most {gain}.</b></p>'
        "<p>After {t}: <span>‖w‖ {=} {~length} ≤ {~circle}</span></p>"
    )


def _caption(run: Run, argument: Argument) -> str:
    scale = "" if run.trace.eta == 1 else "η"
    wall, circle = f"t{scale}γ", f"{scale}R√t"
    if run.trace.start.any():
        wall, circle = "The wall", "the circle"
    meeting = equals(argument.most_updates, 6)
    return f'<b class="guide">{wall}</b> meets <b class="step">{circle}</b> at t {meeting}'


def _closing(run: Run, argument: Argument, try_next: str) -> Card:
    bound, updates = argument.most_updates, run.trace.updates
    at_most = f"{most_updates(bound):,}" if bound < 1e12 else f"about {number(bound)}"
    formula = "" if run.trace.start.any() else " = (R/γ)²"
    took = "This run takes" if run.trace.outcome == "converged" else "This run was stopped after"
    story = endings.closing_story(
        "Let t go on",
        "The wall overtakes the circle, so the updates must end",
        f"The cap closes at t{formula} {equals(bound, 6)}. No order needs more than "
        f"<b>{at_most}</b>. {took} <b>{counted(updates, 'update')}</b>.",
        try_next=try_next,
    )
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
    finding = endings.why_no_separator(run) if run.best else "Floats cannot tell if there is one."
    story = Story(
        "The proof does not apply",
        "Here no separator clears every point" if run.best else "There may be no separator",
        f"<p>The proof assumes a separator w* with a margin γ &gt; 0.</p><p>{finding}</p>"
        "<p>Without it there is no wall: no direction in which every update must gain. "
        "Nothing limits the number of updates.</p>",
    )
    shown = one_run(TITLE, "", run)
    pane = replace(shown.runs[0], evidence=shapes.why_impossible(run))
    return replace(shown, runs=[pane], before=[Card(story, parts=("points", "evidence"))])
