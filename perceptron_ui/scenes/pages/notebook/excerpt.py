"""The first updates of a run that was made outside the app, and is too long to play whole."""

from dataclasses import replace

from perceptron import Trace
from perceptron_ui.model.runs import Run
from perceptron_ui.scenes.wire.payload import Scene
from perceptron_ui.scenes.words import notebook as words


def as_excerpt(scene: Scene, run: Run, whole: Trace, reason: str) -> Scene:
    """`scene` plays `run`. If that stops before `whole` does, its lead and its end say so."""
    if run.trace.outcome != "limit" or run.trace.updates == whole.updates:
        return scene
    story = words.cut_short(run, whole, reason)
    return replace(
        scene,
        lead=f"{scene.lead} {words.only_the_first(run, whole)}.".strip(),
        # The best weights of these updates need not be the best of the run.
        runs=[replace(scene.runs[0], pocket=None)],
        after=[replace(scene.after[-1], story=story, offers=())],
    )
