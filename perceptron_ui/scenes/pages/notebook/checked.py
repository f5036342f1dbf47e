"""The true run, with the first wrong update of someone's own beside it."""

from dataclasses import replace

from perceptron import Check
from perceptron_ui.model.runs import Run
from perceptron_ui.model.text import escaped
from perceptron_ui.scenes.staging import one_run
from perceptron_ui.scenes.wire.payload import Guess, Scene
from perceptron_ui.scenes.words import notebook as words


def checked(run: Run, verdict: Check) -> Scene:
    lines = [escaped(line) for line in verdict.message.splitlines()]
    if verdict.update is None:
        return one_run(words.YOUR_RUN, lines[0], run)
    scene = one_run(words.TRUE_RUN, words.leaves_at(verdict.update), run)
    step = (
        verdict.update if run.trace.outcome == "cycle" else min(verdict.update, run.trace.updates)
    )
    is_cut_short = step < min(verdict.update, verdict.trace.updates)
    ghost = None if verdict.yours is None or is_cut_short else verdict.yours.tolist()
    # The frame of that update itself says what should have happened.
    if step == verdict.update:
        lines = [lines[0], *lines[3:]]
    return replace(scene, guess=Guess(step, ghost, "".join(f"<p>{line}</p>" for line in lines)))
