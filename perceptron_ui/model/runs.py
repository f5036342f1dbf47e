"""Turn points and a visitor's settings into a run, within limits that keep the server free."""

import math
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import Any

import numpy as np

from perceptron import Separability, Trace, train
from perceptron.effort import rows_in_doubt
from perceptron.estimator import small_random_start
from perceptron.problem import Problem
from perceptron.rule import Ties
from perceptron.settings import Order
from perceptron_ui.model import presets
from perceptron_ui.model.points import LABEL_STYLES, MOST_DRAWN, Points
from perceptron_ui.model.separators import best_separator
from perceptron_ui.model.settings import MOST_EPOCHS, RunSettings, Settings
from perceptron_ui.model.visits import Visits, visits_of

MOST_DECIMALS = 1_200_000  # products that one run may work out exactly
DECIMALS_AN_UPDATE = 200  # what following an update exactly costs, in such products


@dataclass(frozen=True)
class Training:
    """The arguments of `train`."""

    eta: float
    w0: tuple[float, ...]
    b0: float
    fit_bias: bool
    ties: Ties
    order: Order
    picks: tuple[int, ...]
    seed: int
    max_epochs: int
    max_updates: int

    def without(self, *names: str) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name not in names}


@dataclass(frozen=True, eq=False)
class Run:
    points: Points
    training: Training
    label_style: str
    trace: Trace

    @property
    def best(self) -> Separability | None:
        return best_separator(self.demands, self.has_b)

    @cached_property
    def demands(self) -> Points:
        """What a separator must get right. To fix b is to fix the class of the origin."""
        points = self.points
        if not self.has_threshold:
            return points
        return points.with_origin(int(self.training.b0 > 0))

    @cached_property
    def visits(self) -> Visits | None:
        return visits_of(self.trace)

    @property
    def has_threshold(self) -> bool:
        return self.trace.problem.has_threshold

    @property
    def has_b(self) -> bool:
        return self.training.fit_bias or self.has_threshold

    @property
    def is_impossible(self) -> bool:
        """Is it certain that no more epochs would make it converge?"""
        return self.trace.outcome != "converged" and bool(self.best and not self.best.separable)

    @property
    def never_ends(self) -> bool:
        return self.trace.outcome == "cycle" or self.is_impossible

    @property
    def class_symbols(self) -> tuple[str, str]:
        """How the negative and the positive class are written."""
        return LABEL_STYLES[self.label_style]

    @property
    def tie_label(self) -> int | None:
        """The class predicted at z = 0, if any is."""
        return {"negative": 0, "positive": 1, "mistake": None}[self.training.ties]


def most_updates(points: Points) -> int:
    """Bounds what is sent to the browser, the time to count mistakes, and the weights kept."""
    n, d = len(points), points.dimension
    return min(20_000, 25_000_000 // min(n, MOST_DRAWN), 2 * 10**9 // (n * (d + 2)), 10**6 // d)


@lru_cache(maxsize=8)
def most_updates_from(points: Points, start: tuple[float, ...], eta: float, bias: bool) -> int:
    """Fewer than `most_updates` if each update would need exact decimals. `start` ends with b."""
    rows = rows_in_doubt(Problem.of(points.X, points.y, bias, start[-1]), np.array(start), eta)
    if rows < 1:
        return most_updates(points)
    affordable = MOST_DECIMALS / (rows * len(start) + DECIMALS_AN_UPDATE)
    return min(most_updates(points), math.ceil(affordable))


def typed_weights(run: RunSettings, dimension: int) -> tuple[float, ...]:
    return run.w or (0.0,) * dimension


def run_of(settings: Settings, points: Points, at: int = 0) -> Run:
    """One of the runs that a page's settings describe."""
    return trained(*_task(settings, points, at), settings.labels)


def run_like(trace: Trace) -> Run:
    """A run that was made outside the app, made again within the app's limits."""
    problem, classes = trace.problem, trace.problem.classes.tolist()
    names = () if classes in ([0, 1], [-1, 1]) else tuple(map(str, classes))
    points = Points(problem.points[:, :-1], problem.y, classes=names)
    *w0, b0 = trace.start.tolist()
    schedule = replace(
        trace.schedule, max_updates=min(trace.schedule.max_updates, most_updates(points))
    )
    training = Training(trace.eta, tuple(w0), b0, problem.fit_bias, **vars(schedule))
    return trained(points, training, "pm" if classes == [-1, 1] else "01")


def epochs_for_picks(settings: Settings, points: Points, at: int) -> int:
    """How many epochs the picks take. Raises a ValueError if one is no mistake at its turn."""
    points, training = _task(settings, points, at)
    only_picks = replace(training, max_epochs=MOST_EPOCHS, max_updates=len(training.picks))
    return int(train(points.X, points.y, **vars(only_picks)).epochs.max(initial=1))


def start_of(settings: Settings, dimension: int, at: int) -> tuple[tuple[float, ...], float]:
    """The starting w and b."""
    run = settings.runs[at]
    if run.start == "typed":
        return typed_weights(run, dimension), run.b
    if run.start == "random":
        return tuple(small_random_start(dimension, run.seed).tolist()), 0.0
    return (0.0,) * dimension, 0.0


def _task(settings: Settings, points: Points, at: int) -> tuple[Points, Training]:
    settings = settings.of_run(at)
    run, (w0, b0) = settings.runs[at], start_of(settings, points.dimension, at)
    points = presets.standardised(points) if run.standardise else points
    training = Training(
        eta=run.eta,
        w0=w0,
        b0=b0,
        fit_bias=settings.bias,
        ties=settings.ties,
        order=run.order,
        picks=run.picks,
        seed=run.seed,
        max_epochs=settings.epochs,
        max_updates=most_updates_from(points, (*w0, b0), run.eta, settings.bias),
    )
    return points, training


@lru_cache(maxsize=8)
def trained(points: Points, training: Training, label_style: str) -> Run:
    return Run(points, training, label_style, train(points.X, points.y, **vars(training)))
