"""The home page: one update at a time on a small data set."""

from perceptron_ui.model.setup import Setup
from perceptron_ui.scenes import controls
from perceptron_ui.scenes.packing import one_run
from perceptron_ui.scenes.payload import Scene


def sidebar(setup: Setup) -> list[controls.Item]:
    return [*controls.data(setup), *controls.training(setup)]


def scene(setup: Setup) -> Scene:
    lead = "Each mistake pulls w toward the point or pushes it away, and the line follows."
    return one_run("Watch it learn", lead, setup.run())
