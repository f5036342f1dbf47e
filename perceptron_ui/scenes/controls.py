"""Controls as data, from the table of settings. The tab draws them, and reports their values."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import chain
from typing import Any, Literal

from perceptron.settings import SEEDED_ORDERS
from perceptron_ui.model import events
from perceptron_ui.model.kinds import Choice, Number, Several
from perceptron_ui.model.links import name_of
from perceptron_ui.model.points import LABEL_STYLES
from perceptron_ui.model.presets import EXERCISE
from perceptron_ui.model.runs import typed_weights
from perceptron_ui.model.settings import OF_A_RUN, OWN, PLACEMENTS, SETTINGS, WEIGHT, Key
from perceptron_ui.model.setup import Setup
from perceptron_ui.model.text import counted, indexed
from perceptron_ui.scenes.wire.inputs import Limits
from perceptron_ui.scenes.words import sidebar

MOST_TYPED_WEIGHTS = 12

Look = Literal["number", "slider", "select", "radio", "multiselect", "toggle", "button"]


@dataclass(frozen=True)
class Control:
    look: Look
    name: str
    label: str
    value: Any
    # The event that a new value stands for.
    event: Callable[[Any], events.Event | events.Answered] = field(compare=False)
    choices: Mapping[str, str] = field(default_factory=dict)  # each value, and its title
    limits: Number | None = None
    lists_users_words: bool = False  # then its choices are not written in the notation


@dataclass(frozen=True)
class Note:
    """Users' own words stand between backticks."""

    text: str


@dataclass(frozen=True)
class Passage:
    """Plain paragraphs, or Python."""

    title: str
    text: str
    is_code: bool = False


@dataclass(frozen=True)
class Group:
    look: Literal["row", "stack", "columns", "fold"]
    items: Sequence["Item"]
    label: str = ""


@dataclass(frozen=True)
class Tabs:
    items: Mapping[str, Sequence["Item"]]


@dataclass(frozen=True)
class FileChooser:
    label: str


@dataclass(frozen=True)
class HandOuts:
    """Buttons that give a link or a file. They change no state; web/hosts/handouts.js has them."""

    labels: Mapping[str, str]


Item = Control | Note | Passage | Group | Tabs | FileChooser | HandOuts


def controls_in(items: Iterable[Item]) -> Iterator[Control]:
    for item in items:
        if isinstance(item, Control):
            yield item
        elif isinstance(item, Group):
            yield from controls_in(item.items)
        elif isinstance(item, Tabs):
            yield from controls_in(chain(*item.items.values()))


def limits_of(kind: Number) -> Limits:
    return Limits(kind.low, kind.high, kind.is_whole, kind.step)


def setting(setup: Setup, name: str, run: int = 0) -> Control:
    key, kind = Key(name, run), SETTINGS[name]
    event = partial(events.Chose, setup.page.name, key)
    control = Control("toggle", name_of(key), kind.label, setup.settings.value(key), event)
    match kind:
        case Number():
            return replace(control, look="number", limits=kind)
        case Choice(titles=titles):
            negative, positive = LABEL_STYLES[setup.settings.labels]
            titles = {k: v.format(negative=negative, positive=positive) for k, v in titles.items()}
            return replace(control, look="select", choices=titles)
        case Several(item=Choice(titles=titles)):
            return replace(control, look="multiselect", choices=titles)
    return control


def radio(setup: Setup, name: str) -> Control:
    return replace(setting(setup, name), look="radio")


def data(setup: Setup) -> list[Item]:
    """A preset with its knobs, or one's own points."""
    select = setting(setup, "data")
    if not len(setup.own.points) and not setup.shows_own:
        select = replace(select, choices={k: v for k, v in select.choices.items() if k != OWN})
    knobs = {name: setting(setup, name) for name in (setup.preset.knobs if setup.preset else ())}
    if setup.settings.data == EXERCISE:
        return [select, replace(knobs["draw"], label="Exercise number")]
    slider = [replace(knobs.pop("margin"), look="slider")] if "margin" in knobs else []
    return [select, *slider, *([Group("row", list(knobs.values()))] if knobs else [])]


def training(setup: Setup, *, shown: Collection[str] = ()) -> list[Item]:
    """η and the start, with everything else folded away that the page has not `shown` itself."""
    return [*rate_and_start(setup), *more_settings(setup, shown=shown)]


def rate_and_start(setup: Setup, run: int = 0) -> list[Item]:
    return [setting(setup, "eta", run), *start(setup, run)]


def start(setup: Setup, run: int = 0) -> list[Item]:
    items: list[Item] = [setting(setup, "start", run)]
    kind = setup.settings.runs[run].start
    if kind == "random":
        items.append(setting(setup, "seed", run))
    return items + (_typed_start(setup, run) if kind == "typed" else [])


def order(setup: Setup, run: int = 0) -> list[Item]:
    chosen = setup.settings.runs[run]
    needs_seed = chosen.order in SEEDED_ORDERS and chosen.start != "random"
    return [setting(setup, name, run) for name in ("order", "seed")[: 1 + needs_seed]]


def more_settings(
    setup: Setup, *, shown: Collection[str] = (), first: Sequence[Item] = ()
) -> list[Item]:
    folded = [*first, *([] if "order" in shown else order(setup))]
    names = [name for name in setup.page.offers if PLACEMENTS[name].is_folded and name not in shown]
    folded += [setting(setup, name) for name in sorted(names, key=OF_A_RUN.__contains__)]
    items: list[Item] = [Group("fold", folded, "More settings")]
    if picks := sum(len(run.picks) for run in setup.settings.runs):
        label, event = (
            f"Forget {counted(picks, 'picked update')}",
            events.ForgotPicks(setup.page.name),
        )
        items.insert(0, Control("button", "forget-picks", label, False, lambda _: event))
    return items


def _typed_start(setup: Setup, run: int) -> list[Item]:
    w = typed_weights(setup.settings.runs[run], setup.dimension)
    fields = [
        Control(
            "number",
            f"{name_of(Key('w', run))}-{at}",
            indexed("[w]", at),
            weight,
            partial(events.TypedWeight, setup.page.name, run, at),
            limits=WEIGHT,
        )
        for at, weight in enumerate(w[:MOST_TYPED_WEIGHTS])
    ]
    items: list[Item] = [Group("row", [*fields, setting(setup, "b", run)])]
    if not setup.settings.bias:
        items.append(Note(sidebar.FIXED_B))
    if len(w) > MOST_TYPED_WEIGHTS:
        items.append(Note(sidebar.typed_weights_limit(MOST_TYPED_WEIGHTS)))
    return items
