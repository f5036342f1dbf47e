"""Many runs' final lines: all are right on the training points, yet they differ on new ones."""

from dataclasses import replace

import numpy as np

from perceptron import sweep
from perceptron.arrays import Floats
from perceptron.rule import is_mistake
from perceptron_ui.model.experiments import random_start
from perceptron_ui.model.points import Points
from perceptron_ui.model.runs import Run
from perceptron_ui.model.settings import Key
from perceptron_ui.model.setup import Setup
from perceptron_ui.scenes import shapes
from perceptron_ui.scenes.pages.experiments.survey import affordable
from perceptron_ui.scenes.staging import run_data
from perceptron_ui.scenes.wire.payload import Card, Scene, Shape
from perceptron_ui.scenes.words import final_lines as words

STARTS = 12
FRESH = 400


def scene(setup: Setup) -> Scene:
    run = setup.run()
    ends = final_weights(run)
    pane = replace(run_data(run), evidence=(), steerable=False)
    if len(ends) < 2:
        story = words.too_few(STARTS, len(ends))
        return Scene(words.TITLE, "", [pane], before=[Card(story, parts=["points"])], plays=False)

    fresh = fresh_points(setup)
    cards = [Card(words.trained(run, len(ends), bool(fresh)), parts=["points"])]
    pane = replace(
        pane, shapes=[_line(weights, "final-line") for weights in ends if run.points.can_be_drawn]
    )
    if fresh:
        shares = shares_wrong(run, ends, fresh)
        cards.append(
            Card(words.tested(shares, FRESH), parts=["points", "evidence"], outcome="compared")
        )
        dots = [Shape("dots", f"fresh{y}", fresh.X[fresh.y == y].tolist()) for y in (0, 1)]
        extremes = {"best": shares.argmin(), "worst": shares.argmax()} if np.ptp(shares) else {}
        named = [
            _line(ends[at], name, words.line_label(name, shares[at]))
            for name, at in extremes.items()
        ]
        pane = replace(pane, evidence=[*dots, *named])
    return Scene(words.TITLE, "", [pane], before=cards, plays=False)


def final_weights(run: Run) -> Floats:
    """w and b at the end of each run that converged."""
    starts = [random_start(run.points, seed) for seed in range(1, STARTS + 1)]
    settings = affordable(run).without("eta", "w0")
    ends = sweep(run.points.X, run.points.y, [run.trace.eta], starts, **settings)
    weights: Floats = np.column_stack((ends.weights[0], ends.biases[0]))[ends.converged[0]]
    return weights[weights[:, :-1].any(axis=1)]


def fresh_points(setup: Setup) -> Points | None:
    """New points from the same generator and seed, so that the same line separates them."""
    preset, settings = setup.preset, setup.settings
    if not (preset and "size" in preset.knobs) or settings.runs[0].standardise:
        return None
    knobs = {knob: settings.value(Key(knob)) for knob in preset.knobs}
    more = preset.make(**knobs | {"size": 2 * settings.size + FRESH})
    seen = set(map(tuple, setup.points.X.tolist()))
    rows = [row for row, x in enumerate(more.X.tolist()) if tuple(x) not in seen][:FRESH]
    return more.replaced(more.X[rows], more.y[rows])


def shares_wrong(run: Run, ends: Floats, points: Points) -> Floats:
    z = ends[:, :-1] @ points.X.T + ends[:, -1:]
    shares: Floats = is_mistake(z, 2 * points.y - 1, run.training.ties).mean(axis=1)
    return shares


def _line(weights: Floats, style: str, label: str = "") -> Shape:
    return shapes.line(weights[:-1], float(weights[-1]), style, label)
