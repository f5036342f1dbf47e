"""One neuron: a gate to make by hand, before any learning."""

from dataclasses import replace

from perceptron_ui.model.setup import Setup
from perceptron_ui.scenes import controls
from perceptron_ui.scenes.packing import run_data
from perceptron_ui.scenes.payload import Scene, Story

GOALS = {
    "AND": "both inputs are 1",
    "OR": "at least one input is 1",
    "NAND": "at least one input is 0",
}


def sidebar(setup: Setup) -> list[controls.Item]:
    return [controls.radio(setup, "challenge"), *controls.training(setup)]


def scene(setup: Setup) -> Scene:
    gate, run = setup.settings.challenge, setup.run()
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
    start = Story(where="Challenge", title=title, brief=goal + advice)
    lead = (
        "Drag the probe and follow its numbers. "
        '<span class="live-only">Turn w to tilt the line; change b to shift it.</span>'
    )
    return Scene("One neuron", lead, [replace(run_data(run), start=start)], neuron=True)
