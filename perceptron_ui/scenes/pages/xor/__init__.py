"""The XOR page's four scenes: the cycle, the reason, and two ways out."""

from dataclasses import replace
from functools import partial

from perceptron_ui.model.events import SetOutput
from perceptron_ui.model.runs import Run
from perceptron_ui.model.settings import GATES
from perceptron_ui.model.setup import Setup
from perceptron_ui.scenes import controls, shapes
from perceptron_ui.scenes.pages.xor import layers
from perceptron_ui.scenes.pages.xor.layers import IMPOSSIBLE
from perceptron_ui.scenes.staging import one_run, per_epoch, run_data
from perceptron_ui.scenes.wire.payload import Card, Scene
from perceptron_ui.scenes.words import xor as words
from perceptron_ui.scenes.words.sidebar import truth_table


def sidebar(setup: Setup) -> list[controls.Item]:
    possible = len(GATES) - len(IMPOSSIBLE)
    table = [
        controls.Control(
            "toggle",
            f"output-{row}",
            f"({row // 2}, {row % 2}) → {output}",
            output == "1",
            partial(SetOutput, setup.page.name, row),
        )
        for row, output in enumerate(setup.settings.gate)
    ]
    return [
        controls.radio(setup, "view"),
        controls.Note(truth_table(possible, IMPOSSIBLE)),
        controls.Group("stack", table),
        *controls.training(setup),
    ]


def scene(setup: Setup) -> Scene:
    name = GATES[setup.settings.gate]
    if setup.has_layers:
        return layers.scene(setup)
    return {"cycle": _cycle, "why": why, "feature": feature}[setup.settings.view](setup.run(), name)


def _cycle(run: Run, name: str) -> Scene:
    shown = one_run(name, words.lead(name in IMPOSSIBLE), run, words.try_next(name in IMPOSSIBLE))
    return replace(shown, per_epoch=per_epoch(run))


def why(run: Run, name: str) -> Scene:
    pane = replace(run_data(run), evidence=shapes.why_impossible(run) or shapes.class_hulls(run))
    card = Card(words.reason(run, name, name in IMPOSSIBLE), parts=("points", "evidence"))
    return Scene(name, "", [pane], before=[card], plays=False)


def feature(run: Run, name: str) -> Scene:
    flat = words.flat(name, name in IMPOSSIBLE)
    before = [
        Card(flat, parts=["points"], lift=(0, 0)),
        Card(words.LIFTED, parts=["points"], lift=(0, 1)),
    ]
    shown = one_run(words.title_in_3d(name), "", run, words.TRY_TURNING)
    floor = shapes.polygon(run.points.X[[0, 1, 3, 2]] * [1, 1, 0], "other")
    return replace(shown, runs=[replace(shown.runs[0], shapes=[floor])], before=before)
