"""What a page shows of a state. It changes nothing, and knows no host."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cache, lru_cache

from perceptron_ui.model.pages import LESSON, YOUR_POINTS
from perceptron_ui.model.position import Place
from perceptron_ui.model.runs import Run
from perceptron_ui.model.settings import HANDING_OUT, Settings
from perceptron_ui.model.setup import Setup
from perceptron_ui.model.state import Notice, State
from perceptron_ui.scenes.below import below
from perceptron_ui.scenes.controls import Control, Item, controls_in, setting
from perceptron_ui.scenes.hand_outs import hand_outs
from perceptron_ui.scenes.lesson import build, script
from perceptron_ui.scenes.pages import experiments, iris, learn, neuron, proof, xor, your_points
from perceptron_ui.scenes.pages.xor import layers
from perceptron_ui.scenes.wire.packing import empty_plane
from perceptron_ui.scenes.wire.payload import Lesson, Scene
from perceptron_ui.scenes.words.empty import no_points
from perceptron_ui.scenes.words.notation import USUAL_NOTATION, Notation, as_text, in_notation
from perceptron_ui.scenes.words.notices import step_ignored
from perceptron_ui.scenes.words.rule import explained, terms

_SCENES: dict[str, Callable[[Setup], Scene]] = {
    "neuron": neuron.scene,
    "learn": learn.scene,
    "iris": iris.scene,
    "points": your_points.scene,
    "xor": xor.scene,
    "proof": proof.scene,
    "experiments": experiments.scene,
}
_SIDEBARS: dict[str, Callable[[Setup], list[Item]]] = {
    "lesson": lambda _: [],
    "neuron": neuron.sidebar,
    "learn": learn.sidebar,
    "iris": iris.sidebar,
    "xor": xor.sidebar,
    "proof": learn.sidebar,
    "experiments": experiments.sidebar,
}


@dataclass(frozen=True)
class View:
    setup: Setup
    runs: Sequence[Run]
    scene: Scene | Lesson
    controls: Sequence[Item]
    notices: Sequence[Notice]
    place: Place
    below: Sequence[Item] = ()
    notation: Notation = USUAL_NOTATION  # the one that the scene is written in


def view(state: State, page: str, notation: Notation = USUAL_NOTATION) -> View:
    setup, place = state.work.setup(page), state.places[page]
    notices = [
        replace(notice, text=as_text(notice.text, notation))
        for notice in (*state.notices, *your_points.notices(setup))
        if notice.page == page
    ]
    if page == LESSON:
        return View(
            setup, [], lesson(notation), [hand_outs(setup, [])], notices, place, (), notation
        )
    runs = _runs(setup)
    scene = _SCENES[page](setup) if runs else _without_points(setup)
    scene = explained(scene, setup.settings)
    if page == YOUR_POINTS:
        scene = replace(scene, figure=your_points.editor(state))
    steps = max((run.trace.updates for run in runs), default=0)
    goes_on = len(runs) == 1 and runs[0].trace.outcome == "cycle"
    if place.position.step > steps and scene.plays and not goes_on:
        notices.append(Notice(page, step_ignored(place.position.step, steps)))
    controls = [*_sidebar(state, page), hand_outs(setup, runs)]
    return View(
        setup, runs, in_notation(scene, notation), controls, notices, place, below(setup), notation
    )


def control_named(state: State, page: str, name: str) -> Control | None:
    """The page's control of this name, if it has one. No run is trained to find it."""
    setup = state.work.setup(page)
    handing_out = [setting(setup, name) for name in HANDING_OUT]
    items = [*_sidebar(state, page), *handing_out, your_points.APPEND_BUTTON]
    return next((control for control in controls_in(items) if control.name == name), None)


@lru_cache(maxsize=8)
def lesson(notation: Notation = USUAL_NOTATION) -> Lesson:
    return in_notation(_lesson_with_fields(), notation)


@cache
def _lesson_with_fields() -> Lesson:
    scenes = build.lesson(script.LESSON, lambda setup: _SCENES[setup.page.name](setup))
    return replace(scenes, terms=terms(Settings()))


def _sidebar(state: State, page: str) -> list[Item]:
    if page == YOUR_POINTS:  # it also shows a file that was refused, which is no part of a setup
        return your_points.sidebar(state)
    return _SIDEBARS[page](state.work.setup(page))


def _runs(setup: Setup) -> list[Run]:
    if not len(setup.points):
        return []
    return layers.runs(setup) if setup.has_layers else list(map(setup.run, range(setup.run_count)))


def _without_points(setup: Setup) -> Scene:
    story = no_points(setup)
    return Scene(setup.page.title, "", [empty_plane(setup.points, setup.settings.labels, story)])
