"""Everything the browser needs to play a run. web/types.js describes the same shapes."""

import base64
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from perceptron.arrays import Ints
from perceptron_ui import endings, narration
from perceptron_ui.points import MOST_DRAWN, NOTATIONS, Points
from perceptron_ui.runs import Run
from perceptron_ui.shapes import Shape, why_impossible

MOST_SHOWN_FEATURES = 12

Json = dict[str, Any]


@dataclass(frozen=True)
class Pane:
    """One run, as a page wants it shown."""

    run: Run
    title: str = ""  # HTML
    shapes: Sequence[Shape] = ()
    instead: Json = field(default_factory=dict)  # replaces these entries of `run_json`
    steerable: bool = True  # may the visitor drag its start and pick its mistakes?


@dataclass(frozen=True)
class Scene:
    """One stage: a pane with its explanation, or several side by side. All text is HTML."""

    title: str
    lead: str
    panes: Sequence[Pane]
    card: str = ""  # takes the place of the arithmetic
    charts: Sequence[Json] = ()
    conclusion: str = ""  # for panes side by side, once all have ended
    parting: int | None = None  # the first update at which they differ
    neuron: bool = False
    editor: Json | None = None
    blank: Json | None = None  # what to show when there is no run yet
    opens_at_end: bool = False

    def to_json(self) -> Json:
        runs = [
            run_json(pane.run)
            | pane.instead
            | {"title": pane.title, "shapes": pane.shapes, "steerable": pane.steerable}
            for pane in self.panes
        ]
        return {
            "title": self.title,
            "lead": self.lead,
            "runs": runs or [self.blank],
            "card": self.card,
            "charts": self.charts,
            "conclusion": self.conclusion,
            "parting": self.parting,
            "neuron": self.neuron,
            "editor": self.editor,
        }


def packed(values: ArrayLike, dtype: str = "<f8") -> str:
    """An array as base64, which is far quicker to write and to read than a JSON list."""
    return base64.b64encode(np.ascontiguousarray(values, dtype=dtype).tobytes()).decode()


def chart(caption: str, values: ArrayLike, bound: ArrayLike | None = None, **more: Any) -> Json:
    """A curve over the states. The caption's {value} and {bound} follow the step."""
    limit = None if bound is None else packed(bound)
    return {"kind": "curve", "caption": caption, "values": packed(values), "bound": limit, **more}


def epoch_chart(run: Run) -> Json:
    """Updates per epoch. A cycle is carried on for a few epochs, to show that it never ends."""
    made = len(run.trace.updates_per_epoch)
    counts = run.trace.repeated_until(made + 4).updates_per_epoch
    return chart("Updates per epoch", counts) | {"kind": "epochs"}


@lru_cache(maxsize=8)
def run_json(run: Run) -> Json:
    trace, points = run.trace, run.points
    drawn = _drawn_rows(points)
    # An update may use a point that is not among those drawn.
    rows = np.concatenate((drawn, np.setdiff1d(trace.indices, drawn)))
    position = np.zeros(len(points), dtype=np.int64)
    position[rows] = np.arange(len(rows))
    angles = narration.angles_to_x(trace)
    stories, story_of = narration.update_stories(run, angles)
    ending = endings.ending(run)
    return _points_json(points, rows, run.notation) | {
        "drawn": len(drawn),
        "boundary": run.boundary,
        "eta": trace.eta,
        "bias": run.settings.fit_bias,
        "tieLabel": {"negative": 0, "positive": 1, "mistake": None}[run.settings.ties],
        "states": packed(np.column_stack((trace.weights[:, :MOST_SHOWN_FEATURES], trace.biases))),
        "updates": packed(position[trace.indices], "<i4"),
        "epochs": packed(trace.epochs, "<i4"),
        "z": packed(np.column_stack((trace.z_before, trace.z_after))),
        "angles": packed(angles),
        "misclassified": packed(trace.misclassified, "<i4"),
        **_verdicts(run, drawn),
        "visits": _visits(run) if len(drawn) == len(points) else None,
        "cycleStart": trace.cycle_start,
        "stories": stories,
        "storyOf": packed(story_of, "<i4"),
        "start": narration.start_story(run),
        "checked": narration.check_stories(run),
        "resting": narration.resting_story(run),
        "ending": ending,
        "evidence": why_impossible(run) if ending["kind"] == "impossible" else [],
    }


def blank_run_json(points: Points, notation: str, start: narration.Story) -> Json:
    """A run with no points yet: an empty plane, and words that say what to do."""
    nothing = ("updates", "epochs", "z", "angles", "wrong", "storyOf", "title")
    absent = ("tieLabel", "visits", "cycleStart", "ending")
    return _points_json(points, np.arange(0), notation) | {
        **dict.fromkeys(nothing, ""),
        **dict.fromkeys(absent),
        **{name: [] for name in ("stories", "checked", "evidence", "shapes")},
        "drawn": 0,
        "boundary": "line",
        "eta": 1,
        "bias": True,
        "states": packed(np.zeros(min(points.dimension, MOST_SHOWN_FEATURES) + 1)),
        "misclassified": packed([0], "<i4"),
        "tied": {},
        "start": start,
        "resting": start,
        "steerable": False,
    }


def _points_json(points: Points, rows: Ints, notation: str) -> Json:
    return {
        "data": points.digest,
        "size": len(points),
        "dimension": points.dimension,
        "features": points.features[:MOST_SHOWN_FEATURES],
        "symbols": NOTATIONS[notation],
        "classes": points.classes,
        "points": packed(points.X[rows, :MOST_SHOWN_FEATURES]),
        "labels": packed(points.y[rows], "u1"),
        "rows": packed(rows, "<i4"),
    }


def _drawn_rows(points: Points) -> Ints:
    if not points.can_be_drawn:
        return np.arange(0)
    if len(points) <= MOST_DRAWN:
        return np.arange(len(points))
    return np.sort(np.random.default_rng(0).choice(len(points), MOST_DRAWN, replace=False))


def _verdicts(run: Run, drawn: Ints) -> Json:
    """One bit for each drawn point in each state: is it wrong? And for the few with ties: tied?"""
    blocks, tied_in, state = [], {}, 0
    for wrong, tied in run.trace.verdicts(drawn) if len(drawn) else ():
        blocks.append(np.packbits(wrong, axis=1, bitorder="little").tobytes())
        for at in np.flatnonzero(tied.any(axis=1)).tolist():
            tied_in[state + at] = packed(np.packbits(tied[at], bitorder="little"), "u1")
        state += len(wrong)
    return {"wrong": base64.b64encode(b"".join(blocks)).decode(), "tied": tied_in}


def _visits(run: Run) -> Json | None:
    """For each state, the points that it checks and finds right: where they begin, how many."""
    trace, n = run.trace, len(run.points)
    if run.settings.order == "random":
        return None
    order = trace.schedule.visiting_order(n)
    mistakes = (trace.epochs - 1) * n + np.argsort(order)[trace.indices]
    first = np.concatenate(([0], mistakes + 1))
    last = len(trace.updates_per_epoch) * n if trace.outcome == "converged" else first[-1]
    counts = np.append(mistakes, last) - first
    counts[: min(len(run.settings.picks), trace.updates)] = 0  # a pick skips ahead unchecked
    return {
        name: packed(values, "<i4")
        for name, values in (("order", order), ("first", first), ("counts", counts))
    }
