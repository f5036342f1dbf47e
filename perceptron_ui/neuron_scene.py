"""The neuron page's scene: a gate to make by hand, before any learning."""

from perceptron_ui import presets
from perceptron_ui.narration import Story
from perceptron_ui.runs import run_of
from perceptron_ui.scene import Pane, Scene
from perceptron_ui.visit import Visit

GOALS = {
    "AND": "both inputs are 1",
    "OR": "at least one input is 1",
    "NAND": "at least one input is 0",
}


def scene(visit: Visit) -> Scene:
    gate = visit["challenge"]
    run = run_of(visit, presets.gate(gate))
    goal = f"<p>It should answer {run.class_html(1)} only when {GOALS[gate]}.</p>"
    if run.trace.updates:
        title = f"Make {gate} by hand"
        advice = (
            "<p>Still wrong: <b>{wrong}</b> of 4.</p>"
            '<p class="live-only">Set w and b yourself until no point is ringed.</p>'
            "<p>Or press <b>Play</b>: the rule learns them from the examples.</p>"
        )
    else:
        title, advice = f"These weights make {gate}", ""
    start = Story(where="Challenge", title=title, body="", brief=goal + advice)
    lead = (
        "Drag the probe and follow its numbers. "
        '<span class="live-only">Turn w to tilt the line; change b to shift it.</span>'
    )
    return Scene("One neuron", lead, [Pane(run, instead={"start": start})], neuron=True)
