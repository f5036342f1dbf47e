"""How a run ended, in plain words: converged, separable but cut short, or impossible."""

import numpy as np

from perceptron import separability
from perceptron_ui.model.runs import Run
from perceptron_ui.model.settings import MOST_EPOCHS
from perceptron_ui.model.text import counted
from perceptron_ui.scenes.payload import Ending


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
    epochs = run.training.max_epochs
    could_go_on = epochs < MOST_EPOCHS and trace.updates < run.training.max_updates
    return Ending(
        kind="unfinished",
        html=f"<b>Not finished.</b> {_why_it_stopped(run)} {outlook}",
        more_epochs=min(10 * epochs, MOST_EPOCHS) if could_go_on else 0,
    )


def _impossible(run: Run) -> Ending:
    trace, reason = run.trace, why_no_separator(run)
    looping = ""
    if trace.cycle_start is not None:
        lap = f"updates {trace.cycle_start + 1:,} to {trace.updates:,}"
        looping = f"{reason} The run goes round {lap} for ever."
    return Ending(
        kind="impossible",
        html=f"{reason} {_why_it_stopped(run)}",
        pocket=trace.pocket,
        in_pocket="<b>The pocket’s best:</b> no weights of this run get fewer points wrong.",
        looping=looping,
    )


def why_no_separator(run: Run) -> str:
    points = run.points
    twins, mark = points.twin_rows, " (✕)" if points.can_be_drawn else ""
    if twins:
        return (
            f"<b>No {run.boundary} can work:</b> rows {twins[0]} and {twins[1]} are "
            f"one location{mark if run.training.fit_bias else ''} with both labels."
        )
    if run.training.fit_bias:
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
    points, largest = trace.problem.points, np.abs(trace.states).max(axis=0)
    near = np.flatnonzero(np.abs(points @ trace.states[-1]) <= 1e-9 * (np.abs(points) @ largest))
    if run.tie_label is None or not len(near):
        return ""
    *_, (_, tied) = trace.verdicts(near)
    if not tied[-1].any():
        return ""
    where = counted(int(tied[-1].sum()), "point")
    return f" At {where} z is 0: a tie counts as {run.class_html(run.tie_label)}."


def _why_it_stopped(run: Run) -> str:
    trace = run.trace
    if trace.cycle_length:
        same = (
            f"weights of update {trace.cycle_start:,}" if trace.cycle_start else "starting weights"
        )
        lap = counted(trace.cycle_length, "update")
        return f"These are the {same} again: a cycle of {lap}, for ever."
    if trace.updates == run.training.max_updates:
        return f"It stopped at {trace.updates:,} updates, the app’s limit for this much data."
    return f"It stopped at the cap of {counted(run.training.max_epochs, 'epoch')}."
