"""Which sentences are true of each frame.

A story is HTML with {fields} that the browser fills with the frame's numbers; {=} becomes ≈
beside a number that had to be rounded. So thousands of updates can share a handful of stories.
notation.py explains the fields in square brackets.
"""

from collections.abc import Sequence

import numpy as np

from perceptron.arrays import Floats, Ints
from perceptron.rule import is_mistake
from perceptron_ui.model.runs import Run
from perceptron_ui.scenes.measures import Effect, effects
from perceptron_ui.scenes.wire.payload import Story, UpdateStories
from perceptron_ui.scenes.words.names import boundary, class_html, symbol_html

WEIGHTS = "[w] {=} {w}, [b] {=} {b}"
COUNT = "Misclassified: <b>{wrong}</b> of {n}"


def update_stories(run: Run, to_x: Floats) -> tuple[list[UpdateStories], Ints]:
    """The distinct stories, and the index of each update's story among them."""
    trace = run.trace
    facts = (
        effects(trace, to_x),
        run.points.y[trace.indices],
        np.sign(trace.z_before).astype(int) + 1,
        np.sign(trace.z_after).astype(int) + 1,
        (np.diff(trace.misclassified) > 0).astype(int),
    )
    shape = (len(Effect), 2, 3, 3, 2)
    kinds, which = np.unique(np.ravel_multi_index(facts, shape), return_inverse=True)
    stories = []
    for effect, label, before, after, is_worse in np.transpose(
        np.unravel_index(kinds, shape)
    ).tolist():
        told = _told(run, Effect(effect), label, before - 1, after - 1, bool(is_worse))
        stories.append(UpdateStories(told, _asked(run, Effect(effect), label, before - 1)))
    return stories, which


def start_story(run: Run) -> Story:
    if run.trace.weights[0].any():
        meaning = f"[w] points to the side that it predicts as {class_html(run, 1)}."
    else:
        meaning = f"With [w] = 0 there is no {boundary(run)} yet."
    goal = (
        f"A perceptron looks for a {boundary(run)} with all of {class_html(run, 1)} on one side, "
        f"and all of {class_html(run, 0)} on the other. It learns only from its mistakes."
    )
    body = _lines(goal) + _section("It starts from", weights_line(run), meaning, COUNT)
    if run.points.dimension == 2:
        drag = "the tip of [w]" + " or the line" * run.has_b
        if not run.trace.weights[0].any():
            drag = "[w] out from the origin"
        body += f'<p class="hint live-only">Drag {drag} to start elsewhere.</p>'
    title = f"The goal: a {boundary(run)} between the two classes"
    return Story("Start", title, body, _brief(run), line="each")


def visit_stories(run: Run) -> list[list[Story]]:
    """For a point that is visited and found right, by its label and whether z is 0."""
    return [
        [
            Story(
                where="After {updates}" + _epoch(run),
                title="Correct: no change",
                body=_visit(run, label, sign) + _aside(COUNT),
                brief=_lines(_point(run, label), _decision(run, label, sign)),
                line="test",
            )
            for sign in (2 * label - 1, 0)
        ]
        for label in (0, 1)
    ]


def resting_story(run: Run) -> Story:
    """For a run that has ended while the one beside it goes on."""
    verb = {"converged": "Converged", "cycle": "Cycling", "limit": "Stopped"}[run.trace.outcome]
    return Story(title=f"{verb} after {{updates}}", brief=_brief(run))


def progress(runs: Sequence[Run]) -> str:
    """Runs on one timeline count up to the longest run. {T} would be the length of just one."""
    if any(run.never_ends for run in runs):
        return "Update {t}"
    steps = max(run.trace.updates for run in runs)
    return f'Update {{t}}<span class="future"> of {steps:,}</span>'


def _told(run: Run, effect: Effect, label: int, before: int, after: int, is_worse: bool) -> Story:
    sign, verb = ("+", "add") if label else ("−", "subtract")
    arithmetic = [
        f"{'[y] − [ŷ]' if run.label_style == '01' else '[y]'} = {sign}1, so "
        f'<b class="step">{verb} [η][x]</b>, with [η] {{=}} {{eta}}:',
        f'[w] {{=}} <span class="old">{{w0}}</span> <span class="step">{sign} {{eta}}·{{x}}</span> '
        "<span>{=} <b>{w}</b></span>",
    ]
    if run.training.fit_bias:
        arithmetic.append(
            f'[b] {{=}} <span class="old">{{b0}}</span> <span class="step">{sign} {{eta}}</span> '
            "{=} <b>{b}</b>"
        )
    wrong_after = is_mistake(after, 2 * label - 1, run.training.ties)
    result = ("a [tie], " if after == 0 else "") + ("still wrong" if wrong_after else "now right")
    changes = [f"[z]: {{z0}} → {{z}}, {result}", "Misclassified: {wrong0} → {wrong} of {n}"]
    if effect in (Effect.TURNS, Effect.FLIPS):
        changes[0] += ' <span class="angle">· Angle to [x]: {angle0} → {angle}</span>'
    if is_worse:
        changes[1] += ". That is more: an update heeds only its own point."
    return Story(
        where=_where(run, "Update {t}"),
        title=_title(run, effect, label),
        body=_visit(run, label, before) + _section("", *arithmetic) + _aside(*changes),
        brief=_brief(run),
        line="update",
    )


def _asked(run: Run, effect: Effect, label: int, before: int) -> Story:
    now = f"{weights_line(run)}, [η] {{=}} {{eta}}"
    return Story(
        where=_where(run, "Before update {next}"),
        title="What will the update do?" if effect == Effect.STAYS else "Which way will [w] turn?",
        body=_visit(run, label, before) + _section("", now),
        brief=_lines(_point(run, label), now),
        line="test",
    )


def _where(run: Run, update: str) -> str:
    """A run that never ends has no last update to count toward. A cycle counts its laps."""
    if run.trace.outcome == "cycle":
        return f'{update}{_epoch(run)}<span class="future">{{lap}}</span>'
    if run.never_ends:
        return f"{update}{_epoch(run)}"
    return f'{update}<span class="future"> of {{T}}</span>{_epoch(run)}'


def _epoch(run: Run) -> str:
    return "" if run.training.order == "restart" else " · [epoch] {epoch}"


def _title(run: Run, effect: Effect, label: int) -> str:
    return {
        Effect.TURNS: "[w] turns toward [x]" if label else "[w] turns away from [x]",
        Effect.APPEARS: "[w] sets out toward [x]" if label else "[w] sets out away from [x]",
        Effect.GROWS: "[w] grows without turning",
        Effect.SHRINKS: "[w] shrinks without turning",
        Effect.VANISHES: f"[w] shrinks to 0: no {boundary(run)}",
        Effect.FLIPS: "[w] flips to face [x]" if label else "[w] flips away from [x]",
        Effect.STAYS: "[x] = 0: only [b] moves"
        if run.training.fit_bias
        else "[x] = 0: nothing moves",
    }[effect]


def _visit(run: Run, label: int, sign: int) -> str:
    return _lines(f"[Row] {{row}}: {_point(run, label)}", _score(run), _decision(run, label, sign))


def _point(run: Run, label: int) -> str:
    return f'<b class="step">[x]</b> {{=}} {{x}}, [y] = {symbol_html(run, label)}'


def _score(run: Run) -> str:
    """The sum for z. Its products are written out if they fit on a line or two."""
    dimension, has_bias = run.points.dimension, run.has_b
    if dimension > 3:
        return f"[z] = [w]·[x]{' + [b]' * has_bias} {{=}} <b>{{z0}}</b>"
    products = (f'({{w0.{at}}})(<span class="step">{{x.{at}}}</span>)' for at in range(dimension))
    terms = " + ".join(f"<span>{product}</span>" for product in products)
    return f"[z] {{=}} {terms}{' <span>{+b0}</span>' * has_bias} <span>{{=}} <b>{{z0}}</b></span>"


def _decision(run: Run, label: int, sign: int) -> str:
    wrong = is_mistake(sign, 2 * label - 1, run.training.ties)
    verdict = "<b>wrong</b>" if wrong else "<b>right</b>"
    if run.tie_label is None and run.label_style != "01":  # this rule has no ŷ
        reason = "is 0, a [tie]" if sign == 0 else "&lt; 0" if wrong else "&gt; 0"
        return f"[y]·[z] {reason}: {verdict}"
    predicted = symbol_html(run, 1 - label if wrong else label)
    if sign == 0 and run.tie_label is None:
        return f"That is a [tie], so {verdict}: take [ŷ] = {predicted}"
    reason = {-1: "[z] &lt; 0", 0: "That is a [tie]", 1: "[z] &gt; 0"}[sign]
    return f"{reason}, so [ŷ] = {predicted}: {verdict}"


def weights_line(run: Run) -> str:
    if run.has_threshold:
        return f"{WEIGHTS} (fixed)"
    return WEIGHTS if run.training.fit_bias else "[w] {=} {w}, with no bias"


def _brief(run: Run) -> str:
    return _lines(weights_line(run), COUNT)


def _section(heading: str, *lines: str) -> str:
    return f'<p class="heading">{heading}</p>{_lines(*lines)}'


def _aside(*lines: str) -> str:
    return f'<div class="aside">{_lines(*lines)}</div>'


def _lines(*lines: str) -> str:
    return "".join(f"<p>{line}</p>" for line in lines)
