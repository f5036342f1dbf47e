"""How a run ended, in plain words: converged, separable but cut short, or impossible."""

from typing import NotRequired, TypedDict

import numpy as np

from perceptron import separability
from perceptron_ui.fields import MOST_EPOCHS
from perceptron_ui.runs import Run
from perceptron_ui.text import counted


class Ending(TypedDict):
    kind: str
    html: str
    moreEpochs: NotRequired[int]  # a higher cap to offer
    pocket: NotRequired[int]  # a state to offer as the best of the run
    inPocket: NotRequired[str]  # what to say there
    looping: NotRequired[str]  # what to say while Play goes round the cycle


def ending(run: Run) -> Ending:
    trace = run.trace
    if trace.outcome == "converged":
        return Ending(kind="converged", html=_converged(run))
    if run.best is not None and not run.best.separable:
        return _impossible(run)
    if run.best is None:
        outlook = "The features differ too much in scale to tell whether it can finish."
    else:
        outlook = f"A separating {run.boundary} exists, so the rule would get there in the end."
    words = Ending(kind="unfinished", html=f"<b>Not finished.</b> {_why_it_stopped(run)} {outlook}")
    if run.settings.max_epochs < MOST_EPOCHS and trace.updates < run.settings.max_updates:
        words["moreEpochs"] = min(10 * run.settings.max_epochs, MOST_EPOCHS)
    return words


def _impossible(run: Run) -> Ending:
    trace, reason = run.trace, why_no_separator(run)
    words = Ending(
        kind="impossible",
        html=f"{reason} {_why_it_stopped(run)}",
        pocket=trace.pocket,
        inPocket="<b>The pocket’s best:</b> no weights of this run get fewer points wrong.",
    )
    if trace.cycle_start is not None:
        lap = f"updates {trace.cycle_start + 1:,} to {trace.updates:,}"
        words["looping"] = f"{reason} The run goes round {lap} for ever."
    return words


def why_no_separator(run: Run) -> str:
    points = run.points
    twins, mark = points.twin_rows, " (✕)" if points.can_be_drawn else ""
    if twins:
        return (
            f"<b>No {run.boundary} can work:</b> rows {twins[0]} and {twins[1]} are "
            f"one location{mark if run.settings.fit_bias else ''} with both labels."
        )
    if run.settings.fit_bias:
        return f"<b>No {run.boundary} can work:</b> the two classes’ convex hulls meet{mark}."
    helps = points.dimension <= 3 and separability(points.X, points.y).separable
    return (
        f"<b>No {run.boundary} through the origin</b> has each point strictly on its own side: "
        f"with y as ±1, the hull of the y·x holds the origin{mark}."
        + (" A bias would help." if helps else "")
    )


def _converged(run: Run) -> str:
    n, updates = len(run.points), run.trace.updates
    right = "the one point" if n == 1 else "both points" if n == 2 else f"all {n:,} points"
    if updates:
        return (
            f"<b>Converged after {counted(updates, 'update')}</b>, with {right} right.{_ties(run)}"
        )
    return f"<b>Converged at once:</b> the start already gets {right} right.{_ties(run)}"


def _ties(run: Run) -> str:
    """Points that end on the boundary look undecided, so say why they are right."""
    trace = run.trace
    z = trace.problem.points @ trace.states[-1]
    tied = trace.referee().settle(z, np.arange(len(z)), trace.updates) == 0
    if not tied.any():
        return ""
    label = int(run.settings.ties == "positive")
    return (
        f" At {counted(int(tied.sum()), 'point')} z is 0: a tie counts as {run.class_html(label)}."
    )


def _why_it_stopped(run: Run) -> str:
    trace = run.trace
    if trace.cycle_length:
        same = (
            f"weights of update {trace.cycle_start:,}" if trace.cycle_start else "starting weights"
        )
        lap = counted(trace.cycle_length, "update")
        return f"These are the {same} again: a cycle of {lap}, for ever."
    if trace.updates == run.settings.max_updates:
        return f"It stopped at {trace.updates:,} updates, the app’s limit for this much data."
    return f"It stopped at the cap of {counted(run.settings.max_epochs, 'epoch')}."
