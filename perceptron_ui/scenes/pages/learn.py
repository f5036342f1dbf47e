"""The home page: one update at a time on a small data set."""

from perceptron_ui.model.setup import Setup
from perceptron_ui.scenes import controls
from perceptron_ui.scenes.staging import one_run
from perceptron_ui.scenes.wire.payload import Scene
from perceptron_ui.scenes.words import learn as words


def sidebar(setup: Setup) -> list[controls.Item]:
    return [*controls.data(setup), *controls.training(setup)]


def scene(setup: Setup) -> Scene:
    return one_run(words.TITLE, words.LEAD, setup.run())
