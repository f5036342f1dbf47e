"""Where two runs part, and which of their differences is the cause."""

from dataclasses import replace
from enum import Enum

import numpy as np

from perceptron import train
from perceptron.settings import SEEDED_ORDERS
from perceptron_ui.model.runs import Run


class Difference(Enum):
    """A way in which two runs can differ. Its value names the fields of `Training` involved."""

    POINTS = ()
    ORDER = ("order", "seed", "picks")
    TIES = ("ties",)
    BIAS = ("fit_bias",)
    EPOCH_CAP = ("max_epochs",)
    RATIO = ("eta", "w0", "b0")  # of the start to η


def parting(a: Run, b: Run) -> int | None:
    """The first update that the runs make on different rows, or that only one of them makes."""
    shared = min(a.trace.updates, b.trace.updates)
    differs = np.flatnonzero(a.trace.indices[:shared] != b.trace.indices[:shared])
    if len(differs):
        return int(differs[0]) + 1
    return None if a.trace.updates == b.trace.updates else shared + 1


def only_scaled(a: Run, b: Run) -> bool:
    """Are the runs alike, but for one factor in both η and the start?"""
    return _same_ratio(a, b) and not _differences_of_rule(a, b)


def order_of(run: Run) -> object:
    """All that decides in which order a run takes its points."""
    training = run.training
    return training.order, training.order in SEEDED_ORDERS and training.seed, training.picks


def is_cut_short(a: Run, b: Run, part: int) -> bool:
    """Was one of the runs stopped by a cap before the update at which they part?"""
    return any(run.trace.outcome == "limit" and run.trace.updates < part for run in (a, b))


def differences(a: Run, b: Run, part: int) -> list[Difference]:
    """All the differences that could have made the runs part at this update."""
    found, was_stopped = _differences_of_rule(a, b), is_cut_short(a, b, part)
    if was_stopped and a.training.max_epochs != b.training.max_epochs:
        found.append(Difference.EPOCH_CAP)
    # The mistakes depend on η and the start only through their ratio. Where nothing else differs,
    # a difference as small as rounding error must have decided a tie.
    if not _same_ratio(a, b) or not (found or was_stopped):
        found.append(Difference.RATIO)
    return found


def sole_cause(a: Run, b: Run, found: list[Difference], part: int) -> Difference | None:
    """The one difference among those found that is enough to part the runs, if just one is."""
    if len(found) > 1:
        found = [
            difference
            for difference in found
            if _parts_alone(a, b, difference, part) and _parts_alone(b, a, difference, part)
        ]
    return found[0] if len(found) == 1 else None


def _differences_of_rule(a: Run, b: Run) -> list[Difference]:
    """The differences in the points, their order, and what the rule does with them."""
    differs = {
        Difference.POINTS: a.points != b.points,
        Difference.ORDER: order_of(a) != order_of(b),
        Difference.TIES: a.training.ties != b.training.ties,
        Difference.BIAS: a.training.fit_bias != b.training.fit_bias,
    }
    return [difference for difference, holds in differs.items() if holds]


def _parts_alone(run: Run, other: Run, difference: Difference, part: int) -> bool:
    """If `run` copies only this setting from `other`, is that update the first to change?"""
    points = run.points if difference.value else other.points
    taken = {name: getattr(other.training, name) for name in difference.value}
    training = replace(run.training, **taken)
    training = replace(training, max_updates=part, picks=training.picks[:part])
    try:
        changed: list[int] = train(points.X, points.y, **vars(training)).indices.tolist()
    except ValueError:  # a picked row is no mistake in that run
        return False
    own: list[int] = run.trace.indices[:part].tolist()
    return changed != own and changed[: part - 1] == own[: part - 1]


def _same_ratio(a: Run, b: Run) -> bool:
    starts = a.trace.start / a.trace.eta, b.trace.start / b.trace.eta
    return bool(np.allclose(*starts, rtol=1e-12, atol=0))
