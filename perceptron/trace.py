"""The record of a run. State t is the weights after t updates; state 0 is the start."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal

import numpy as np

from perceptron._fast.replay import Replay
from perceptron.arrays import Bools, Floats, Ints, Numbers, frozen
from perceptron.problem import Problem
from perceptron.settings import Schedule
from perceptron.words import written

Outcome = Literal["converged", "cycle", "limit"]


@dataclass(frozen=True, eq=False, repr=False)
class Trace:
    """An immutable run of T updates. Whatever follows from the updates is computed on request.

    Attributes
    ----------
    outcome
        "converged" when no point is misclassified, "cycle" when the run provably repeats for
        ever, and "limit" when a cap stopped it.
    indices : (T,)
        The row of each update.
    updates_per_epoch
        Includes the final clean epoch of a converged run, if the cap left room for it.
    cycle_start, cycle_length
        For a cycle, the state that repeats, and after how many updates.
    """

    outcome: Outcome
    indices: Ints
    updates_per_epoch: Ints
    cycle_start: int | None
    cycle_length: int | None
    eta: float
    schedule: Schedule
    problem: Problem
    start: Floats

    def __repr__(self) -> str:
        return f"<Trace: {self.outcome} at update {self.updates:,}, {written(self.states[-1])}>"

    @property
    def updates(self) -> int:
        """The number of updates, T."""
        return len(self.indices)

    @cached_property
    def weights(self) -> Floats:
        """w in each state, shape (T + 1, d)."""
        return frozen(self._weights(slice(None, -1)))

    @cached_property
    def biases(self) -> Floats:
        """b in each state, shape (T + 1,)."""
        return frozen(self._weights(slice(-1, None)).ravel())

    @cached_property
    def states(self) -> Floats:
        """w with b appended, shape (T + 1, d + 1)."""
        return frozen(np.column_stack((self.weights, self.biases)))

    @cached_property
    def epochs(self) -> Ints:
        """The epoch of each update, counted from 1."""
        numbers = np.arange(1, len(self.updates_per_epoch) + 1)
        return frozen(np.repeat(numbers, self.updates_per_epoch))

    @cached_property
    def z_before(self) -> Floats:
        """z of each update's point under the weights that got it wrong."""
        return frozen(self._replay.net_inputs(self.states, first_state=0))

    @cached_property
    def z_after(self) -> Floats:
        """z of each update's point under the updated weights."""
        return frozen(self._replay.net_inputs(self.states, first_state=1))

    @cached_property
    def misclassified(self) -> Ints:
        """How many points each state gets wrong, shape (T + 1,)."""
        if distinct := self._replay.distinct(np.arange(len(self.problem.y))):
            kinds, copies = distinct[0], np.bincount(distinct[1]).astype(np.float32)
            if copies.sum() < 2**24:  # float32 is fastest, and counts exactly up to here
                sums = [wrong.astype(np.float32) @ copies for wrong, _ in self.verdicts(kinds)]
                return frozen(np.concatenate(sums).astype(np.intp))
        blocks = (np.packbits(wrong, axis=1) for wrong, _ in self.verdicts())
        counts = [np.bitwise_count(bits).sum(axis=1, dtype=np.intp) for bits in blocks]
        return frozen(np.concatenate(counts))

    @property
    def pocket(self) -> int:
        """The first state with the fewest misclassified points."""
        return int(self.misclassified.argmin())

    def verdicts(self, rows: Ints | None = None) -> Iterator[tuple[Bools, Bools]]:
        """Which of these rows are wrong, and which have z = 0, as blocks of states × rows."""
        rows = np.arange(len(self.problem.y)) if rows is None else rows
        return self._replay.verdicts(self.states, rows, self.schedule.ties)

    def repeated_until(self, epochs: int) -> "Trace":
        """Extend a run that ended in a cycle to this many epochs. Other runs are left unchanged."""
        start, length = self.cycle_start, self.cycle_length
        if start is None or length is None or epochs <= len(self.updates_per_epoch):
            return self
        if self.schedule.goes_through_the_rows:
            first_epoch, last_epoch = self.epochs[[start, start + length - 1]]
            per_epoch = _repeat_from(self.updates_per_epoch[:last_epoch], first_epoch - 1, epochs)
        else:
            per_epoch = np.full(epochs, len(self.problem.y))
        indices = _repeat_from(self.indices[: start + length], start, per_epoch.sum())
        return replace(self, indices=frozen(indices), updates_per_epoch=frozen(per_epoch))

    @property
    def _replay(self) -> Replay:
        return Replay(self.problem, self.start, self.eta, self.indices)

    def _weights(self, columns: slice) -> Floats:
        weights = self._replay.weights(columns)
        if self.cycle_start is not None and self.cycle_length is not None:
            # Copy the first lap, so that rounding cannot make equal states differ.
            lap = weights[: self.cycle_start + self.cycle_length]
            weights = _repeat_from(lap, self.cycle_start, len(weights))
        return weights


def _repeat_from(values: Numbers, first: int, length: int) -> Numbers:
    """Extend the values to `length` by repeating those from position `first` on."""
    positions = np.arange(length)
    positions[first:] = first + (positions[first:] - first) % (len(values) - first)
    return values[positions]
