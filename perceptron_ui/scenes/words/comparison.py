"""What is said of two runs side by side: what differs, and what came of it."""

import numpy as np

from perceptron_ui.model.runs import Run
from perceptron_ui.model.settings import ORDERS
from perceptron_ui.model.text import counted, equals, formatted
from perceptron_ui.scenes.measures import angles
from perceptron_ui.scenes.parting import order_of
from perceptron_ui.scenes.wire.payload import Story
from perceptron_ui.scenes.words import endings
from perceptron_ui.scenes.words.names import boundary
from perceptron_ui.scenes.words.narration import progress
from perceptron_ui.scenes.words.parting import where_and_why, written_start

TITLE = "Two runs"
RUN_NAMES = "Run A", "Run B"
GENERAL_QUESTION = "Two runs on one timeline: what differs is marked"


def throughout(question: str, a: Run, b: Run, part: int | None) -> Story:
    mark = (
        "" if part is None else f'<span class="future">◆ The runs part at update {part:,}.</span>'
    )
    return Story(progress([a, b]), question, f"<p>{mark}</p>")


def closing(a: Run, b: Run, part: int | None) -> Story:
    body = f'<div class="verdict"><p>{conclusion(a, b, part)}</p></div>'
    try_next = "Change one setting of run B, and guess first what it will do."
    body += f'<p class="hint live-only">Try next: {try_next}</p>'
    return Story("The end", headline(a, b, part), body)


def headline(a: Run, b: Run, part: int | None) -> str:
    if part is None and a.trace.outcome == b.trace.outcome == "converged":
        return f"The same {counted(a.trace.updates, 'mistake')}, in the same order"
    return f"A {_end(a)}; B {_end(b)}"


def conclusion(a: Run, b: Run, part: int | None) -> str:
    sentences = [where_and_why(a, b, part)]
    if a.points == b.points:
        sentences.append(_final_boundaries(a, b))
    stuck = {
        letter: run for letter, run in (("A", a), ("B", b)) if run.trace.outcome != "converged"
    }
    reasons = {letter: _why_stuck(run) for letter, run in stuck.items() if run.best}
    if len(reasons) == 2 and reasons["A"] == reasons["B"]:
        reasons = {"both": reasons["A"]}
    return " ".join([*sentences, *(f"For {whom}: {why}" for whom, why in reasons.items())])


def _why_stuck(run: Run) -> str:
    if run.is_impossible:
        return endings.why_no_separator(run, is_marked=False)
    return endings.outlook(run)


def _end(run: Run) -> str:
    verb = {"converged": "converges", "cycle": "is in a cycle", "limit": "is unfinished"}
    return f"{verb[run.trace.outcome]} after {counted(run.trace.updates, 'update')}"


def _final_boundaries(a: Run, b: Run) -> str:
    ends = a.trace.states[-1:], b.trace.states[-1:]
    if not (a.trace.weights[-1].any() and b.trace.weights[-1].any()):
        return f"At least one ends at [w] = 0, with no {boundary(a)}."
    apart_with_bias = angles(*ends)[0]
    if apart_with_bias > 180 - 1e-9:
        return f"They end on the same {boundary(a)}, but with the classes’ sides swapped."
    if apart_with_bias < 1e-9:
        ratio = float(np.abs(ends[1]).max() / np.abs(ends[0]).max())
        length = "" if abs(ratio - 1) < 1e-9 else f"; B’s [w] is {formatted(ratio)} times as long"
        return f"They end on the same {boundary(a)}{length}."
    turn = float(angles(ends[0][:, :-1], ends[1][:, :-1])[0])
    apart = f", with [w] {formatted(turn)}° apart" if turn > 1e-9 else ", parallel to each other"
    return f"They end on different {boundary(a)}s{apart}."


def run_title(letter: str, run: Run, other: Run) -> str:
    """The settings of a run, with those marked that differ from the other run's."""
    mine, theirs = _description(run), _description(other)
    parts = [
        words if value == others else f"<mark>{words}</mark>"
        for (value, words), (others, _) in zip(mine, theirs, strict=True)
    ]
    if run.points != other.points:
        parts.append(f"<mark>{'standardised' if run.points.is_standardised else 'raw'}</mark>")
    return f"<b>{letter}</b> &ensp;" + " · ".join(parts)


def _description(run: Run) -> list[tuple[object, str]]:
    """Each setting that two runs may differ in, and its words."""
    settings = run.training
    order = ORDERS[settings.order].lower() + (", with picks" if settings.picks else "")
    return [
        (settings.eta, f"[η] {equals(settings.eta)}"),
        (
            (settings.w0, settings.b0),
            f"from {written_start([*settings.w0, settings.b0])}"
            if run.trace.start.any()
            else "from zero",
        ),
        (order_of(run), order),
    ]
