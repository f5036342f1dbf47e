"""From the script to scenes for the stage. Every picture and number comes from a link's own run."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from urllib.parse import urlsplit

import numpy as np

from perceptron_ui.model.apply import apply
from perceptron_ui.model.events import Opened
from perceptron_ui.model.pages import HOME
from perceptron_ui.model.runs import Run, trained
from perceptron_ui.model.setup import Setup
from perceptron_ui.model.state import State
from perceptron_ui.model.text import packed, plain, unpacked
from perceptron_ui.scenes.lesson.parts import Beat, Chapter, Slide
from perceptron_ui.scenes.staging import run_data
from perceptron_ui.scenes.wire.figures import Figure, NeuronData, ProofData, RatesData, WeightsData
from perceptron_ui.scenes.wire.packing import posed
from perceptron_ui.scenes.wire.payload import Card, Lesson, LessonScene, RunData, Scene, Story
from perceptron_ui.scenes.words import neuron

SceneOf = Callable[[Setup], Scene]


def lesson(chapters: Sequence[Chapter], scene_of: SceneOf) -> Lesson:
    scenes = [
        LessonScene(at, _scene(slide, scene_of))
        for at, chapter in enumerate(chapters)
        for slide in chapter.slides
    ]
    return Lesson([chapter.name for chapter in chapters], scenes)


def setup_of(link: str) -> Setup:
    address = urlsplit(link)
    page = address.path.strip("/") or HOME
    state = apply(State(), Opened(page, address.query, address.fragment))
    if state.notices:
        raise ValueError(f"{link}: {state.notices[0].text}")
    return state.work.setup(page)


def _scene(slide: Slide, scene_of: SceneOf) -> Scene:
    setup = setup_of(slide.link)
    page, run = scene_of(setup), setup.run()
    runs = page.runs
    if slide.poses:
        runs = [posed([run_data(_starting_at(run, pose)) for pose in slide.poses])]
    if slide.rates:
        runs = [scene_of(setup_of(f"{slide.link}&eta={eta}")).runs[0] for eta in slide.rates]
    last = max(map(_last_state, runs))
    series = dict(page.series)
    if isinstance(page.figure, ProofData):
        series["limit"] = packed(np.full(last + 1, page.figure.limit))
    previous = [None, *slide.beats]
    return replace(
        page,
        title="The lesson",
        lead="",
        runs=[_without_stories(data) for data in runs],
        before=[
            _card(slide, b, a, run, page, last) for a, b in zip(previous, slide.beats, strict=False)
        ],
        after=(),
        plays=False,
        throughout=None,
        series=series,
        per_epoch=(),
        figure=_figure(slide, page.figure),
    )


def _figure(slide: Slide, figure: Figure) -> Figure:
    """The page's figure without its buttons, unless the slide needs one of the lesson's own."""
    if any("probe" in beat.shows or "diagram" in beat.shows for beat in slide.beats):
        return NeuronData(neuron.LINES)
    if isinstance(figure, WeightsData) and slide.rates:
        return RatesData(figure.sliders[0], figure.title)
    return replace(figure, count="", offers=()) if isinstance(figure, WeightsData) else figure


def _card(slide: Slide, beat: Beat, before: Beat | None, run: Run, page: Scene, last: int) -> Card:
    state = last if beat.at < 0 else beat.at
    time = None
    if beat.time and isinstance(page.figure, ProofData):
        time = [last + share * (page.figure.limit - last) for share in beat.time]
    return Card(
        Story(title=beat.headline, body=_body(beat.words), line=beat.rule),
        state,
        beat.shows,
        point=int(run.trace.indices[state]) if beat.point == -1 else beat.point,
        lift=beat.lift,
        time=time,
        run_index=beat.rate,
        is_update=beat.is_update,
        glides_from=(before.at if before else 0) if beat.glides else None,
        probe=[before.probe if before and before.probe else beat.probe, beat.probe]
        if beat.probe
        else None,
        lit=beat.lit,
        answers=beat.answers,
        link=_link(slide, beat, state),
    )


def _body(words: str) -> str:
    """A line does not break beside a sign, so that a formula is read in one piece."""
    joined = re.sub(r" ([=+−≈]|\{=\}) ", "\N{NO-BREAK SPACE}\\1\N{NO-BREAK SPACE}", words)
    return f"<p>{joined}</p>".replace("<p></p>", "")


def _link(slide: Slide, beat: Beat, state: int) -> str:
    """The page, in the very state of this beat."""
    if slide.poses:
        *w, b = map(plain, slide.poses[state])
        return f".{slide.link}&step=0&w={','.join(w)}&b={b}"
    if beat.rate:
        return f".{slide.link}&eta={plain(slide.rates[beat.rate[1]])}"
    return f".{slide.link}&step={state}" + (f"&beat={beat.opens}" if beat.opens else "")


def _starting_at(run: Run, pose: Sequence[float]) -> Run:
    *w, b = map(float, pose)
    return trained(
        run.points, replace(run.training, w0=tuple(w), b0=b, max_updates=0), run.label_style
    )


def _last_state(run: RunData) -> int:
    return len(unpacked(run.misclassified, "<i4")) - 1


def _without_stories(run: RunData) -> RunData:
    """The beats have their own words, and nothing in the lesson can be steered."""
    blank = Story()
    return replace(
        run, start=blank, resting=blank, stories=(), visit_stories=(), pocket=None, steerable=False
    )
