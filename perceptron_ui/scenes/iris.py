"""The textbook run on Fisher's irises, and any variation of it."""

from perceptron_ui.model.setup import Setup
from perceptron_ui.scenes import controls
from perceptron_ui.scenes.packing import epoch_chart, run_data
from perceptron_ui.scenes.payload import Scene


def sidebar(setup: Setup) -> list[controls.Item]:
    return [
        *(controls.setting(setup, name) for name in ("species", "features", "standardise")),
        *controls.training(setup, shown=["standardise"]),
    ]


def scene(setup: Setup) -> Scene:
    run = setup.run()
    lead = (
        "Real flowers. See how far each update swings the boundary, with and without Standardise."
    )
    return Scene("Iris", lead, [run_data(run)], charts=[epoch_chart(run)])
