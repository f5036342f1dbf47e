"""Two layers: two hidden units draw a line each, and an output unit combines their answers."""

from dataclasses import replace

import numpy as np

from perceptron import datasets, separability
from perceptron.arrays import Ints
from perceptron_ui.model.points import Points
from perceptron_ui.model.presets import gate
from perceptron_ui.model.runs import Run, run_of
from perceptron_ui.model.settings import GATES
from perceptron_ui.model.setup import Setup
from perceptron_ui.model.text import packed
from perceptron_ui.scenes.staging import run_data
from perceptron_ui.scenes.wire.figures import NetworkData
from perceptron_ui.scenes.wire.payload import Card, Scene
from perceptron_ui.scenes.words import layers as words
from perceptron_ui.scenes.words.endings import more_epochs

IMPOSSIBLE = [name for name in datasets.GATES if not separability(*datasets.gate(name)).separable]
_CORNERS = np.array([[0, 0, 1], [0, 1, 1], [1, 0, 1], [1, 1, 1]])


def runs(setup: Setup) -> list[Run]:
    """Both hidden units, and then the output, which learns from their final answers."""
    hidden = [run_of(setup.settings, gate(target)) for target in _targets(setup)]
    h = np.column_stack([_answers(run, run.trace.updates)[-1] for run in hidden])
    return [*hidden, run_of(setup.settings, Points(h, setup.points.y, ("h₁", "h₂")))]


def scene(setup: Setup) -> Scene:
    name, units = GATES[setup.settings.gate], runs(setup)
    steps = max(run.trace.updates for run in units)
    h1, h2, output = (_answers(run, steps) for run in units)
    hidden = 2 * h1 + h2
    right = (np.take_along_axis(output, hidden, axis=1) == setup.points.y).sum(axis=1)
    makes = GATES["".join(map(str, output[-1]))]
    last = words.output_name(makes)
    network = NetworkData([*_targets(setup), last], packed(hidden, "u1"), packed(output, "u1"))

    closing = Card(
        words.closing(name, int(right[-1]), name in IMPOSSIBLE),
        steps,
        outcome="converged" if right[-1] == 4 else "unfinished",
        offers=more_epochs(units),
    )
    return Scene(
        words.scene_title(name),
        words.LEAD,
        [
            replace(run_data(run), name=name, steerable=False)
            for run, name in zip(units, words.UNITS, strict=True)
        ],
        after=[closing],
        throughout=words.throughout(units),
        series={"right": packed(right)},
        figure=network,
    )


def _targets(setup: Setup) -> tuple[str, str]:
    # A gate that one line can make needs no help from the second hidden unit.
    name = GATES[setup.settings.gate]
    return ("OR", "NAND") if name in IMPOSSIBLE else (name, "TRUE")


def _answers(run: Run, steps: int) -> Ints:
    """What a unit says of 00, 01, 10 and 11 in each state. Only a tie that counts as 1 fires."""
    states = run.trace.states[np.minimum(np.arange(steps + 1), run.trace.updates)]
    z, error = states @ _CORNERS.T, 1e-14 * np.abs(states) @ _CORNERS.T
    answers: Ints = (z >= -error if run.tie_label == 1 else z > error).astype(np.intp)
    return answers
