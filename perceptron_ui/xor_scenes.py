"""The XOR page's four scenes: the cycle, the reason, and two ways out."""

from itertools import product

import numpy as np

from perceptron import datasets, separability
from perceptron.arrays import Ints
from perceptron_ui import shapes
from perceptron_ui.points import Points
from perceptron_ui.presets import gate
from perceptron_ui.runs import Run, run_of
from perceptron_ui.scene import Pane, Scene, epoch_chart
from perceptron_ui.visit import Visit

NAMES = {outputs: name for name, outputs in datasets.GATES.items()}
IMPOSSIBLE = [name for name in datasets.GATES if not separability(*datasets.gate(name)).separable]
_Z_AT_CORNERS = ("b", "w₂ + b", "w₁ + b", "w₁ + w₂ + b")


def cycle(visit: Visit, name: str) -> Scene:
    run = run_of(visit, gate(name))
    lead = (
        "Press Play: the weights keep coming back, and no epoch is ever free of mistakes."
        if name in IMPOSSIBLE
        else "One line can make this gate, so the rule will find one."
    )
    return Scene(name, lead, [Pane(run)], charts=[epoch_chart(run)])


def why(visit: Visit, name: str) -> Scene:
    run = run_of(visit, gate(name))
    # Whichever class a tie counts as gets the inequality that allows it.
    below = "≤" if run.settings.ties == "negative" else "&lt;"
    above = "≥" if run.settings.ties == "positive" else "&gt;"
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
    return Scene(name, lead, [Pane(run, shapes=drawn, instead={"evidence": []})], card=card)


def feature(visit: Visit, name: str) -> Scene:
    flat = gate(name)
    lifted = Points(np.column_stack((flat.X, flat.X.prod(axis=1))), flat.y, ("x₁", "x₂", "x₁x₂"))
    run = run_of(visit, lifted)
    lead = (
        "The product x₁x₂ lifts one corner off the floor, and then a flat plane can separate them."
    )
    return Scene(f"{name} in 3-D", lead, [Pane(run)], charts=[epoch_chart(run)])


def layer(visit: Visit, name: str) -> Scene:
    visit.assume({"ties": "mistake"})  # so that no line ends up passing through a point
    wanted = gate(name)
    # A gate that one line can make needs no help from the second hidden unit.
    targets = ("OR", "NAND") if name in IMPOSSIBLE else (name, "TRUE")
    hidden = [run_of(visit, gate(target)) for target in targets]
    h = np.column_stack([_answers(run) for run in hidden])
    output = run_of(visit, Points(h, wanted.y, ("h₁", "h₂")))

    panes = []
    for number, (run, other), target in zip("₁₂", (hidden, hidden[::-1]), targets, strict=True):
        w, b = other.trace.weights[-1], float(other.trace.biases[-1])
        guide = [shapes.line(w, b, "other", "h₂" if number == "₁" else "h₁")] if w.any() else []
        panes.append(Pane(run, f"<b>Hidden h{number}</b> learns {target}", guide, steerable=False))
    panes.append(Pane(output, "<b>Output</b> learns from the final h₁, h₂", steerable=False))

    right = int((_answers(output) == wanted.y).sum())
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
    return Scene(f"{name} in two layers", lead, panes, conclusion=conclusion, opens_at_end=True)


def _answers(run: Run) -> Ints:
    """What a trained unit says of its own four inputs: the label, unless it gets that one wrong."""
    *_, (wrong, _) = run.trace.verdicts()
    answers: Ints = run.points.y ^ wrong[-1]
    return answers


VIEWS = {
    "cycle": ("The run", cycle),
    "why": ("The reason", why),
    "feature": ("Way out: a new feature", feature),
    "layer": ("Way out: a second layer", layer),
}
