"""Which sentences are true of each frame.

A story is HTML with {fields} that the browser fills with the frame's numbers; {=} becomes ≈ on
a line where a number had to be rounded. Thousands of updates share a handful of stories.
"""

from enum import IntEnum

import numpy as np

from perceptron import Trace
from perceptron.arrays import Floats, Ints
from perceptron.rule import is_mistake
from perceptron_ui.model.runs import Run
from perceptron_ui.scenes.payload import Story, UpdateStories

WEIGHTS = "w {=} {w}, b {=} {b}"
COUNT = "Misclassified: <b>{wrong}</b> of {n}"


class Turn(IntEnum):
    """What an update does to w. Only one that is not parallel to w can turn it."""

    TURNS = 0
    APPEARS = 1
    GROWS = 2
    SHRINKS = 3
    VANISHES = 4
    FLIPS = 5
    STAYS = 6


def angles(w: Floats, x: Floats) -> Floats:
    """Degrees between rows, accurate even near 0° and 180°; NaN for a zero vector."""
    with np.errstate(all="ignore"):
        u, v = _directions(w), _directions(x)
    apart, together = np.linalg.norm(u - v, axis=1), np.linalg.norm(u + v, axis=1)
    degrees: Floats = np.degrees(2 * np.arctan2(apart, together))
    return degrees


def _directions(vectors: Floats) -> Floats:
    scaled = vectors / np.abs(vectors).max(axis=1, keepdims=True)
    unit: Floats = scaled / np.linalg.norm(scaled, axis=1, keepdims=True)
    return unit


def angles_to_x(trace: Trace) -> Floats:
    """The angle between w and each update's point, before and after, shape (T, 2)."""
    x = trace.problem.points[trace.indices, :-1]
    return np.column_stack((angles(trace.weights[:-1], x), angles(trace.weights[1:], x)))


def turns(trace: Trace, to_x: Floats) -> Ints:
    before, after = trace.weights[:-1], trace.weights[1:]
    step = trace.problem.signed[trace.indices, :-1]
    parallel = (np.minimum(to_x, 180 - to_x) < 1e-10).all(axis=1)
    cases = {
        Turn.STAYS: ~step.any(axis=1),
        Turn.APPEARS: ~before.any(axis=1),
        Turn.VANISHES: ~after.any(axis=1),
        Turn.TURNS: ~parallel,
        Turn.GROWS: (to_x[:, 0] < 90) == (trace.problem.y[trace.indices] > 0),
        Turn.FLIPS: np.ptp(to_x, axis=1) > 90,
    }
    return np.select(list(cases.values()), list(cases), Turn.SHRINKS).astype(np.int64)


def update_stories(run: Run, to_x: Floats) -> tuple[list[UpdateStories], Ints]:
    """The distinct stories, as told and as asked beforehand, and which one each update has."""
    trace = run.trace
    facts = (
        turns(trace, to_x),
        run.points.y[trace.indices],
        np.sign(trace.z_before).astype(int) + 1,
        np.sign(trace.z_after).astype(int) + 1,
        (trace.biases[:-1] == 0).astype(int),
    )
    shape = (len(Turn), 2, 3, 3, 2)
    kinds, which = np.unique(np.ravel_multi_index(facts, shape), return_inverse=True)
    stories = []
    for turn, label, before, after, no_bias in np.transpose(
        np.unravel_index(kinds, shape)
    ).tolist():
        told = _told(run, Turn(turn), label, before - 1, after - 1, bool(no_bias))
        stories.append(UpdateStories(told, _asked(run, label, before - 1)))
    return stories, which


def start_story(run: Run) -> Story:
    trace = run.trace
    if trace.weights[0].any():
        meaning = (
            f"The {run.boundary} is where z = w·x + b is 0. w stands at right angles to it "
            f"and points to the side of {run.class_html(1)}."
        )
    else:
        meaning = f"With w = 0 there is no {run.boundary} yet: z = w·x + b is the same everywhere."
    body = _section("Weights", _weights(run), meaning) + _section("Score", COUNT)
    if trace.updates:
        body += _section("", "Press <b>Next update</b> to learn from one mistake.")
    if run.points.dimension == 2:
        drag = "the tip of w" + (
            " or the line" if run.training.fit_bias and trace.weights[0].any() else ""
        )
        body += f'<p class="hint live-only">Drag {drag} to start elsewhere.</p>'
    return Story(where="Start", title="Before any update", body=body, brief=_brief(run))


def check_stories(run: Run) -> list[list[Story]]:
    """For a point that is visited and found right, by its label and whether z is 0."""
    return [
        [
            Story(
                where="Epoch {epoch} · after {updates}",
                title="Correct: no change",
                body=_check(run, label, 0 if tie else 2 * label - 1)
                + _section("2 · No update", _weights(run), COUNT),
                brief=_lines(
                    _point(run, label), _decision(run, label, 0 if tie else 2 * label - 1)
                ),
            )
            for tie in (False, True)
        ]
        for label in (0, 1)
    ]


def resting_story(run: Run) -> Story:
    """For a run that has ended while the one beside it goes on."""
    verb = {"converged": "Converged", "cycle": "Cycling", "limit": "Stopped"}[run.trace.outcome]
    return Story(title=f"{verb} after {{updates}}", brief=_brief(run))


def _told(run: Run, turn: Turn, label: int, before: int, after: int, no_bias: bool) -> Story:
    sign = "+" if label else "−"
    arithmetic = [
        f'w = <span class="old">{{w0}}</span> <span class="step">{sign} {{eta}}·{{x}}</span> '
        "<span>{=} <b>{w}</b></span>"
    ]
    if run.training.fit_bias:
        arithmetic.append(
            f'b = <span class="old">{{b0}}</span> <span class="step">{sign} {{eta}}</span> '
            "{=} <b>{b}</b>"
        )
    wrong_after = is_mistake(after, 2 * label - 1, run.training.ties)
    result = ("a tie, " if after == 0 else "") + ("still wrong" if wrong_after else "now right")
    changes = [
        f"z: {{z0}} → <b>{{z}}</b>, {result}",
        "Misclassified: {wrong0} → <b>{wrong}</b> of {n}",
    ]
    if turn in (Turn.TURNS, Turn.FLIPS):
        changes.insert(0, "Angle to x: {angle0} → <b>{angle}</b>")
    check = _check(run, label, before)
    if no_bias and before and turn not in (Turn.STAYS, Turn.APPEARS):
        side = "over" if before < 0 else "under"
        check += f'<p class="hint">With b = 0, that is because the angle is {side} 90°.</p>'
    return Story(
        where="Update {t} of {T} · epoch {epoch}",
        title=_title(run, turn, label),
        body=check
        + _section("2 · Update, with η {=} {eta}", *arithmetic)
        + _section("3 · What changed", *changes),
        brief=_brief(run),
    )


def _asked(run: Run, label: int, before: int) -> Story:
    return Story(
        where="Before update {next} of {T} · epoch {epoch}",
        title="Which way will w turn?",
        body=_check(run, label, before)
        + _section("2 · Your turn", _weights(run), "Decide, then press <b>Next update</b>."),
        brief=_lines(_point(run, label), _weights(run)),
    )


def _title(run: Run, turn: Turn, label: int) -> str:
    return {
        Turn.TURNS: "w turns toward x" if label else "w turns away from x",
        Turn.APPEARS: "w sets out toward x" if label else "w sets out away from x",
        Turn.GROWS: "w grows without turning",
        Turn.SHRINKS: "w shrinks without turning",
        Turn.VANISHES: f"w shrinks to 0: no {run.boundary}",
        Turn.FLIPS: "w flips to face x" if label else "w flips away from x",
        Turn.STAYS: "x = 0: only b moves" if run.training.fit_bias else "x = 0: nothing moves",
    }[turn]


def _check(run: Run, label: int, sign: int) -> str:
    return _section("1 · Check row {row}", _point(run, label), _decision(run, label, sign))


def _point(run: Run, label: int) -> str:
    return f'<b class="step">x</b> {{=}} {{x}}, {run.class_html(label)}'


def _decision(run: Run, label: int, sign: int) -> str:
    ties = run.training.ties
    z = ("z = w·x + b" if run.training.fit_bias else "z = w·x") + " {=} {z0}"
    verdict = "<b>wrong</b>" if is_mistake(sign, 2 * label - 1, ties) else "<b>right</b>"
    if sign:
        return f"{z}, so ŷ = {run.symbols[sign > 0]}: {verdict}"
    if run.tie_label is None:
        return f"{z}, a tie, which counts as {verdict}"
    return f"{z}, a tie, so ŷ = {run.symbols[run.tie_label]}: {verdict}"


def _weights(run: Run) -> str:
    return WEIGHTS if run.training.fit_bias else "w {=} {w}, with no bias"


def _brief(run: Run) -> str:
    return _lines(_weights(run), COUNT)


def _section(heading: str, *lines: str) -> str:
    return f'<p class="heading">{heading}</p>{_lines(*lines)}'


def _lines(*lines: str) -> str:
    return "".join(f"<p>{line}</p>" for line in lines)
