"""A run's numbers and words, put together for the stage."""

from dataclasses import replace
from functools import lru_cache

from perceptron_ui.model.runs import Run
from perceptron_ui.model.text import packed
from perceptron_ui.scenes.measures import angles_to_x
from perceptron_ui.scenes.shapes import why_impossible
from perceptron_ui.scenes.wire.packing import packed_run
from perceptron_ui.scenes.wire.payload import RunData, Scene
from perceptron_ui.scenes.words import endings, narration
from perceptron_ui.scenes.words.names import boundary
from perceptron_ui.scenes.words.rule import rule_lines


@lru_cache(maxsize=8)
def run_data(run: Run) -> RunData:
    angles = angles_to_x(run.trace)
    stories, story_of = narration.update_stories(run, angles)
    return replace(
        packed_run(run, angles, narration.start_story(run)),
        boundary=boundary(run),
        stories=stories,
        story_of=packed(story_of, "<i4"),
        visit_stories=narration.visit_stories(run),
        resting=narration.resting_story(run),
        pocket=endings.pocket(run),
        evidence=why_impossible(run) if run.is_impossible else (),
    )


def one_run(title: str, lead: str, run: Run, try_next: str = "") -> Scene:
    """The usual scene: a run with its rule beside it, and its closing frame."""
    closing = endings.closing(run, try_next)
    return Scene(title, lead, [run_data(run)], after=[closing], rule=rule_lines(run))


def per_epoch(run: Run) -> list[int]:
    counts: list[int] = run.trace.updates_per_epoch.tolist()
    return counts
