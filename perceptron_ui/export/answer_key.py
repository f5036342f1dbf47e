"""A run as a table: one row an update or, as it is worked by hand, one row a visit."""

import csv
import io
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from perceptron_ui.model.runs import Run
from perceptron_ui.scenes.hand_outs import can_list_visits

Table = dict[str, NDArray[Any]]


def answer_key(runs: Sequence[Run], every_visit: bool = False) -> Table:
    """With several runs, a first column says which."""
    every_visit = every_visit and can_list_visits(runs)
    tables = [_table(run, every_visit) for run in runs]
    if len(runs) == 1:
        return tables[0]
    letters = np.repeat(list("ABC"[: len(runs)]), [len(table["row"]) for table in tables])
    return {"run": letters} | {n: np.concatenate([t[n] for t in tables]) for n in tables[0]}


def answer_key_csv(runs: Sequence[Run], every_visit: bool = False) -> str:
    table, out = answer_key(runs, every_visit), io.StringIO()
    columns = (
        map("{:.15g}".format, column.tolist()) if column.dtype.kind == "f" else column.tolist()
        for column in table.values()
    )
    csv.writer(out, lineterminator="\n").writerows([table, *zip(*columns, strict=True)])
    return out.getvalue()


def _table(run: Run, every_visit: bool) -> Table:
    trace, n = run.trace, len(run.points)
    moves = np.ones(trace.updates, dtype=np.intp)
    facts: list[NDArray[Any]] = [
        moves.cumsum() - 1,
        trace.indices,
        trace.epochs,
        trace.z_before,
        moves,
    ]
    if every_visit and run.visits:
        states, visit_numbers, right = run.visits.listed()
        passes = visit_numbers // n if trace.schedule.goes_through_the_rows else states // n
        more = states, right, passes + 1, _net_inputs(run, states, right), 0 * states
        order = np.argsort(np.concatenate((states, facts[0])), kind="stable")
        facts = [np.concatenate(pair)[order] for pair in zip(more, facts, strict=True)]
    before, rows, epochs, z, moves = facts
    symbols = np.array([0 if run.label_style == "01" else -1, 1])
    labels, after, numbers = run.points.y[rows], before + moves, range(run.points.dimension)
    # An update follows a mistake, so its prediction was the other class, or none at all.
    prediction = symbols[labels ^ moves]
    return {
        "update": np.where(moves, after.astype(str), "") if every_visit else after,
        "epoch": epochs,
        "row": rows,
        **{f"x{at + 1}": run.points.X[rows, at] for at in numbers},
        "label": symbols[labels],
        "z": z,
        "prediction": np.where(z == 0, "tie", prediction) if run.tie_label is None else prediction,
        **{f"w{at + 1}_before": trace.weights[before, at] for at in numbers},
        "b_before": trace.biases[before],
        **{f"w{at + 1}_after": trace.weights[after, at] for at in numbers},
        "b_after": trace.biases[after],
    }


def _net_inputs(run: Run, states: NDArray[Any], rows: NDArray[Any]) -> NDArray[Any]:
    """Each z is rounded to twelve digits of its largest term, which removes rounding error."""
    terms = run.trace.states[states] * run.trace.problem.points[rows]
    sizes = np.abs(terms).max(axis=1, initial=1e-280)
    places = (11 - np.floor(np.log10(sizes))).astype(int).tolist()
    return np.array(
        [round(z, at) + 0.0 for z, at in zip(terms.sum(axis=1).tolist(), places, strict=True)]
    )
