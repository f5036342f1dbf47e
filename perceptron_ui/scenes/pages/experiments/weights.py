"""The plane of weights: a run is a walk from its start into the wedge of right answers."""

import math
from dataclasses import replace

import numpy as np

from perceptron_ui.model.experiments import typical_length
from perceptron_ui.model.points import MOST_DRAWN
from perceptron_ui.model.runs import Run, trained
from perceptron_ui.model.settings import ETA, FACTS, WEIGHT
from perceptron_ui.model.text import counted
from perceptron_ui.scenes import shapes
from perceptron_ui.scenes.controls import limits_of
from perceptron_ui.scenes.pages.experiments import comparison
from perceptron_ui.scenes.staging import run_data
from perceptron_ui.scenes.wire.figures import WeightsData
from perceptron_ui.scenes.wire.inputs import Offer, Slider
from perceptron_ui.scenes.wire.payload import Card, Scene, Story
from perceptron_ui.scenes.words import endings
from perceptron_ui.scenes.words.narration import equals
from perceptron_ui.scenes.words.parting import only_scaled, parting, where_and_why


def scene(live: Run, kept: Run | None = None, fact: str = "") -> Scene:
    runs = [live, kept] if kept else [live]
    has_plane = live.points.dimension == 2 and len(live.points) <= MOST_DRAWN
    has_plane &= all(run.points == live.points for run in runs)
    part = parting(live, kept) if kept else None
    if kept:
        sentence = where_and_why(live, kept, part)
    else:
        sentence = (
            '<span class="live-only">Move the start or a slider. Keep a run to compare it.</span>'
        )

    panes = [run_data(live)]
    if kept:
        panes.append(
            replace(run_data(kept), title="The kept run", name="The kept run", steerable=False)
        )
    if kept and has_plane and kept.trace.weights[-1].any():
        ghost = shapes.line(kept.trace.weights[-1], float(kept.trace.biases[-1]), "kept", "kept")
        panes[0] = replace(panes[0], shapes=[ghost])
    panes[0] = replace(panes[0], title="" if has_plane else "This run")

    title = (kept and part is None and _fact(live, kept, fact)) or _outcome(live, has_plane)
    closing = Card(
        Story("The end", title, f"<p>{sentence}</p>"),
        max(run.trace.updates for run in runs),
        offers=endings.more_epochs([live]),  # the kept run keeps its own cap
    )
    where = comparison.progress(runs)
    return Scene(
        "η and the start",
        "Every w is a point in a plane of its own." if has_plane else "",
        panes,
        after=[closing],
        throughout=Story(
            where, "Each update is one step of a walk", f'<p class="future">{sentence}</p>'
        ),
        parting=part,
        figure=WeightsData(
            _sliders(live), _count(live, kept), _offers(kept), _title(live) * has_plane
        ),
    )


def _outcome(run: Run, has_plane: bool) -> str:
    updates = counted(run.trace.updates, "update")
    has_wedge = has_plane and not run.has_b
    if run.trace.outcome == "converged":
        goal = "the wedge of right answers" if has_wedge else "a right answer"
        if not run.trace.updates:
            return "This start is a right answer already"
        return f"The walk reaches {goal} after {updates}"
    if run.is_impossible:
        return "No weights clear every point, so the walk has nowhere to end"
    if run.trace.outcome == "cycle":
        return "With b fixed, the walk goes round for ever, and misses the right answers"
    return f"The walk is still on its way after {updates}"


def _fact(live: Run, kept: Run, fact: str) -> str:
    """The headline of a fact, for as long as the two runs do show it."""
    if not only_scaled(live, kept) or live.trace.eta == kept.trace.eta:
        return ""
    if not live.trace.start.any():
        return "From zero, η only scales the walk"
    if fact != "ratio" or kept.trace.eta != 2 * live.trace.eta:
        return "Scale η and the start together, and the mistakes stay the same"
    neither = trained(live.points, replace(live.training, eta=kept.trace.eta), live.label_style)
    return f"Only the ratio matters: half the η or twice the start gives {_updates(live)}" + (
        f", not {neither.trace.updates:,}" if neither.trace.updates != live.trace.updates else ""
    )


def _title(run: Run) -> str:
    return f"Every w{', at b {=} {b}' * run.has_b}: more grey, more mistakes"


def _sliders(run: Run) -> list[Slider]:
    middle = round(math.log10(typical_length(run.points)) - 0.3)
    size = float(np.linalg.norm(run.trace.start))
    return [
        Slider("eta", "Learning rate η", run.trace.eta, -2, 2, limits_of(ETA)),
        Slider(
            "size",
            "Size of the start",
            size,
            middle - 2,
            middle + 2,
            limits_of(replace(WEIGHT, low=0)),
        ),
    ]


def _updates(run: Run) -> str:
    unfinished = "" if run.trace.outcome == "converged" else ", unfinished"
    return counted(run.trace.updates, "update") + unfinished


def _count(live: Run, kept: Run | None) -> str:
    ghost = (
        f' <span class="old">· kept (η {equals(kept.trace.eta)}): {_updates(kept)}</span>'
        if kept
        else ""
    )
    return f"<b>{_updates(live)}</b>{ghost}"


def _offers(kept: Run | None) -> list[Offer]:
    labels = {"run": "Keep this run", **FACTS, **({"": "Forget the kept run"} if kept else {})}
    return [Offer(label, "Kept", what) for what, label in labels.items()]
