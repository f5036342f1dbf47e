"""The first updates of a run that was made outside the app, and is too long to play whole."""

from dataclasses import replace

from perceptron import Trace
from perceptron_ui.model.runs import Run
from perceptron_ui.model.text import counted
from perceptron_ui.scenes.wire.payload import Scene
from perceptron_ui.scenes.words.endings import closing_story, why_no_separator

_ENDINGS = {"converged": "converges", "cycle": "has come round a cycle", "limit": "reaches its cap"}


def as_excerpt(scene: Scene, run: Run, whole: Trace, reason: str) -> Scene:
    """`scene` plays `run`. If that stops before `whole` does, its lead and its end say so."""
    if run.trace.outcome != "limit" or run.trace.updates == whole.updates:
        return scene
    part = f"Only the first {run.trace.updates:,} of {counted(whole.updates, 'update')} are here"
    story = closing_story(
        "Cut short",
        part,
        f"The whole run goes on, and {_ENDINGS[whole.outcome]} at update {whole.updates:,}.",
        reason,
        why_no_separator(run) if run.is_impossible else "",
        try_next="",
    )
    return replace(
        scene,
        lead=f"{scene.lead} {part}.".strip(),
        # The best weights of these updates need not be the best of the run.
        runs=[replace(scene.runs[0], pocket=None)],
        after=[replace(scene.after[-1], story=story, offers=())],
    )
