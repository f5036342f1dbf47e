"""What is said of the convergence proof."""

from perceptron import Separability
from perceptron.theory import Argument
from perceptron_ui.model.runs import Run
from perceptron_ui.model.text import counted, equals, formatted
from perceptron_ui.scenes.wire.payload import Story
from perceptron_ui.scenes.words import endings

TITLE = "Why it stops"
TRY_CLOUDS = "Choose Two clouds, and narrow the margin."
TRY_MARGIN = "Change the margin. How does the limit change?"
PROJECTED_AXES = "along [w*]", "distance from [w*]’s axis"
FIXED_B = Story(
    "The proof does not apply",
    "With [b] fixed, nothing promises an end",
    "<p>The proof needs every weight to be learnt, [b] included, or no [b] at all.</p>"
    "<p>Switch on Learn a bias, under More settings, or set [b] to 0.</p>",
)


def claims(run: Run, best: Separability, is_projected: bool) -> list[Story]:
    """The five steps of the proof: the margin, the radius, the wall, the circle and the cap."""
    remark = ""
    if is_projected:
        absorbed = "Here [w] includes [b], and each [x] a constant 1. " * run.training.fit_bias
        remark = (
            f'<p class="hint">{absorbed}Each point is drawn by how far it lies along [w*], and '
            "how far from that axis. That keeps [γ] and [R] true.</p>"
        )
    margin = Story(
        "Claim 1 of 5",
        "Suppose that some separator clears every point",
        "<p>Take the best one, and call its direction [w*].</p>"
        "<p>No point is nearer to it than the margin "
        f'<span class="guide"><b>[γ] {equals(best.margin)}</b></span>.</p>{remark}',
    )
    radius = Story(
        "Claim 2 of 5",
        "No point is farther from the origin than [R]",
        f'<p>Here <b class="step">[R] {equals(best.radius)}</b>.</p>'
        "<p>So no update, which adds or subtracts [η][x], is longer than [η][R].</p>",
    )
    gains = "<p>Every point lies at least [γ] to its own side, so every step leads along [w*].</p>"
    grows = "<p>An update follows a mistake, so it never points the way [w] already does.</p>"
    meet = (
        "<p>The wall moves like t, the circle only like √t. The room between them must run out.</p>"
    )
    return [
        margin,
        radius,
        Story("Claim 3 of 5", "Each update takes [w] past a moving wall", gains + _wall_claim(run)),
        Story("Claim 4 of 5", "But [w] cannot leave a slower circle", grows + _circle_claim(run)),
        Story("Claim 5 of 5", "So [w] is caught in the cap between them", meet),
    ]


def throughout(run: Run) -> Story:
    angle = (
        '<p class="aside if-w">The cosine between [w] and [w*] is {~cosine}: at least {~floor}.</p>'
    )
    return Story(
        'Update {t}<span class="future"> of {T}</span>',
        "[w] must stay past the wall, and inside the circle",
        _wall_claim(run) + _circle_claim(run) + angle,
    )


def _wall_claim(run: Run) -> str:
    gain = "[γ]" if run.trace.eta == 1 else "[η][γ]"
    return (
        f'<p class="claim guide"><b>[w] gains at least {gain} along [w*], each update.</b></p>'
        "<p>After {t}: <span>[w*]·[w] {=} {~along} ≥ {~wall}</span></p>"
    )


def _circle_claim(run: Run) -> str:
    gain = "[R]²" if run.trace.eta == 1 else "[η]²[R]²"
    return (
        f'<p class="claim step"><b>Its squared length gains at most {gain}.</b></p>'
        "<p>After {t}: <span>‖[w]‖ {=} {~length} ≤ {~circle}</span></p>"
    )


def caption(run: Run, argument: Argument) -> str:
    scale = "" if run.trace.eta == 1 else "[η]"
    wall, circle = f"t{scale}[γ]", f"{scale}[R]√t"
    if run.trace.start.any():
        wall, circle = "The wall", "the circle"
    meeting = equals(argument.most_updates)
    return f'<b class="guide">{wall}</b> meets <b class="step">{circle}</b> at t {meeting}'


def closing(run: Run, bound: float, most_updates: int, try_next: str) -> Story:
    """`most_updates` is the bound, rounded down."""
    at_most = f"{most_updates:,}" if bound < 1e12 else f"about {formatted(bound)}"
    formula = "" if run.trace.start.any() else " = ([R]/[γ])²"
    took = "This run takes" if run.trace.outcome == "converged" else "This run was stopped after"
    return endings.closing_story(
        "Let t go on",
        "The wall overtakes the circle, so the updates must end",
        f"No room is left at t{formula} {equals(bound)}. No order needs more than "
        f"<b>{at_most}</b>. {took} <b>{counted(run.trace.updates, 'update')}</b>.",
        try_next=try_next,
    )


def failed_assumption(run: Run) -> Story:
    finding = endings.why_no_separator(run) if run.best else "Floats cannot tell if there is one."
    return Story(
        "The proof does not apply",
        "Here no separator clears every point" if run.best else "There may be no separator",
        f"<p>The proof assumes a separator [w*] with a margin [γ] &gt; 0.</p><p>{finding}</p>"
        "<p>Without it there is no wall: no direction in which every update must gain. "
        "Nothing limits the number of updates.</p>",
    )
