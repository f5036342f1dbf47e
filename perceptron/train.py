"""Train once and record the run: the loop of algorithm.py, but fast and exact.

The run ends when it converges, when it is proved to cycle, or at a cap on its epochs or updates.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from perceptron._fast.block_search import BlockSearch, OutOfUpdates
from perceptron._fast.cycles import CycleFound
from perceptron._fast.epochs import epochs
from perceptron.arrays import Floats, frozen
from perceptron.problem import Problem
from perceptron.rule import Ties
from perceptron.settings import Order, Schedule, as_eta, as_start
from perceptron.trace import Outcome, Trace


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

    Every decision equals exact arithmetic on the decimals as typed. In cyclic order the updates
    are those of `perceptron.algorithm.learn` on fractions.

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
        If False, the bias stays at b0: none, or a fixed threshold.
    ties : {"positive", "negative", "mistake"}
        What z = 0 predicts.
    order : {"cyclic", "shuffled", "reshuffled", "restart", "random"}
        The rows as given; one seeded order, repeated; a new one each epoch; back to row 0 after
        each update; or any misclassified point.
    picks : sequence of int
        The rows of the first updates. `order` goes on from the last of them.
    seed : int
        Seeds the shuffled, reshuffled and random orders.
    max_epochs, max_updates : int
        Where to give up. In restart and random order an epoch is n updates.

    Raises
    ------
    ValueError
        For bad input, with the cause.
    """
    problem = Problem.of(X, y, fit_bias, b0)
    schedule = Schedule(ties, order, picks, seed, max_epochs, max_updates)
    return train_validated(problem, as_start(w0, b0, problem), as_eta(eta), schedule)


def train_validated(problem: Problem, start: Floats, eta: float, schedule: Schedule) -> Trace:
    """`train`, for input that is already validated."""
    search = BlockSearch(problem, start, eta, schedule)
    updates = search.indices
    per_epoch: list[int] = []
    counted = 0

    def finish(outcome: Outcome, cycle_start: int | None = None) -> Trace:
        return Trace(
            outcome=outcome,
            indices=frozen(np.array(updates, dtype=np.intp)),
            updates_per_epoch=frozen(np.array(per_epoch, dtype=np.intp)),
            cycle_start=cycle_start,
            cycle_length=None if cycle_start is None else len(updates) - cycle_start,
            problem=problem,
            start=start,
            eta=eta,
            schedule=schedule,
        )

    def count_epoch() -> int:
        nonlocal counted
        per_epoch.append(len(updates) - counted)
        counted = len(updates)
        return per_epoch[-1]

    try:
        for run_epoch in epochs(search, schedule):
            if len(per_epoch) == schedule.max_epochs:
                break
            run_epoch()
            if not count_epoch():
                return finish("converged")
    except (CycleFound, OutOfUpdates) as end:
        if len(updates) > counted:
            count_epoch()
        return finish("cycle", end.state) if isinstance(end, CycleFound) else finish("limit")
    return finish("limit" if len(search.mistakes()) else "converged")
