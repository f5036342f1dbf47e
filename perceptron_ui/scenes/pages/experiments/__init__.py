"""The experiments: the plane of weights, two runs side by side, and many runs' final lines."""

from dataclasses import replace

from perceptron_ui.model.experiments import EXPERIMENTS, FINAL_LINES, PAIR
from perceptron_ui.model.settings import OF_A_RUN
from perceptron_ui.model.setup import Setup
from perceptron_ui.scenes import controls
from perceptron_ui.scenes.pages.experiments import comparison, final_lines, weights
from perceptron_ui.scenes.wire.payload import Scene
from perceptron_ui.scenes.words.comparison import GENERAL_QUESTION


def sidebar(setup: Setup) -> list[controls.Item]:
    choice, chosen = controls.radio(setup, "experiment"), setup.settings.experiment
    listed = {key: name for key, name in choice.choices.items() if key != PAIR or chosen == PAIR}
    items: list[controls.Item] = [replace(choice, choices=listed), *controls.data(setup)]
    if chosen == FINAL_LINES:
        return [*items, *controls.more_settings(setup)]
    if setup.explores_weights:  # η and the start are on the stage
        return [*items, *controls.more_settings(setup, first=controls.start(setup))]
    tabs = {
        f"Run {letter}": [
            *controls.rate_and_start(setup, run),
            *controls.order(setup, run),
            controls.setting(setup, "standardise", run),
        ]
        for run, letter in enumerate("AB")
    }
    return [*items, controls.Tabs(tabs), *controls.more_settings(setup, shown=OF_A_RUN)]


def scene(setup: Setup) -> Scene:
    settings = setup.settings
    if settings.experiment == FINAL_LINES:
        return final_lines.scene(setup)
    if setup.explores_weights:
        return weights.scene(setup.run(0), setup.run(1) if settings.kept else None, settings.kept)
    question = EXPERIMENTS[settings.experiment].question
    if not question or any(key.name in OF_A_RUN for key in settings.chosen):
        question = GENERAL_QUESTION
    return comparison.scene(question, setup.run(0), setup.run(1))
