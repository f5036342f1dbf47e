"""An uploaded or pasted file: how it was read, and the controls that read it another way."""

from functools import partial

from perceptron_ui.model.events import Answered
from perceptron_ui.model.own import Doubt, Question
from perceptron_ui.model.state import State
from perceptron_ui.model.text import quoted
from perceptron_ui.scenes.controls import Control, FileChooser, Item, Note
from perceptron_ui.scenes.words.sidebar import WHAT_TO_UPLOAD, file_summary, refused_file


def sidebar(state: State) -> list[Item]:
    own = state.work.own
    items: list[Item] = [FileChooser("Upload a file")]
    if own.upload:
        items.append(Note(f"{quoted(own.upload.name)}: {file_summary(own)}"))
    if state.refused:
        items.append(Note(refused_file(state.refused.name)))
    if not (upload := state.refused or own.upload):
        return [*items, Note(WHAT_TO_UPLOAD)]
    for doubt in upload.doubts:
        items += [Note(doubt.text), _other_reading(doubt)]
    return [*items, *map(_control, upload.questions)]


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
        lists_users_words=True,
    )
