"""The plane of weights: a run is a walk from its start into the wedge of right answers."""

import math
from dataclasses import replace

import numpy as np

from perceptron_ui.model.experiments import typical_length
from perceptron_ui.model.points import MOST_DRAWN
from perceptron_ui.model.runs import Run
from perceptron_ui.model.settings import ETA, WEIGHT
from perceptron_ui.scenes import shapes
from perceptron_ui.scenes.controls import limits_of
from perceptron_ui.scenes.parting import parting
from perceptron_ui.scenes.staging import run_data
from perceptron_ui.scenes.wire.figures import WeightsData
from perceptron_ui.scenes.wire.inputs import Slider
from perceptron_ui.scenes.wire.payload import Card, Scene
from perceptron_ui.scenes.words import endings
from perceptron_ui.scenes.words import weights as words


def scene(live: Run, kept: Run | None = None, fact: str = "") -> Scene:
    runs = [live, kept] if kept else [live]
    has_plane = live.points.dimension == 2 and len(live.points) <= MOST_DRAWN
    has_plane &= all(run.points == live.points for run in runs)
    part = parting(live, kept) if kept else None

    panes = [run_data(live)]
    if kept:
        panes.append(
            replace(run_data(kept), title=words.KEPT_RUN, name=words.KEPT_RUN, steerable=False)
        )
    if kept and has_plane and kept.trace.weights[-1].any():
        ghost = shapes.line(
            kept.trace.weights[-1], float(kept.trace.biases[-1]), "kept", words.KEPT_LINE
        )
        panes[0] = replace(panes[0], shapes=[ghost])
    panes[0] = replace(panes[0], title="" if has_plane else words.THIS_RUN)

    closing = Card(
        words.closing(live, kept, part, fact, has_plane),
        max(run.trace.updates for run in runs),
        offers=endings.more_epochs([live]),  # the kept run keeps its own cap
    )
    return Scene(
        words.TITLE,
        words.LEAD if has_plane else "",
        panes,
        after=[closing],
        throughout=words.throughout(live, kept, part),
        parting=part,
        figure=WeightsData(
            _sliders(live),
            words.count(live, kept),
            words.offers(kept),
            words.plane_title(live) * has_plane,
        ),
    )


def _sliders(run: Run) -> list[Slider]:
    middle = round(math.log10(typical_length(run.points)) - 0.3)
    size = float(np.linalg.norm(run.trace.start))
    return [
        Slider("eta", words.ETA_SLIDER, run.trace.eta, -2, 2, limits_of(ETA)),
        Slider(
            "size",
            words.SIZE_SLIDER,
            size,
            middle - 2,
            middle + 2,
            limits_of(replace(WEIGHT, low=0)),
        ),
    ]
