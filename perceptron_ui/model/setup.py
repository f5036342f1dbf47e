"""A page as the visitor has set it up: which settings apply, and so which points and runs."""

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

from perceptron_ui.model import presets
from perceptron_ui.model.experiments import (
    EXPERIMENTS,
    FINAL_LINES,
    WEIGHTS,
    backward_start,
    useful_epochs,
)
from perceptron_ui.model.own import Own
from perceptron_ui.model.pages import HOME, YOUR_POINTS, Page
from perceptron_ui.model.points import Points
from perceptron_ui.model.position import END
from perceptron_ui.model.runs import Run, run_of
from perceptron_ui.model.settings import (
    GATES,
    OF_A_RUN,
    OWN,
    Key,
    RunSettings,
    Settings,
    Values,
    keyed,
)


@dataclass(frozen=True)
class Setup:
    page: Page
    settings: Settings
    own: Own

    @property
    def shows_own(self) -> bool:
        return self.page.name == YOUR_POINTS or self.settings.data == OWN

    @property
    def preset(self) -> presets.Preset | None:
        return presets.PRESETS.get(self.settings.data) if "data" in self.page.offers else None

    @property
    def points(self) -> Points:
        settings = self.settings
        if preset := self.preset:
            return preset.make(**{knob: settings.value(Key(knob)) for knob in preset.knobs})
        match self.page.name:
            case "iris" if settings.features:
                return presets.iris(settings.species, settings.features)
            case "iris":
                return Points.none()
            case "xor":
                make = presets.lifted_gate if settings.view == "feature" else presets.gate
                return make(GATES[settings.gate])
            case "lesson":
                return Points.none()
            case "neuron":
                return presets.gate(settings.challenge)
        return self.own.points

    @property
    def checksum(self) -> int:
        """A checksum of the points, to tell whether a kept run was made on them."""
        return int(self.points.digest[:8], 16)

    @property
    def dimension(self) -> int:
        return len(self.settings.features) if self.page.name == "iris" else self.points.dimension

    @property
    def has_layers(self) -> bool:
        return self.settings.view == "layer"

    @property
    def is_exercise(self) -> bool:
        return self.page.name == HOME and self.settings.data == presets.EXERCISE

    @property
    def explores_weights(self) -> bool:
        """Is this the plane of weights? There run A is the live run, and run B the kept one."""
        return self.page.runs > 1 and self.settings.experiment == WEIGHTS

    @property
    def run_count(self) -> int:
        is_alone = self.settings.experiment == FINAL_LINES or (
            self.explores_weights and not self.settings.kept
        )
        return 1 if is_alone else self.page.runs

    @property
    def opening_step(self) -> int:
        return END if self.has_layers or self.explores_weights else 0

    def run(self, at: int = 0) -> Run:
        return run_of(self.settings, self.points, at)


def set_up(page: Page, choices: Values, own: Own) -> Setup:
    """The visitor's choices over the defaults, some of which depend on those choices."""
    # Every change sets up every page, so `_settings` is cached. It is given own points only if the
    # page's defaults depend on them, so that an edit does not miss the cache for all pages.
    points = own.points if choices.get(Key("data")) == OWN else None
    return Setup(page, _settings(page, frozenset(choices.items()), points, own.label_style), own)


@lru_cache(maxsize=64)
def _settings(
    page: Page, chosen: frozenset[tuple[Key, Any]], points: Points | None, label_style: str
) -> Settings:
    choices = dict(chosen)
    blank = Settings(runs=(RunSettings(),) * page.runs, chosen=frozenset(choices))
    setup = Setup(page, blank, Own(points or Points.none(), label_style=label_style))
    defaults: dict[Key, Any] = {}
    for more in (_of_the_page, _of_the_view, _of_the_data, _of_the_experiment, _of_the_kept_run):
        defaults |= more(setup)
        setup = replace(setup, settings=blank.having({**defaults, **choices}))
    return setup.settings


def _of_the_page(setup: Setup) -> dict[Key, Any]:
    return keyed(setup.page.defaults)


def _of_the_view(setup: Setup) -> dict[Key, Any]:
    if setup.page.runs > 1:
        experiment = EXPERIMENTS[setup.settings.experiment]
        return keyed(experiment.defaults) | keyed(experiment.of_run_b, run=1)
    # With ties as mistakes, neither way out of XOR ends with a point on a boundary.
    return keyed({"ties": "mistake"}) if setup.settings.view in ("feature", "layer") else {}


def _of_the_data(setup: Setup) -> dict[Key, Any]:
    if setup.page.name == YOUR_POINTS:
        return keyed({"labels": setup.own.label_style})
    brought = setup.preset.settings if setup.preset else {}
    # Runs side by side get their starts from the experiment.
    return keyed({k: v for k, v in brought.items() if setup.page.runs == 1 or k not in OF_A_RUN})


def _of_the_experiment(setup: Setup) -> dict[Key, Any]:
    if setup.page.runs == 1 or not len(points := setup.points):
        return {}
    defaults: dict[str, Any] = {"epochs": useful_epochs(points, setup.settings.bias)}
    if setup.explores_weights:
        w = (setup.preset and setup.preset.far_start) or backward_start(points, 1.5).tolist()
        defaults |= {"start": "typed", "w": tuple(w)}
    return keyed(defaults)


def _of_the_kept_run(setup: Setup) -> dict[Key, Any]:
    """A kept run has the live run's settings and data, until snapshot.py has copied them."""
    settings = setup.settings
    if not settings.has_kept_run:
        return {}
    return keyed(
        {
            "kept_ties": settings.ties,
            "kept_bias": settings.bias,
            "kept_epochs": settings.epochs,
            "kept_data": setup.checksum,
        }
    )
