"""A view's controls and passages, as the data from which web/hosts/form.js draws them."""

from collections.abc import Iterable, Iterator

from perceptron_ui.scenes.controls import (
    Control,
    FileChooser,
    Group,
    HandOuts,
    Item,
    Note,
    Passage,
    Tabs,
    limits_of,
)
from perceptron_ui.scenes.words.notation import Notation, as_text
from perceptron_ui.session.messages import ItemData

UNCHOSEN = "Choose…"  # shown by a menu that has no value


def as_data(items: Iterable[Item], notation: Notation) -> list[ItemData]:
    return [data for item in items for data in _as_data(item, notation)]


def _control(control: Control, notation: Notation) -> ItemData:
    choices = [
        (value, title if control.lists_users_words else as_text(title, notation))
        for value, title in control.choices.items()
    ]
    if control.look == "select" and not control.value:
        choices.insert(0, ("", UNCHOSEN))
    label = as_text(control.label, notation)
    limits = limits_of(control.limits) if control.limits else None
    return ItemData(control.look, label, control.name, control.value, choices, limits)


def _as_data(item: Item, notation: Notation) -> Iterator[ItemData]:
    match item:
        case Control():
            yield _control(item, notation)
        case Note(text=text):
            yield ItemData("note", value=as_text(text, notation))
        case Passage(title=title, text=text, is_code=is_code):
            yield ItemData("code" if is_code else "prose", title, value=text)
        case Group(look=look, items=items, label=label):
            yield ItemData(look, label, items=as_data(items, notation))
        case Tabs(items=sections):
            for label, items in sections.items():
                yield ItemData("tab", label, items=as_data(items, notation))
        case FileChooser(label=label):
            yield ItemData("file", label)
        case HandOuts(labels=labels):
            yield ItemData("hand-outs", choices=list(labels.items()))
