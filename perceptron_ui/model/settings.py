"""The one table of what a visitor can set: each name, type, label, limit, place and default.

A setting is one field of `Settings` or `RunSettings`. It is then offered by each page that has its
group, travels in that page's links, and is kept and undone. runs.py passes it on to `train`.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Annotated, Any, NamedTuple

from perceptron import datasets
from perceptron.rule import Ties
from perceptron.settings import Order
from perceptron_ui.model.experiments import EXPERIMENTS, WEIGHTS
from perceptron_ui.model.kinds import Choice, Flag, Number, Several, annotations_of, kinds_of
from perceptron_ui.model.points import LABEL_STYLES, LARGEST, MOST_COLUMNS, MOST_DRAWN, MOST_ROWS
from perceptron_ui.model.presets import PRESETS

MOST_PICKS = 1_000
MOST_EPOCHS = 10_000
MOST_STUDENTS = 500
MOST_SEED = 2**32 - 1
OWN = "own"  # as data: the visitor's own points

ETA = Number("Learning rate [η]", 1e-9, 1e9, step=0.1)
WEIGHT = Number("[b]", -(LARGEST**2), LARGEST**2, step=0.5)
STARTS = {"zero": "Zero", "random": "Small random", "typed": "Typed"}
ORDERS = {
    "cyclic": "As listed",
    "restart": "From the top after each update",
    "shuffled": "Shuffled once",
    "reshuffled": "Shuffled each epoch",
    "random": "Any mistake",
}
TIES = {"positive": "Class {positive}", "negative": "Class {negative}", "mistake": "A mistake"}
LABELS = {label_style: " and ".join(symbols) for label_style, symbols in LABEL_STYLES.items()}
DATA = {name: preset.title for name, preset in PRESETS.items()} | {OWN: "Your points"}
SPECIES = {
    pair: pair.replace("-", " and ")
    for pair in ("setosa-versicolor", "setosa-virginica", "versicolor-virginica")
}
FEATURE = Choice("Feature", {name: name.replace("_", " ") for name in datasets.IRIS_FEATURES})
GATES = {outputs: name for name, outputs in datasets.GATES.items()}
VIEWS = {
    "cycle": "The run",
    "why": "The reason",
    "feature": "Way out: a new feature",
    "layer": "Way out: a second layer",
}
CHALLENGES = {name: name for name in ("AND", "OR", "NAND")}
EXPERIMENT_NAMES = {key: experiment.name for key, experiment in EXPERIMENTS.items()}
FACTS = {"zero": "From zero", "both": "Scale both", "ratio": "Only the ratio"}


# The groups of settings. pages.py says which a page has, and each also has the group of its name.
RULE = "rule"
ANY_DATA = "any data"  # not on the pages of gates, which need a bias and raw inputs
DATA_MENU = "data menu"
KEPT_RUN = "kept run"
HAND_OUT = "hand out"  # these change no run


class Placement(NamedTuple):
    group: str
    is_folded: bool


def folded(group: str) -> Placement:
    """Its control appears under More settings, with no further code."""
    return Placement(group, is_folded=True)


def by_hand(group: str) -> Placement:
    """A sidebar or the stage places its control, since it must stand out or is not always shown."""
    return Placement(group, is_folded=False)


class Key(NamedTuple):
    """A setting, and which of a page's runs it belongs to."""

    name: str
    run: int = 0


Values = Mapping[Key, Any]


@dataclass(frozen=True)
class RunSettings:
    """What two runs side by side may differ in."""

    eta: Annotated[float, ETA, by_hand(RULE)] = 1.0
    start: Annotated[str, Choice("Start", STARTS), by_hand(RULE)] = "zero"
    w: Annotated[tuple[float, ...], Several("[w]", WEIGHT, MOST_COLUMNS), by_hand(RULE)] = ()
    b: Annotated[float, WEIGHT, by_hand(RULE)] = 0.0
    seed: Annotated[int, Number("Seed", 0, MOST_SEED), by_hand(RULE)] = 1
    order: Annotated[Order, Choice("Order", ORDERS), by_hand(RULE)] = "cyclic"
    picks: Annotated[
        tuple[int, ...], Several("Picks", Number("Row", 0, MOST_ROWS), MOST_PICKS), by_hand(RULE)
    ] = ()
    standardise: Annotated[bool, Flag("Standardise"), folded(ANY_DATA)] = False


@dataclass(frozen=True)
class Settings:
    """One page's settings. Those that the page does not offer keep their defaults."""

    ties: Annotated[Ties, Choice("A tie (z = 0) counts as", TIES), folded(RULE)] = "positive"
    labels: Annotated[str, Choice("Labels", LABELS), folded(RULE)] = "01"
    epochs: Annotated[int, Number("Epoch cap", 1, MOST_EPOCHS), folded(RULE)] = 100
    bias: Annotated[bool, Flag("Learn a bias"), folded(ANY_DATA)] = True

    data: Annotated[str, Choice("Data", DATA), by_hand(DATA_MENU)] = "starter"
    size: Annotated[int, Number("Points", 2, MOST_DRAWN), by_hand(DATA_MENU)] = 60
    margin: Annotated[float, Number("Margin", 0.05, 2.0, step=0.05), by_hand(DATA_MENU)] = 0.5
    noise: Annotated[int, Number("Noise %", 0, 50), by_hand(DATA_MENU)] = 0
    draw: Annotated[int, Number("Draw", 0, MOST_SEED), by_hand(DATA_MENU)] = 1

    species: Annotated[str, Choice("Species", SPECIES), by_hand("iris")] = "setosa-versicolor"
    features: Annotated[tuple[str, ...], Several("Features", FEATURE, 4), by_hand("iris")] = (
        "sepal_length",
        "petal_length",
    )
    gate: Annotated[str, Choice("Truth table", GATES), by_hand("xor")] = datasets.GATES["XOR"]
    view: Annotated[str, Choice("Show", VIEWS), by_hand("xor")] = "cycle"
    challenge: Annotated[str, Choice("Challenge", CHALLENGES), by_hand("neuron")] = "AND"
    experiment: Annotated[str, Choice("Experiment", EXPERIMENT_NAMES), by_hand("experiments")] = (
        WEIGHTS
    )
    kept: Annotated[
        str, Choice("Kept run", {"": "None", "run": "Yours", **FACTS}), by_hand("experiments")
    ] = ""
    # The kept run's own copy of the settings that two runs otherwise share; see snapshot.py.
    # Of its data, it holds only a checksum.
    kept_ties: Annotated[Ties, Choice("The kept run’s ties", TIES), by_hand(KEPT_RUN)] = "positive"
    kept_bias: Annotated[bool, Flag("The kept run’s bias"), by_hand(KEPT_RUN)] = True
    kept_epochs: Annotated[
        int, Number("The kept run’s epoch cap", 1, MOST_EPOCHS), by_hand(KEPT_RUN)
    ] = 100
    kept_data: Annotated[int, Number("The kept run’s data", 0, 16**8 - 1), by_hand(KEPT_RUN)] = 0

    students: Annotated[int, Number("Students", 1, MOST_STUDENTS), by_hand(HAND_OUT)] = 60
    visits: Annotated[bool, Flag("Keys list every visit"), by_hand(HAND_OUT)] = False

    runs: tuple[RunSettings, ...] = (RunSettings(),)
    chosen: frozenset[Key] = frozenset()  # by the visitor; the rest follow the page's defaults

    @property
    def choices(self) -> dict[Key, Any]:
        return {key: self.value(key) for key in self.chosen}

    @property
    def has_kept_run(self) -> bool:
        return self.experiment == WEIGHTS and bool(self.kept)

    def of_run(self, at: int) -> "Settings":
        """These settings as they apply to one of the runs."""
        if at and self.has_kept_run:
            return replace(self, ties=self.kept_ties, bias=self.kept_bias, epochs=self.kept_epochs)
        return self

    def value(self, key: Key) -> Any:
        return getattr(self.runs[key.run] if key.name in OF_A_RUN else self, key.name)

    def having(self, values: Values) -> "Settings":
        shared = {key.name: value for key, value in values.items() if key.name not in OF_A_RUN}
        runs: list[dict[str, Any]] = [{} for _ in self.runs]
        for key, value in values.items():
            if key.name in OF_A_RUN:
                runs[key.run][key.name] = value
        changed = (replace(run, **new) for run, new in zip(self.runs, runs, strict=True))
        return replace(self, runs=tuple(changed), **shared)


OF_A_RUN = kinds_of(RunSettings)
SETTINGS = OF_A_RUN | kinds_of(Settings)
PLACEMENTS = annotations_of(RunSettings, Placement) | annotations_of(Settings, Placement)


def names_in(*groups: str) -> tuple[str, ...]:
    return tuple(name for group in groups for name, at in PLACEMENTS.items() if at.group == group)


TRAINING = names_in(RULE, ANY_DATA)
SNAPSHOT = names_in(KEPT_RUN)
HANDING_OUT = names_in(HAND_OUT)
START = ("start", "w", "b")  # these are always kept or dropped together


def keyed(values: Mapping[str, Any], run: int = 0) -> dict[Key, Any]:
    return {Key(name, run): value for name, value in values.items()}
