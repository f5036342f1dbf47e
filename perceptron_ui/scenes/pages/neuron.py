"""One neuron: first a probe, then a gate to make by hand, and then the rule finds it."""

from dataclasses import replace

from perceptron_ui.model.runs import Run
from perceptron_ui.model.settings import START
from perceptron_ui.model.setup import Setup
from perceptron_ui.model.text import counted
from perceptron_ui.scenes import controls
from perceptron_ui.scenes.staging import one_run
from perceptron_ui.scenes.wire.figures import NeuronData
from perceptron_ui.scenes.wire.inputs import Offer
from perceptron_ui.scenes.wire.payload import Card, Scene, Story
from perceptron_ui.scenes.words.endings import closing_story
from perceptron_ui.scenes.words.narration import weights_line
from perceptron_ui.scenes.words.neuron import LINES

GOALS = {
    "AND": "both inputs are 1",
    "OR": "at least one input is 1",
    "NAND": "at least one input is 0",
}
_PROBE = Card(
    Story(
        "1 · The probe",
        "A neuron weighs its inputs, adds them up, and answers",
        '<p>Drag the <b class="step">probe</b> across the line, and follow its numbers.</p>',
    ),
    parts=(
        *("w", "boundary", "probe", "product", "shadow"),
        *("diagram", "weights", "bias", "score", "answer"),
    ),
)


def sidebar(setup: Setup) -> list[controls.Item]:
    return [controls.radio(setup, "challenge"), *controls.training(setup)]


def scene(setup: Setup) -> Scene:
    gate, run = setup.settings.challenge, setup.run()
    shown = one_run("One neuron", "", run, "Choose another challenge, and make it by hand first.")
    by_hand = replace(shown.runs[0], start=_by_hand(run, gate))
    closing = shown.after[0]
    if run.trace.outcome == "converged" and run.trace.updates:
        found = f"The rule found {gate} by itself, in {counted(run.trace.updates, 'update')}"
        closing = replace(closing, story=replace(closing.story, title=found))
    elif not run.trace.updates and any(key.name in START for key in setup.settings.chosen):
        story = closing_story(
            "3 · Let the rule find it",
            f"You made {gate}, so the rule has nothing to mend",
            "It learns only from mistakes, and your weights make none.",
            try_next="Put the first weights back, and let it find its own.",
        )
        closing = replace(
            closing, story=story, offers=[Offer("Let the rule find it", "ForgotStart")]
        )
    return replace(
        shown, runs=[by_hand], before=[_PROBE], after=[closing], figure=NeuronData(LINES)
    )


def _by_hand(run: Run, gate: str) -> Story:
    body = (
        f"<p>Answer {run.class_html(1)} only when {GOALS[gate]}.</p>"
        f'<p class="heading">Now</p><p>{weights_line(run)}</p><p>Wrong: <b>{{wrong}}</b> of 4</p>'
    )
    if not run.trace.updates:
        return Story("2 · By hand", f"These weights make {gate}", body)
    body += (
        '<p class="heading"></p><p class="live-only">Drag the tip of w to turn the line, and the '
        "line to shift it, until no point is ringed.</p>"
        '<p class="heading"></p><p>Or go on, and <b>let the rule find it</b>.</p>'
    )
    return Story("2 · By hand", f"Make {gate} by hand", body)
