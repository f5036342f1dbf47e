"""The XOR page's four scenes: the cycle, the reason, and two ways out."""

from dataclasses import replace
from functools import partial
from itertools import product

import numpy as np

from perceptron import datasets, separability
from perceptron.arrays import Ints
from perceptron_ui.model.events import SetOutput
from perceptron_ui.model.points import Points
from perceptron_ui.model.presets import gate
from perceptron_ui.model.runs import Run, run_of
from perceptron_ui.model.settings import GATES
from perceptron_ui.model.setup import Setup
from perceptron_ui.scenes import controls, shapes
from perceptron_ui.scenes.packing import epoch_chart, run_data
from perceptron_ui.scenes.payload import Scene

IMPOSSIBLE = [name for name in datasets.GATES if not separability(*datasets.gate(name)).separable]
_Z_AT_CORNERS = ("b", "w₂ + b", "w₁ + b", "w₁ + w₂ + b")


def sidebar(setup: Setup) -> list[controls.Item]:
    possible = len(GATES) - len(IMPOSSIBLE)
    table = [
        controls.Control(
            "toggle",
            f"output-{row}",
            f"({row // 2}, {row % 2}) → {output}",
            output == "1",
            partial(SetOutput, setup.page.name, row),
        )
        for row, output in enumerate(setup.settings.gate)
    ]
    return [
        controls.radio(setup, "view"),
        controls.Note(
            f"Truth table: {possible} gates converge; {' and '.join(IMPOSSIBLE)} never do."
        ),
        controls.Group("stack", table),
        *controls.training(setup),
    ]


def scene(setup: Setup) -> Scene:
    views = {"cycle": _cycle, "why": _why, "feature": _feature, "layer": _layer}
    return views[setup.settings.view](setup, GATES[setup.settings.gate])


def runs(setup: Setup) -> list[Run]:
    """With two layers: both hidden units, and then the output, which learns from their answers."""
    if not setup.has_layers:
        return [setup.run()]
    targets = _hidden_targets(GATES[setup.settings.gate])
    hidden = [run_of(setup.settings, gate(target)) for target in targets]
    h = np.column_stack([_answers(run) for run in hidden])
    return [*hidden, run_of(setup.settings, Points(h, setup.points.y, ("h₁", "h₂")))]


def _hidden_targets(name: str) -> tuple[str, str]:
    # A gate that one line can make needs no help from the second hidden unit.
    return ("OR", "NAND") if name in IMPOSSIBLE else (name, "TRUE")


def _cycle(setup: Setup, name: str) -> Scene:
    run = setup.run()
    lead = (
        "Press Play: the weights keep coming back, and no epoch is ever free of mistakes."
        if name in IMPOSSIBLE
        else "One line can make this gate, so the rule will find one."
    )
    return Scene(name, lead, [run_data(run)], charts=[epoch_chart(run)])


def _why(setup: Setup, name: str) -> Scene:
    run = setup.run()
    # Whichever class a tie counts as gets the inequality that allows it.
    below = "≤" if run.training.ties == "negative" else "&lt;"
    above = "≥" if run.training.ties == "positive" else "&gt;"
    sign = (below, above)
    rows = "".join(
        f'<tr><td>({x1}, {x2})</td><td>{run.class_html(y)}</td><td class="class{y}">'
        f"<b>{z} {sign[y]} 0</b></td></tr>"
        for (x1, x2), y, z in zip(product("01", "01"), run.points.y, _Z_AT_CORNERS, strict=True)
    )
    card = f"<table><tr><th>x</th><th>Wanted</th><th>So z must obey</th></tr>{rows}</table>"
    if name in IMPOSSIBLE:
        card += "".join(
            f"<p>Add the two for {run.class_html(y)}: "
            f'<b class="class{y}">w₁ + w₂ + 2b {sign[y]} 0</b></p>'
            for y in (1, 0)
        )
        card += "<p>One number cannot be both. It is twice z at the crossing (✕).</p>"
        lead = "A line that has both ends of a segment on one side has the whole segment there."
    else:
        card += "<p>These four can all hold at once: no hulls cross.</p>"
        lead = "Each corner asks one thing of the weights. For this gate they do not clash."
    drawn = shapes.why_impossible(run) or shapes.class_hulls(run)
    return Scene(name, lead, [replace(run_data(run), shapes=drawn, evidence=())], card=card)


def _feature(setup: Setup, name: str) -> Scene:
    run = setup.run()
    lead = (
        "The product x₁x₂ lifts one corner off the floor, and then a flat plane can separate them."
    )
    return Scene(f"{name} in 3-D", lead, [run_data(run)], charts=[epoch_chart(run)])


def _layer(setup: Setup, name: str) -> Scene:
    *hidden, output = runs(setup)
    targets, h = _hidden_targets(name), output.points.X.astype(int)
    panes = []
    for number, (run, other), target in zip("₁₂", (hidden, hidden[::-1]), targets, strict=True):
        w, b = other.trace.weights[-1], float(other.trace.biases[-1])
        guide = [shapes.line(w, b, "other", "h₂" if number == "₁" else "h₁")] if w.any() else []
        title = f"<b>Hidden h{number}</b> learns {target}"
        panes.append(replace(run_data(run), title=title, shapes=guide, steerable=False))
    title = "<b>Output</b> learns from the final h₁, h₂"
    panes.append(replace(run_data(output), title=title, steerable=False))

    right = int((_answers(output) == output.points.y).sum())
    mapping = ", ".join(
        f"{x1}{x2} → ({h1}, {h2})"
        for (x1, x2), (h1, h2) in zip(product("01", "01"), h, strict=True)
    )
    success = f": the network computes {name}" if right == 4 else ""
    conclusion = (
        f"The hidden layer sends {mapping}. In that space the output’s line gets "
        f"<b>{right} of the 4</b> inputs right{success}."
    )
    lead = "We gave the hidden units their targets. Learning those too takes backpropagation."
    return Scene(f"{name} in two layers", lead, panes, conclusion=conclusion)


def _answers(run: Run) -> Ints:
    """What a trained unit says of its own four inputs: the label, unless it gets that one wrong."""
    *_, (wrong, _) = run.trace.verdicts()
    answers: Ints = run.points.y ^ wrong[-1]
    return answers
