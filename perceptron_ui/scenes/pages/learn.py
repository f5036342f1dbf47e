"""The home page: one update at a time on a small data set."""

from perceptron_ui.model.setup import Setup
from perceptron_ui.scenes import controls
from perceptron_ui.scenes.staging import one_run
from perceptron_ui.scenes.wire.payload import Scene


def sidebar(setup: Setup) -> list[controls.Item]:
    return [*controls.data(setup), *controls.training(setup)]


def scene(setup: Setup) -> Scene:
    lead = (
        'Each mistake turns w, and the line follows. <span class="live-only">New here? '
        '<button data-opens="./lesson">Start the lesson</button></span>'
    )
    return one_run("Watch it learn", lead, setup.run())
