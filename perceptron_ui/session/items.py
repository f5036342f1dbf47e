"""A view's controls and passages, as the data from which web/hosts/form.js draws them."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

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
from perceptron_ui.session.messages import ItemData

UNCHOSEN = "Choose…"  # shown by a menu that has no value


def as_data(items: Iterable[Item]) -> list[ItemData]:
    return [data for item in items for data in _as_data(item)]


def _as_data(item: Item) -> Iterator[ItemData]:
    match item:
        case Control(look="select", value=None | ""):
            options = [("", UNCHOSEN), *item.choices.items()]
            yield ItemData(item.look, item.label, item.name, "", options)
        case Control():
            data = ItemData(item.look, item.label, item.name, item.value, [*item.choices.items()])
            yield replace(data, limits=limits_of(item.limits)) if item.limits else data
        case Note(text=text):
            yield ItemData("note", value=text)
        case Passage(title=title, text=text, is_code=is_code):
            yield ItemData("code" if is_code else "prose", title, value=text)
        case Group(look=look, items=items, label=label):
            yield ItemData(look, label, items=as_data(items))
        case Tabs(items=sections):
            for label, items in sections.items():
                yield ItemData("tab", label, items=as_data(items))
        case FileChooser(label=label):
            yield ItemData("file", label)
        case HandOuts(labels=labels):
            yield ItemData("hand-outs", choices=list(labels.items()))
