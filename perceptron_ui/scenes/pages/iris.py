"""The textbook run on Fisher's irises, and any variation of it."""

from dataclasses import replace

from perceptron_ui.model.setup import Setup
from perceptron_ui.scenes import controls
from perceptron_ui.scenes.staging import one_run, per_epoch
from perceptron_ui.scenes.wire.payload import Scene
from perceptron_ui.scenes.words import iris as words


def sidebar(setup: Setup) -> list[controls.Item]:
    return [
        *(controls.setting(setup, name) for name in ("species", "features", "standardise")),
        *controls.training(setup, shown=["standardise"]),
    ]


def scene(setup: Setup) -> Scene:
    run = setup.run()
    try_next = words.try_next(run, setup.settings.runs[0].standardise)
    shown = one_run(words.TITLE, words.LEAD, run, try_next)
    return replace(shown, per_epoch=per_epoch(run))
