"""The closing frame of a run: converged, separable but cut short, or impossible."""

from collections.abc import Sequence

import numpy as np

from perceptron import separability
from perceptron_ui.model.runs import Run, most_updates, most_updates_from
from perceptron_ui.model.settings import MOST_EPOCHS
from perceptron_ui.model.text import counted
from perceptron_ui.scenes.measures import tied_at_the_end
from perceptron_ui.scenes.wire.inputs import Offer
from perceptron_ui.scenes.wire.payload import USUAL_PARTS, Card, Story
from perceptron_ui.scenes.words.names import boundary, class_html
from perceptron_ui.scenes.words.narration import weights_line

_CAME_BACK = "The weights came back, so it never stops"


def closing(run: Run, try_next: str = "") -> Card:
    """The last frame of a run. `try_next` is shown only if the run converged."""
    if run.trace.outcome == "converged":
        return _converged(run, try_next)
    return _impossible(run) if run.is_impossible else _unfinished(run)


def closing_story(where: str, title: str, *lines: str, try_next: str) -> Story:
    body = "".join(f"<p>{line}</p>" for line in lines if line)
    advice = f'<p class="heading">Try next</p><p>{try_next}</p>'
    return Story(
        where, title, f'<div class="verdict">{body}</div><div class="live-only">{advice}</div>'
    )


def pocket(run: Run) -> Card | None:
    if not run.is_impossible:
        return None
    story = closing_story(
        "After {updates}",
        "The [pocket]’s best: {wrong} of {n} wrong",
        "The [pocket] keeps the best weights seen so far. "
        "None in this run gets fewer points wrong.",
        weights_line(run),
        try_next="Choose another order, under More settings. Does the [pocket] hold other weights?",
    )
    back = Offer("Back to the end", "end")
    return Card(story, run.trace.pocket, outcome="impossible", offers=[back])


def _converged(run: Run, try_next: str) -> Card:
    n, updates = len(run.points), run.trace.updates
    right = (
        "The one point is" if n == 1 else "Both points are" if n == 2 else f"All {n:,} points are"
    )
    title = f"Converged after {counted(updates, 'update')}" if updates else "Converged at once"
    usual = "Change the start, or the order under More settings. Does it end in the same place?"
    story = closing_story(
        "The end",
        f"{title}: no mistakes are left" if updates else f"{title}: the start was right",
        f"{right} right, so the rule has nothing more to change.{_ties(run)}",
        weights_line(run),
        try_next=try_next or usual,
    )
    return Card(story, updates, outcome="converged")


def _unfinished(run: Run) -> Card:
    cycles = run.trace.outcome == "cycle"
    story = closing_story(
        "No end" if cycles else "Stopped",
        _CAME_BACK if cycles else "Not finished: {wrong} of {n} still wrong",
        _why_it_stopped(run),
        outlook(run),
        try_next=_how_to_finish(run),
    )
    return Card(story, run.trace.updates, outcome="unfinished", offers=more_epochs([run]))


def _how_to_finish(run: Run) -> str:
    """Only advice that can be followed on the page that shows this run."""
    if run.has_threshold:
        return "Choose a smaller [η], or switch on Learn a bias, under More settings."
    # Inputs of 0 and 1 are of like size already, and the pages of gates have no Standardise.
    is_gate = np.isin(run.points.X, (0, 1)).all()
    ways = {
        "allow more [epochs]": bool(more_epochs([run])),
        "switch on Standardise": not (is_gate or run.points.is_standardised),
        "start from zero": np.abs(run.trace.start).max()
        > run.trace.eta * np.abs(run.points.X).max(),
    }
    advice = ", or ".join(way for way, helps in ways.items() if helps) or "choose another order"
    return f"{advice[0].upper()}{advice[1:]}."


def outlook(run: Run) -> str:
    """For a run that has not converged, though it is not known to be impossible."""
    if run.best is None:
        return "The features differ too much in scale to tell whether it can finish."
    if run.has_threshold:
        return (
            "Some [w] works with this [b]. But with [b] fixed, steps of this size can jump over it."
        )
    return f"A separating {boundary(run)} exists, so the rule would get there in the end."


def more_epochs(runs: Sequence[Run]) -> list[Offer]:
    """A button that allows more epochs, if the cap on epochs stopped one of these runs."""
    for run in runs:
        epochs = min(10 * run.training.max_epochs, MOST_EPOCHS)
        has_room = epochs > run.training.max_epochs and run.trace.updates < run.training.max_updates
        if run.trace.outcome == "limit" and not run.is_impossible and has_room:
            return [Offer(f"Allow {epochs:,} [epochs]", "AllowedEpochs", epochs)]
    return []


def _impossible(run: Run) -> Card:
    cycles = run.trace.outcome == "cycle"
    story = closing_story(
        "No end" if cycles else "Stopped",
        _CAME_BACK if cycles else "It cannot get every point right",
        _why_it_stopped(run),
        why_no_separator(run),
        try_next="Go on, and count the laps." if cycles else "See how good the run ever got.",
    )
    best = Offer("Show the [pocket]’s best", "pocket")
    parts = (*USUAL_PARTS, "evidence")
    return Card(story, run.trace.updates, parts, outcome="impossible", offers=[best])


def why_no_separator(run: Run, *, is_marked: bool = True) -> str:
    points = run.points
    twins, mark = points.twin_rows, " (✕)" if points.can_be_drawn and is_marked else ""
    if twins:
        return (
            f"<b>No {boundary(run)} can work:</b> [rows] {twins[0]} and {twins[1]} are "
            f"one location{mark if run.has_b else ''} with both labels."
        )
    if run.has_threshold:
        return (
            f"<b>No {boundary(run)} with this [b] can work:</b> [b] puts the origin in "
            f"{class_html(run, run.demands.y[-1])}, and then the convex hulls meet{mark}."
        )
    if run.training.fit_bias:
        return f"<b>No {boundary(run)} can work:</b> the two classes’ convex hulls meet{mark}."
    helps = points.dimension <= 3 and separability(points.X, points.y).separable
    return (
        f"<b>No {boundary(run)} through the origin</b> has each point strictly on its own side: "
        f"with [y] as ±1, the hull of the [y]·[x] holds the origin{mark}."
        + (" A bias would help." if helps else "")
    )


def _ties(run: Run) -> str:
    """Points that end on the boundary look undecided, so say why they are right."""
    if run.tie_label is None or not (tied := tied_at_the_end(run)):
        return ""
    where = counted(tied, "point")
    return f" At {where} [z] is 0: a [tie] counts as {class_html(run, run.tie_label)}."


def _why_it_stopped(run: Run) -> str:
    trace = run.trace
    if trace.cycle_length:
        same = (
            f"weights of update {trace.cycle_start:,}" if trace.cycle_start else "starting weights"
        )
        lap = counted(trace.cycle_length, "update")
        return f"These are the {same} again: a cycle of {lap}, for ever."
    if trace.updates == run.training.max_updates:
        exactly = most_updates_from(
            run.points, tuple(trace.start), trace.eta, run.training.fit_bias
        )
        limits = {
            exactly: "numbers with so many digits",
            most_updates(run.points): "this much data",
        }
        cause = limits.get(trace.updates)
        why = f"the app’s limit for {cause}" if cause else "its cap"
        return f"It stopped at {counted(trace.updates, 'update')}, {why}."
    epochs = run.training.max_epochs
    return f"It stopped at the cap of {epochs:,} {'[epoch]' if epochs == 1 else '[epochs]'}."
