"""Where two runs part, and which of their differences is the cause."""

from dataclasses import dataclass, replace

import numpy as np

from perceptron import train
from perceptron.settings import SEEDED_ORDERS
from perceptron_ui.model.runs import Run
from perceptron_ui.model.text import listed, number
from perceptron_ui.scenes.words.narration import is_rounded


@dataclass(frozen=True)
class Difference:
    name: str  # as it stands in a list of differences
    as_cause: str
    fields: tuple[str, ...]  # of a run's `Training`; none if it is the points that differ


def parting(a: Run, b: Run) -> int | None:
    """The first update that the runs make on different rows, or that only one of them makes."""
    shared = min(a.trace.updates, b.trace.updates)
    differs = np.flatnonzero(a.trace.indices[:shared] != b.trace.indices[:shared])
    if len(differs):
        return int(differs[0]) + 1
    return None if a.trace.updates == b.trace.updates else shared + 1


def where_and_why(a: Run, b: Run, part: int | None) -> str:
    """One sentence on where two runs part, or why they do not."""
    if part is None and only_scaled(a, b) and a.trace.eta != b.trace.eta:
        if not a.trace.start.any():
            return "The runs never part: from zero, η only scales w."
        return f"The runs never part: start ÷ η is {_ratio(a)} for both."
    if part is None:
        return "The runs never part: they make the same mistakes, in the same order."
    return f"The runs part at update {part:,}: {_why(a, b, part)}."


def only_scaled(a: Run, b: Run) -> bool:
    """Are the runs alike, but for one factor in both η and the start?"""
    return _same_ratio(a, b) and not _differences_of_rule(a, b)


def order_of(run: Run) -> object:
    """All that decides in which order a run takes its points."""
    training = run.training
    return training.order, training.order in SEEDED_ORDERS and training.seed, training.picks


def written_start(start: list[float]) -> str:
    """The first two weights, and then b unless it is 0."""
    *w, b = start
    shown = ", ".join([*(number(v, 3) for v in w[:2]), *["…"][: len(w) > 2]])
    about = "about " * any(is_rounded(value, 3) for value in (*w[:2], b))
    return f"{about}({shown}; {number(b, 3)})" if b else f"{about}({shown})"


def _why(a: Run, b: Run, part: int) -> str:
    differences = _differences(a, b, part)
    if not differences:
        return "one has reached the app’s limit on updates"
    causes = differences
    if len(differences) > 1:
        causes = [
            difference
            for difference in differences
            if _parts_alone(a, b, difference, part) and _parts_alone(b, a, difference, part)
        ]
    if len(causes) == 1:
        return causes[0].as_cause
    return f"they differ in {listed([difference.name for difference in differences])}"


def _differences(a: Run, b: Run, part: int) -> list[Difference]:
    found = _differences_of_rule(a, b)
    is_cut_short = any(run.trace.outcome == "limit" and run.trace.updates < part for run in (a, b))
    caps = a.training.max_epochs, b.training.max_epochs
    if is_cut_short and caps[0] != caps[1]:
        cause = f"the epoch cap is {caps[0]:,} against {caps[1]:,}"
        found.append(Difference("the epoch cap", cause, ("max_epochs",)))
    # The mistakes depend on η and the start only through their ratio. Where nothing else differs,
    # a difference as small as rounding error must have decided a tie.
    if not _same_ratio(a, b) or not (found or is_cut_short):
        ratios = _ratio(a), _ratio(b)
        look_alike = len({ratio.removeprefix("about ") for ratio in ratios}) == 1
        how = "differs slightly" if look_alike else f"is {' against '.join(ratios)}"
        cause = f"start ÷ η {how}" + ", so by then they disagree about a point" * (not is_cut_short)
        found.append(Difference("start ÷ η", cause, ("eta", "w0", "b0")))
    return found


def _differences_of_rule(a: Run, b: Run) -> list[Difference]:
    """Those in the points, their order, and what the rule does with them."""
    found = []
    if a.points != b.points:
        found.append(Difference("standardising", "the same points have other coordinates", ()))
    if order_of(a) != order_of(b):
        cause = "they take the points in different orders"
        found.append(Difference("the order", cause, ("order", "seed", "picks")))
    if a.training.ties != b.training.ties:
        cause = "they count a tie (z = 0) differently"
        found.append(Difference("the tie rule", cause, ("ties",)))
    if a.training.fit_bias != b.training.fit_bias:
        found.append(Difference("learning a bias", "only one learns a bias", ("fit_bias",)))
    return found


def _parts_alone(run: Run, other: Run, difference: Difference, part: int) -> bool:
    """If `run` takes over just this from `other`, does it leave its own course at that update?"""
    points = run.points if difference.fields else other.points
    taken = {name: getattr(other.training, name) for name in difference.fields}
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


def _ratio(run: Run) -> str:
    start = run.trace.start
    return written_start((start / run.trace.eta).tolist()) if start.any() else "0"
