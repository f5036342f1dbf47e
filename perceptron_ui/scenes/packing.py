"""A run, packed for the browser."""

import base64
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import lru_cache

import numpy as np

from perceptron.arrays import Ints
from perceptron_ui.model.points import MOST_DRAWN, NOTATIONS, Points
from perceptron_ui.model.runs import Run
from perceptron_ui.model.settings import MOST_PICKS
from perceptron_ui.model.text import packed, unpacked
from perceptron_ui.scenes import endings, narration
from perceptron_ui.scenes.payload import Checks, PointsData, RunData, Scene, Story
from perceptron_ui.scenes.rule import rule_lines
from perceptron_ui.scenes.shapes import why_impossible

MOST_SHOWN_FEATURES = 12


@lru_cache(maxsize=8)
def run_data(run: Run) -> RunData:
    trace, points = run.trace, run.points
    drawn = _drawn_rows(points)
    # An update may use a point that is not among those drawn.
    rows = np.concatenate((drawn, np.setdiff1d(trace.indices, drawn)))
    position = np.zeros(len(points), dtype=np.intp)
    position[rows] = np.arange(len(rows))
    angles = narration.angles_to_x(trace)
    stories, story_of = narration.update_stories(run, angles)
    wrong, tied = _verdicts(run, drawn)
    return RunData(
        points=_points_data(points, rows, len(drawn), run.notation),
        start=narration.start_story(run),
        boundary=run.boundary,
        eta=trace.eta,
        bias=run.has_b,
        learns_bias=run.training.fit_bias,
        tie_label=run.tie_label,
        states=packed(np.column_stack((trace.weights[:, :MOST_SHOWN_FEATURES], trace.biases))),
        updates=packed(position[trace.indices], "<i4"),
        epochs=packed(trace.epochs, "<i4"),
        z=packed(np.column_stack((trace.z_before, trace.z_after))),
        angles=packed(angles),
        misclassified=packed(trace.misclassified, "<i4"),
        wrong=wrong,
        tied=tied,
        checks=_checks(run) if len(drawn) == len(points) else None,
        cycle_start=trace.cycle_start,
        stories=stories,
        story_of=packed(story_of, "<i4"),
        checked=narration.check_stories(run),
        resting=narration.resting_story(run),
        pocket=endings.pocket(run),
        evidence=why_impossible(run) if run.is_impossible else (),
        most_picks=MOST_PICKS,
        steerable=True,
    )


def posed(starts: Sequence[Run]) -> RunData:
    """Weights set by hand, as if they were the states of one run. Each is a run of no updates."""
    each = [run_data(run) for run in starts]

    def joined(texts: Iterable[str]) -> str:
        return packed(np.concatenate([unpacked(text, "u1") for text in texts]), "u1")

    return replace(
        each[0],
        states=joined(data.states for data in each),
        misclassified=joined(data.misclassified for data in each),
        wrong=joined(data.wrong for data in each),
        tied={at: data.tied[0] for at, data in enumerate(each) if data.tied},
    )


def empty_plane(points: Points, notation: str, what_to_do: Story) -> RunData:
    plane = points if points.dimension == 2 else Points.none()
    return RunData(_points_data(plane, np.arange(0), 0, notation), what_to_do)


def one_run(title: str, lead: str, run: Run, try_next: str = "") -> Scene:
    """The usual scene: a run with its rule beside it, and its closing frame."""
    closing = endings.closing(run, try_next)
    return Scene(title, lead, [run_data(run)], after=[closing], rule=rule_lines(run))


def per_epoch(run: Run) -> list[int]:
    counts: list[int] = run.trace.updates_per_epoch.tolist()
    return counts


def _points_data(points: Points, rows: Ints, drawn: int, notation: str) -> PointsData:
    return PointsData(
        digest=points.digest,
        size=len(points),
        drawn=drawn,
        dimension=points.dimension,
        features=points.features[:MOST_SHOWN_FEATURES],
        symbols=NOTATIONS[notation],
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


def _checks(run: Run) -> Checks | None:
    found = run.visits
    return Checks(*(packed(values, "<i4") for values in vars(found).values())) if found else None
