"""The perceptron learning algorithm: find a mistake, update, and repeat until there is none."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import chain, islice, repeat

import numpy as np
from numpy.typing import ArrayLike

from perceptron.arrays import Floats, frozen
from perceptron.learner import Learner, OutOfUpdates
from perceptron.problem import Problem
from perceptron.referee import CycleWatch
from perceptron.rule import Ties
from perceptron.settings import Order, Schedule, as_eta, as_start
from perceptron.trace import Outcome, Trace

Epoch = Callable[[], None]


def train(
    X: ArrayLike,
    y: ArrayLike,
    *,
    eta: float = 1.0,
    w0: ArrayLike | None = None,
    b0: float = 0.0,
    fit_bias: bool = True,
    ties: Ties = "positive",
    order: Order = "cyclic",
    picks: Sequence[int] = (),
    seed: int = 0,
    max_epochs: int = 1000,
    max_updates: int = 100_000,
) -> Trace:
    """Run the perceptron and record every update.

    Every decision equals exact arithmetic on the decimals as typed.

    Parameters
    ----------
    X : array of shape (n, d)
    y : array of shape (n,)
        0/1, ±1, or any two labels; the greater is the positive class.
    eta : float
        The learning rate η.
    w0, b0
        The starting weights (zero if None) and bias.
    fit_bias : bool
        If False, the bias stays 0.
    ties : {"positive", "negative", "mistake"}
        What z = 0 predicts.
    order : {"cyclic", "shuffled", "random"}
        The rows as given; one seeded order, repeated; or any misclassified point.
    picks : sequence of int
        The rows of the first updates. `order` goes on from the last of them.
    seed : int
        Seeds the shuffled and random orders.
    max_epochs, max_updates : int
        Where to give up. In random order an epoch is n updates.

    Raises
    ------
    ValueError
        For bad input, with the cause.
    """
    problem = Problem.of(X, y, fit_bias)
    schedule = Schedule(ties, order, picks, seed, max_epochs, max_updates)
    return run(problem, as_start(w0, b0, problem), as_eta(eta), schedule)


def run(problem: Problem, start: Floats, eta: float, schedule: Schedule) -> Trace:
    """`train`, for input that is already checked."""
    learner = Learner(problem, start, eta, schedule)
    watch = CycleWatch(learner.referee)
    epochs = _random_epochs if schedule.order == "random" else _ordered_epochs
    updates = learner.indices
    per_epoch: list[int] = []

    def finish(outcome: Outcome, cycle_start: int | None = None) -> Trace:
        return Trace(
            outcome=outcome,
            indices=frozen(np.array(updates, dtype=np.int64)),
            updates_per_epoch=frozen(np.array(per_epoch, dtype=np.int64)),
            cycle_start=cycle_start,
            cycle_length=None if cycle_start is None else len(updates) - cycle_start,
            problem=problem,
            start=start,
            eta=eta,
            schedule=schedule,
        )

    for learn_for_an_epoch in epochs(learner, schedule):
        before = len(updates)
        # Once nothing is left to chance or choice, the same weights must lead to the same epochs.
        if schedule.order != "random" and before >= len(schedule.picks):
            earlier = watch.earlier_state(learner.w, before)
            if earlier is not None:
                return finish("cycle", earlier)
        if len(per_epoch) == schedule.max_epochs:
            break
        try:
            learn_for_an_epoch()
        except OutOfUpdates:
            if len(updates) > before:
                per_epoch.append(len(updates) - before)
            return finish("limit")
        per_epoch.append(len(updates) - before)
        if len(updates) == before:
            return finish("converged")
    return finish("limit" if learner.wrong(learner.rows).any() else "converged")


def _ordered_epochs(learner: Learner, schedule: Schedule) -> Iterator[Epoch]:
    """A pick that does not lie ahead in the order opens a new epoch."""

    def epoch(picks: list[int], go_on_from: int) -> None:
        for row in _checked(learner, picks):
            learner.learn(row)
        learner.finish_epoch(go_on_from)

    picked: list[int] = []
    position = 0
    for row in schedule.picks:
        _require_row(learner, row)
        at = int((learner.rows == row).argmax())
        if at < position:
            yield partial(epoch, picked, len(learner.rows))
            picked = []
        picked.append(row)
        position = at + 1
    yield partial(epoch, picked, position)
    yield from repeat(learner.finish_epoch)


def _random_epochs(learner: Learner, schedule: Schedule) -> Iterator[Epoch]:
    rng = np.random.default_rng(schedule.seed)
    drawn = iter(lambda: learner.random_mistake(rng), None)
    mistakes = chain(_checked(learner, schedule.picks), drawn)

    def epoch() -> None:
        for row in islice(mistakes, len(learner.rows)):
            learner.learn(row)

    return repeat(epoch)


def _checked(learner: Learner, picks: Sequence[int]) -> Iterator[int]:
    for row in picks:
        _require_row(learner, row)
        if not learner.wrong(np.array([row]))[0]:
            number = len(learner.indices) + 1
            raise ValueError(f"pick {number} is row {row}, which is not misclassified by then")
        yield int(row)


def _require_row(learner: Learner, row: int) -> None:
    if row >= len(learner.rows):
        raise ValueError(f"pick {row} is out of range: the rows are 0 to {len(learner.rows) - 1}")
