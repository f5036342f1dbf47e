"""An uploaded or pasted file: how it was read, and the controls that read it another way."""

from functools import partial

from perceptron_ui.model.events import Answered
from perceptron_ui.model.own import MOST_BYTES, Doubt, Own, Question
from perceptron_ui.model.state import State
from perceptron_ui.model.text import counted, quoted
from perceptron_ui.scenes.controls import Control, FileChooser, Item, Note


def sidebar(state: State) -> list[Item]:
    own = state.work.own
    items: list[Item] = [FileChooser("Upload a file")]
    if own.upload:
        items.append(Note(f"{quoted(own.upload.name)}: {summary(own)}"))
    if state.refused:
        items.append(Note(f"{quoted(state.refused.name)} is not loaded with these choices:"))
    if not (upload := state.refused or own.upload):
        size = f"{MOST_BYTES // 2**20} MB"
        return [*items, Note(f"A table of up to {size}: a row for each point, with its class.")]
    for doubt in upload.doubts:
        items += [Note(doubt.text), _other_reading(doubt)]
    return [*items, *map(_control, upload.questions)]


def summary(own: Own) -> str:
    if not own.upload:
        return ""
    now = counted(len(own.points), "point")
    edits = f" After your edits: {now}." if own.points.digest != own.origin else ""
    return own.upload.summary + edits


def _other_reading(doubt: Doubt) -> Control:
    answer = Answered(doubt.question, doubt.answer)
    return Control("button", doubt.button, doubt.button, False, lambda _: answer)


def _control(question: Question) -> Control:
    return Control(
        "select" if isinstance(question.answer, str) else "multiselect",
        f"file-{question.name}",
        question.label,
        question.answer,
        partial(Answered, question.name),
        {option: option for option in question.options},
    )
