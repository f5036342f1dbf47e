"""The XOR page's four scenes: the cycle, the reason, and two ways out."""

from dataclasses import replace
from functools import partial
from itertools import product

from perceptron_ui.model.events import SetOutput
from perceptron_ui.model.runs import Run
from perceptron_ui.model.settings import GATES
from perceptron_ui.model.setup import Setup
from perceptron_ui.scenes import controls, shapes
from perceptron_ui.scenes.pages.xor import layers
from perceptron_ui.scenes.pages.xor.layers import IMPOSSIBLE
from perceptron_ui.scenes.staging import one_run, per_epoch, run_data
from perceptron_ui.scenes.wire.payload import Card, Scene, Story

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
    name = GATES[setup.settings.gate]
    if setup.has_layers:
        return layers.scene(setup)
    return {"cycle": _cycle, "why": why, "feature": feature}[setup.settings.view](setup.run(), name)


def _cycle(run: Run, name: str) -> Scene:
    if name in IMPOSSIBLE:
        shown = one_run(name, "Can one line make this gate?", run)
    else:
        try_next = "Flip one row of the truth table. Which gates never converge?"
        shown = one_run(name, "One line can make this gate.", run, try_next)
    return replace(shown, per_epoch=per_epoch(run))


def why(run: Run, name: str) -> Scene:
    # Whichever class a tie counts as gets the inequality that allows it.
    sign = ("≤" if run.tie_label == 0 else "&lt;", "≥" if run.tie_label == 1 else "&gt;")
    rows = "".join(
        f'<tr><td>({x1}, {x2})</td><td>{run.class_html(y)}</td><td class="class{y}">'
        f"<b>{z} {sign[y]} 0</b></td></tr>"
        for (x1, x2), y, z in zip(product("01", "01"), run.points.y, _Z_AT_CORNERS, strict=True)
    )
    body = f"<table><tr><th>x</th><th>Wanted</th><th>So z must obey</th></tr>{rows}</table>"
    if name in IMPOSSIBLE:
        title = f"No line can make {name}: the two diagonals cross"
        body += "".join(
            f"<p>Add the two for {run.class_html(y)}: "
            f'<span class="class{y}"><b>w₁ + w₂ + 2b {sign[y]} 0</b></span></p>'
            for y in (1, 0)
        )
        body += (
            '<p class="heading"></p><p>One number cannot be both. It is twice z at the crossing '
            "(✕), which would have to be on both sides of the line.</p>"
        )
    else:
        title = f"One line can make {name}: nothing crosses"
        body += "<p>These four can all hold at once.</p>"
    pane = replace(run_data(run), evidence=shapes.why_impossible(run) or shapes.class_hulls(run))
    card = Card(Story("The reason", title, body), parts=("points", "evidence"))
    return Scene(name, "", [pane], before=[card], plays=False)


def feature(run: Run, name: str) -> Scene:
    flat = Story(
        "A new feature",
        "Four corners, flat on the floor",
        f"<p>{'No line' if name in IMPOSSIBLE else 'A line'} on this floor makes {name}.</p>"
        "<p>Give each corner a height as well: the product x₁x₂.</p>",
    )
    lifted = Story(
        "A new feature",
        "The product x₁x₂ lifts one corner",
        "<p>It is 1 at (1, 1), and 0 at the other three.</p>"
        "<p>Now a flat plane can pass between the classes, and the same rule can look for it.</p>",
    )
    before = [
        Card(flat, parts=["points"], lift=(0, 0)),
        Card(lifted, parts=["points"], lift=(0, 1)),
    ]
    shown = one_run(f"{name} in 3-D", "", run, "Drag to turn the view until the plane is edge on.")
    floor = shapes.polygon(run.points.X[[0, 1, 3, 2]] * [1, 1, 0], "other")
    return replace(shown, runs=[replace(shown.runs[0], shapes=[floor])], before=before)
