"""One neuron: first a probe, then a gate to make by hand, and then the rule finds it."""

from dataclasses import replace

from perceptron_ui.model.settings import START
from perceptron_ui.model.setup import Setup
from perceptron_ui.scenes import controls
from perceptron_ui.scenes.staging import one_run
from perceptron_ui.scenes.wire.figures import NeuronData
from perceptron_ui.scenes.wire.inputs import Offer
from perceptron_ui.scenes.wire.payload import Card, Scene
from perceptron_ui.scenes.words import neuron as words

_PROBE = Card(
    words.PROBE,
    parts=(
        *("w", "boundary", "probe", "product", "shadow"),
        *("diagram", "weights", "bias", "score", "answer"),
    ),
)


def sidebar(setup: Setup) -> list[controls.Item]:
    return [controls.radio(setup, "challenge"), *controls.training(setup)]


def scene(setup: Setup) -> Scene:
    gate, run = setup.settings.challenge, setup.run()
    shown = one_run(words.TITLE, "", run, words.TRY_NEXT)
    by_hand = replace(shown.runs[0], start=words.by_hand(run, gate))
    closing = shown.after[0]
    if run.trace.outcome == "converged" and run.trace.updates:
        closing = replace(closing, story=replace(closing.story, title=words.found(run, gate)))
    elif not run.trace.updates and any(key.name in START for key in setup.settings.chosen):
        story = words.already_made(gate)
        closing = replace(
            closing, story=story, offers=[Offer(words.LET_THE_RULE_FIND_IT, "ForgotStart")]
        )
    return replace(
        shown, runs=[by_hand], before=[_PROBE], after=[closing], figure=NeuronData(words.LINES)
    )
