"""The textbook run on Fisher's irises, and any variation of it."""

from dataclasses import replace

from perceptron_ui.model.setup import Setup
from perceptron_ui.scenes import controls
from perceptron_ui.scenes.staging import one_run, per_epoch
from perceptron_ui.scenes.wire.payload import Scene


def sidebar(setup: Setup) -> list[controls.Item]:
    return [
        *(controls.setting(setup, name) for name in ("species", "features", "standardise")),
        *controls.training(setup, shown=["standardise"]),
    ]


def scene(setup: Setup) -> Scene:
    run = setup.run()
    other = "off" if setup.settings.runs[0].standardise else "on"
    try_next = f"Switch {other} Standardise, and see how far each update swings the {run.boundary}."
    shown = one_run("Iris", "Real flowers, measured by Edgar Anderson.", run, try_next)
    return replace(shown, per_epoch=per_epoch(run))
