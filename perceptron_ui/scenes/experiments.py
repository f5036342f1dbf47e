"""Does the learning rate matter? Two runs side by side."""

from perceptron_ui.model.experiments import EXPERIMENTS
from perceptron_ui.model.settings import OF_A_RUN
from perceptron_ui.model.setup import Setup
from perceptron_ui.scenes import comparison, controls
from perceptron_ui.scenes.payload import Scene


def sidebar(setup: Setup) -> list[controls.Item]:
    tabs = {
        f"Run {letter}": [
            *controls.rate_and_start(setup, run),
            *controls.order(setup, run),
            controls.setting(setup, "standardise", run),
        ]
        for run, letter in enumerate("AB")
    }
    return [
        *controls.data(setup),
        controls.radio(setup, "experiment"),
        controls.Tabs(tabs),
        *controls.more_settings(setup, shown=OF_A_RUN),
    ]


def scene(setup: Setup) -> Scene:
    question = EXPERIMENTS[setup.settings.experiment].question
    if any(key.name in OF_A_RUN for key in setup.settings.chosen):
        question = "Your own comparison. What differs is marked."
    return comparison.scene(question, setup.run(0), setup.run(1))
