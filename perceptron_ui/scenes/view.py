"""What a page shows of a state. It changes nothing, and knows no host."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cache

from perceptron_ui.model.frame import Place
from perceptron_ui.model.pages import LESSON, YOUR_POINTS
from perceptron_ui.model.runs import Run
from perceptron_ui.model.settings import Settings
from perceptron_ui.model.setup import Setup
from perceptron_ui.model.state import Notice, State
from perceptron_ui.scenes import experiments, iris, layers, learn, neuron, proof, xor, your_points
from perceptron_ui.scenes.controls import Item
from perceptron_ui.scenes.hand_outs import hand_outs
from perceptron_ui.scenes.lesson import build, script
from perceptron_ui.scenes.packing import empty_plane
from perceptron_ui.scenes.payload import Lesson, Scene, Story
from perceptron_ui.scenes.reading import below
from perceptron_ui.scenes.rule import explained, terms

_PAGES: dict[str, tuple[Callable[[Setup], Scene], Callable[[Setup], list[Item]]]] = {
    "neuron": (neuron.scene, neuron.sidebar),
    "learn": (learn.scene, learn.sidebar),
    "iris": (iris.scene, iris.sidebar),
    "points": (your_points.scene, your_points.sidebar),
    "xor": (xor.scene, xor.sidebar),
    "proof": (proof.scene, learn.sidebar),
    "experiments": (experiments.scene, experiments.sidebar),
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


def view(state: State, page: str) -> View:
    setup, place = state.work.setup(page), state.places[page]
    notices = [notice for notice in state.notices if notice.page == page]
    if page == LESSON:
        return View(setup, [], lesson(), [hand_outs(setup, [])], notices, place)
    make_scene, make_sidebar = _PAGES[page]
    runs = _runs(setup)
    scene = make_scene(setup) if runs else _without_points(setup)
    scene = explained(scene, setup.settings)
    if page == YOUR_POINTS:
        scene = replace(scene, editor=your_points.editor(state))
    steps = max((run.trace.updates for run in runs), default=0)
    goes_on = len(runs) == 1 and runs[0].trace.outcome == "cycle"
    if place.frame.step > steps and scene.plays and not goes_on:
        text = f"This run ends at {steps:,}, so step {place.frame.step:,} was ignored."
        notices.append(Notice(page, text))
    controls = [*make_sidebar(setup), hand_outs(setup, runs)]
    return View(setup, runs, scene, controls, notices, place, below(setup))


@cache
def lesson() -> Lesson:
    scenes = build.lesson(script.LESSON, lambda setup: _PAGES[setup.page.name][0](setup))
    return replace(scenes, terms=terms(Settings()))


def _runs(setup: Setup) -> list[Run]:
    if not len(setup.points):
        return []
    return layers.runs(setup) if setup.has_layers else list(map(setup.run, range(setup.run_count)))


def _without_points(setup: Setup) -> Scene:
    if setup.page.name == YOUR_POINTS:
        title = "Click to add a point"
        advice = (
            "Place a few points of one class. Then switch class above the plane, or press "
            "<b>C</b>, and place some of the other.",
            'You can also start from a preset<span class="with-files">, type them into the table '
            "below, or upload a file</span>.",
        )
    elif setup.shows_own:
        title = "Your points are empty"
        advice = ("Place some on the page Your points.", "Or choose other data.")
    else:
        title = "Choose some features"
        advice = ("Two make a plane.", "Three make a space.")
    body = "".join(f'<p class="heading"></p><p>{words}</p>' for words in advice)
    plane = empty_plane(setup.points, setup.settings.labels, Story("No points yet", title, body))
    return Scene(setup.page.title, "", [plane])
