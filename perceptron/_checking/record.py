"""Line up the weights that a user's loop recorded with the states of the true run."""

from dataclasses import dataclass, replace
from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from perceptron._fast.decimals import net_input
from perceptron._fast.exact_run import ExactRun
from perceptron.arrays import Bools, Floats, Ints
from perceptron.problem import Problem, as_numbers
from perceptron.rule import is_mistake
from perceptron.trace import Trace
from perceptron.train import train_validated


def as_states(states: ArrayLike, trace: Trace) -> Floats:
    """Validate the recorded rows of w and b. Where b is not learnt, the user may leave it out."""
    rows, d = as_numbers(states, "states"), trace.problem.dimension
    if rows.shape == (0,):
        return np.empty((0, d + 1))
    if rows.ndim == 2 and rows.shape[1] == d and not trace.problem.fit_bias:
        rows = np.column_stack((rows, np.full(len(rows), trace.start[-1])))
    if rows.ndim != 2 or rows.shape[1] != d + 1:
        raise ValueError(
            f"states must have shape (records, {d + 1}), each row the {d} weights and then b, "
            f"not {rows.shape}"
        )
    if not np.isfinite(rows).all():
        row = np.argwhere(~np.isfinite(rows))[0, 0]
        raise ValueError(f"states has NaN or an infinite value in row {row}; all must be finite")
    return rows


@dataclass(frozen=True, eq=False)
class Record:
    """Both runs from the start on, each without the rows in which nothing changed."""

    trace: Trace
    theirs: Floats  # the recorded weights
    ours: Ints  # indices into `trace.states`
    needed: int  # the rows that a complete record must have; more laps of a cycle are optional
    slack: Floats  # what rounding may have done to each weight

    @classmethod
    def of(cls, trace: Trace, states: Floats) -> Self:
        longest_step = longest_steps(trace.problem, trace.eta)
        longest_step[longest_step == 0] = trace.eta
        size = np.abs(trace.states).max(axis=0)
        # Enough for 32-bit floats, but always well under a step.
        slack = np.clip(1e-5 * size, 1e-4 * longest_step, 1e-2 * longest_step) + 1e-13 * size
        theirs = np.vstack((trace.start, states))
        theirs = theirs[_changes(theirs, slack)]
        if trace.schedule.order == "random":
            picks = _rows_updated_on(theirs, trace, slack)[: trace.schedule.max_updates]
            trace = rerun(trace, picks=picks)
        needed = int(_changes(trace.states, slack).sum())
        if trace.cycle_length:
            enough = len(trace.updates_per_epoch) + len(theirs)
            trace = trace.repeated_until(min(enough, trace.schedule.max_epochs))
        return cls(trace, theirs, np.flatnonzero(_changes(trace.states, slack)), needed, slack)

    @property
    def agreed(self) -> int:
        """How many rows match before the first difference. The start always matches."""
        shared = min(len(self.theirs), len(self.ours))
        apart = np.abs(self.theirs[:shared] - self.trace.states[self.ours[:shared]]) > self.slack
        return int(np.append(apart.any(axis=1), True).argmax())

    @property
    def is_right(self) -> bool:
        return self.agreed == len(self.theirs) >= self.needed


def longest_steps(problem: Problem, eta: float) -> Floats:
    """The most that one update could move each weight, b included whether it is learnt or not."""
    longest: Floats = eta * np.append(problem.sizes[:, :-1].max(axis=0), 1)
    return longest


def rerun(trace: Trace, *, eta: float | None = None, **schedule: object) -> Trace:
    changed = replace(trace.schedule, **schedule)  # type: ignore[arg-type]
    return train_validated(trace.problem, trace.start, eta or trace.eta, changed)


def _changes(states: Floats, slack: Floats) -> Bools:
    return np.append(True, (np.abs(np.diff(states, axis=0)) > slack).any(axis=1))


def _rows_updated_on(states: Floats, trace: Trace, slack: Floats) -> list[int]:
    """The row behind each recorded update, up to the first that no misclassified row explains.

    In random order any misclassified row is allowed, so the true run must follow the user's rows.
    """
    problem, taken = trace.problem, list[int]()
    exact = ExactRun(problem, trace.start, trace.eta, taken)
    by_first = np.argsort(problem.signed[:, 0])
    steps = trace.eta * problem.steps(by_first)
    firsts = steps[:, 0].copy()
    for state in states[1:]:
        w = exact.weights(len(taken))
        made = state - w.astype(float)
        low, high = firsts.searchsorted([made[0] - 2 * slack[0], made[0] + 2 * slack[0]])
        gaps = (np.abs(steps[low:high] - made) / slack).max(axis=1)
        rows = by_first[low:high][gaps.argsort()[: (gaps <= 1).sum()]]
        wrong = is_mistake(net_input(problem.points[rows], w), problem.y[rows], trace.schedule.ties)
        if not wrong.any():
            break
        taken.append(int(rows[wrong][0]))
    return taken
