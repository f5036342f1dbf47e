"""The convergence proof as a scene: the best separator on the plane, the argument in charts."""

import math
from dataclasses import replace

import numpy as np

from perceptron import Separability
from perceptron.arrays import Floats
from perceptron.theory import convergence_argument
from perceptron_ui.model.runs import Run
from perceptron_ui.model.setup import Setup
from perceptron_ui.model.text import counted, number, packed
from perceptron_ui.scenes import endings, shapes
from perceptron_ui.scenes.packing import run_data
from perceptron_ui.scenes.payload import ChartData, Scene, Shape

TITLE = "Why it stops"


def scene(setup: Setup) -> Scene:
    run = setup.run()
    best = run.best
    if best is None or not best.separable:
        return _failed_assumption(run)
    proof, from_zero = convergence_argument(run.trace, best), not run.trace.start.any()
    floor = "a floor that rises like √t" if from_zero else "a floor that in time rises like √t"
    charts = [
        _curve(
            "<b>1</b> w*·w gains at least ηγ an update: " + _against("≥"),
            proof.progress,
            proof.progress_floor,
        ),
        _curve(
            "<b>2</b> ‖w‖² gains at most η²R² an update: " + _against("≤"),
            proof.squared_length,
            proof.squared_length_ceiling,
        ),
        _curve(
            f"<b>3</b> So cos(w*, w) has {floor}. It may dip, but cannot pass 1. " + _against("≥"),
            proof.cosine,
            proof.cosine_floor,
            top=1,
        ),
    ]
    lead = "Progress along w* grows at least like t, but ‖w‖ at most like √t. That cannot last."
    card = _bound(run, best, proof.most_updates, from_zero)
    pane = replace(run_data(run), shapes=[*shapes.class_hulls(run), *_geometry(run, best)])
    return Scene(TITLE, lead, [pane], card=card, charts=charts)


def _curve(caption: str, values: Floats, bound: Floats, top: float | None = None) -> ChartData:
    return ChartData("curve", caption, packed(values), packed(bound), top)


def _against(sign: str) -> str:
    return f'<span><b>{{value}}</b> {sign} <b class="guide">{{bound}}</b></span>'


def _bound(run: Run, best: Separability, most: float, from_zero: bool) -> str:
    # A bound that is a whole number may come out a hair below it.
    at_most = f"{math.floor(most * (1 + 1e-9)):,}" if most < 1e12 else f"about {number(most)}"
    reason = "(R/γ)² allows" if from_zero else "this non-zero start allows"
    absorbed = run.training.fit_bias * (
        ". Here w includes b and each x a constant 1, so these are not the picture’s lengths"
    )
    so_far = "" if run.trace.outcome == "converged" else " so far"
    return (
        f"<p>This run: <b>{counted(run.trace.updates, 'update')}</b>{so_far}; {reason} "
        f'<b class="guide">{at_most}</b>.</p><p class="hint">Margin γ ≈ {number(best.margin)}, '
        f"radius R ≈ {number(best.radius)}{absorbed}.</p>"
    )


def _geometry(run: Run, best: Separability) -> list[Shape]:
    X = run.points.X
    if best.weights is None or best.bias is None or not run.points.can_be_drawn:
        return []
    farthest = X[np.square(X).sum(axis=1).argmax()]
    drawn = [shapes.segment(farthest, "radius", "sets R" if run.training.fit_bias else "R")]
    if best.weights.any():
        drawn.append(shapes.line(best.weights, best.bias, "best", "best separator w*"))
        if run.points.dimension == 2:
            edges = best.bias - best.margin, best.bias + best.margin
            drawn += [shapes.line(best.weights, edge, "margin") for edge in edges]
    return drawn


def _failed_assumption(run: Run) -> Scene:
    finding = endings.why_no_separator(run) if run.best else "Floats cannot tell if there is one."
    card = (
        "<p><b>The proof assumes</b> a separator w* that clears every point by a margin γ &gt; 0."
        f"</p><p>{finding}</p>"
        "<p>Without it, step 1 fails: there is no direction in which every update must gain. "
        "Step 2 still limits ‖w‖², but nothing limits the number of updates.</p>"
    )
    pane = replace(run_data(run), shapes=shapes.why_impossible(run), evidence=())
    return Scene(TITLE, "On this data the proof’s one assumption fails.", [pane], card=card)
