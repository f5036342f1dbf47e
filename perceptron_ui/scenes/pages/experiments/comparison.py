"""Two runs side by side: what differs, where they part, and what came of it."""

from dataclasses import replace

from perceptron_ui.model.runs import Run
from perceptron_ui.scenes.parting import parting
from perceptron_ui.scenes.staging import run_data
from perceptron_ui.scenes.wire.payload import Card, Scene
from perceptron_ui.scenes.words import comparison as words
from perceptron_ui.scenes.words import endings


def scene(question: str, a: Run, b: Run) -> Scene:
    panes = [
        replace(run_data(a), title=words.run_title("A", a, b), name=words.RUN_NAMES[0]),
        replace(run_data(b), title=words.run_title("B", b, a), name=words.RUN_NAMES[1]),
    ]
    part = parting(a, b)
    closing = Card(
        words.closing(a, b, part),
        max(a.trace.updates, b.trace.updates),
        outcome="compared",
        offers=endings.more_epochs([a, b]),
    )
    throughout = words.throughout(question, a, b, part)
    return Scene(words.TITLE, "", panes, after=[closing], throughout=throughout, parting=part)
