"""A run's numbers, packed for the browser. scenes/staging.py adds its words."""

import base64
from collections.abc import Iterable, Sequence
from dataclasses import replace

import numpy as np

from perceptron.arrays import Floats, Ints
from perceptron_ui.model.points import LABEL_STYLES, MOST_DRAWN, Points
from perceptron_ui.model.runs import Run
from perceptron_ui.model.settings import MOST_PICKS
from perceptron_ui.model.text import packed, unpacked
from perceptron_ui.scenes.wire.payload import PointsData, RunData, Story, VisitsData

MOST_SHOWN_FEATURES = 12


def packed_run(run: Run, angles: Floats, start: Story) -> RunData:
    """`angles` holds those between w and each update's point, before and after."""
    trace, points = run.trace, run.points
    drawn = _drawn_rows(points)
    # An update may use a point that is not among those drawn.
    rows = np.concatenate((drawn, np.setdiff1d(trace.indices, drawn)))
    places = np.zeros(len(points), dtype=np.intp)
    places[rows] = np.arange(len(rows))
    wrong, tied = _verdicts(run, drawn)
    return RunData(
        points=_points_data(points, rows, len(drawn), run.label_style),
        start=start,
        eta=trace.eta,
        bias=run.has_b,
        learns_bias=run.training.fit_bias,
        tie_label=run.tie_label,
        states=packed(np.column_stack((trace.weights[:, :MOST_SHOWN_FEATURES], trace.biases))),
        updates=packed(places[trace.indices], "<i4"),
        epochs=packed(trace.epochs, "<i4"),
        z=packed(np.column_stack((trace.z_before, trace.z_after))),
        angles=packed(angles),
        misclassified=packed(trace.misclassified, "<i4"),
        wrong=wrong,
        tied=tied,
        visits=_visits(run) if len(drawn) == len(points) else None,
        cycle_start=trace.cycle_start,
        most_picks=MOST_PICKS,
        steerable=True,
    )


def posed(each: Sequence[RunData]) -> RunData:
    """Weights set by hand, as if they were the states of one run. Each is a run of no updates."""

    def joined(texts: Iterable[str]) -> str:
        return packed(np.concatenate([unpacked(text, "u1") for text in texts]), "u1")

    return replace(
        each[0],
        states=joined(data.states for data in each),
        misclassified=joined(data.misclassified for data in each),
        wrong=joined(data.wrong for data in each),
        tied={at: data.tied[0] for at, data in enumerate(each) if data.tied},
    )


def empty_plane(points: Points, label_style: str, what_to_do: Story) -> RunData:
    plane = points if points.dimension == 2 else Points.none()
    return RunData(_points_data(plane, np.arange(0), 0, label_style), what_to_do)


def _points_data(points: Points, rows: Ints, drawn: int, label_style: str) -> PointsData:
    return PointsData(
        digest=points.digest,
        size=len(points),
        drawn=drawn,
        dimension=points.dimension,
        features=points.features[:MOST_SHOWN_FEATURES],
        class_symbols=LABEL_STYLES[label_style],
        classes=points.classes,
        places=packed(points.X[rows, :MOST_SHOWN_FEATURES]),
        labels=packed(points.y[rows], "u1"),
        rows=packed(rows, "<i4"),
    )


def _drawn_rows(points: Points) -> Ints:
    if not points.can_be_drawn:
        return np.arange(0)
    if len(points) <= MOST_DRAWN:
        return np.arange(len(points))
    return np.sort(np.random.default_rng(0).choice(len(points), MOST_DRAWN, replace=False))


def _verdicts(run: Run, drawn: Ints) -> tuple[str, dict[int, str]]:
    """One bit for each drawn point in each state: is it wrong? And for the few with ties: tied?"""
    blocks, tied_in, state = [], {}, 0
    for wrong, tied in run.trace.verdicts(drawn) if len(drawn) else ():
        blocks.append(np.packbits(wrong, axis=1, bitorder="little").tobytes())
        for at in np.flatnonzero(tied.any(axis=1)).tolist():
            tied_in[state + at] = packed(np.packbits(tied[at], bitorder="little"), "u1")
        state += len(wrong)
    return base64.b64encode(b"".join(blocks)).decode(), tied_in


def _visits(run: Run) -> VisitsData | None:
    found = run.visits
    return (
        VisitsData(*(packed(values, "<i4") for values in vars(found).values())) if found else None
    )
