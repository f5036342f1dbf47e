"""The record of a run. State t is the weights after t updates; state 0 is the start."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Literal

import numpy as np

from perceptron import exact
from perceptron.arrays import Bools, Floats, Ints, frozen
from perceptron.problem import Problem
from perceptron.referee import Referee
from perceptron.rule import is_mistake
from perceptron.settings import Schedule

Outcome = Literal["converged", "cycle", "limit"]

BLOCK_CELLS = 2**16  # states × points judged at once: small enough to stay in the cache


@dataclass(frozen=True, eq=False)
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
        For a cycle, the state that comes round again, and after how many updates.
    """

    outcome: Outcome
    indices: Ints
    updates_per_epoch: Ints
    cycle_start: int | None
    cycle_length: int | None
    eta: float
    schedule: Schedule = field(repr=False)
    problem: Problem = field(repr=False)
    start: Floats = field(repr=False)

    @property
    def updates(self) -> int:
        """T."""
        return len(self.indices)

    @cached_property
    def weights(self) -> Floats:
        """w in each state, shape (T + 1, d)."""
        return frozen(self._running_total(slice(None, -1)))

    @cached_property
    def biases(self) -> Floats:
        """b in each state, shape (T + 1,)."""
        return frozen(self._running_total(slice(-1, None)).ravel())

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
        return self._net_inputs(first_state=0)

    @cached_property
    def z_after(self) -> Floats:
        """z of each update's point under the updated weights."""
        return self._net_inputs(first_state=1)

    @cached_property
    def misclassified(self) -> Ints:
        """How many points each state gets wrong, shape (T + 1,)."""
        blocks = (np.packbits(wrong, axis=1) for wrong, _ in self.verdicts())
        counts = [np.bitwise_count(bits).sum(axis=1, dtype=np.int64) for bits in blocks]
        return frozen(np.concatenate(counts))

    @property
    def pocket(self) -> int:
        """The first state with the fewest misclassified points."""
        return int(self.misclassified.argmin())

    def verdicts(self, rows: Ints | None = None) -> Iterator[tuple[Bools, Bools]]:
        """Which of these rows are wrong, and which have z = 0, as blocks of states × rows."""
        rows = np.arange(len(self.problem.y)) if rows is None else rows
        referee, y = self.referee(), self.problem.y[rows]
        signed = np.ascontiguousarray(self.problem.signed[rows].T)
        tie_is_wrong = is_mistake(0, y, self.schedule.ties)
        size = max(BLOCK_CELLS // len(rows), self.problem.dimension // 2, 1)
        for first in range(0, self.updates + 1, size):
            agreement = self.states[first : first + size] @ signed  # y·z
            last = first + len(agreement) - 1
            tolerance = referee.tolerance(last)
            wrong = agreement < -tolerance
            tied = (agreement <= tolerance) ^ wrong
            if tied.any():
                if not referee.doubts_are_ties(last):
                    for at in np.flatnonzero(tied.any(axis=1)).tolist():
                        z = referee.settle(agreement[at] * y, rows, first + at)
                        wrong[at], tied[at] = is_mistake(z, y, self.schedule.ties), z == 0
                wrong |= tied & tie_is_wrong
            yield wrong, tied

    def repeated_until(self, epochs: int) -> "Trace":
        """A cycling run carried on to this many epochs. Other runs come back as they are."""
        start, length = self.cycle_start, self.cycle_length
        if start is None or length is None or epochs <= len(self.updates_per_epoch):
            return self
        first_epoch, last_epoch = self.epochs[[start, start + length - 1]]
        per_epoch = _repeat_from(self.updates_per_epoch[:last_epoch], first_epoch - 1, epochs)
        indices = _repeat_from(self.indices[: start + length], start, per_epoch.sum())
        return replace(self, indices=frozen(indices), updates_per_epoch=frozen(per_epoch))

    def referee(self) -> Referee:
        """Exact arithmetic on this run."""
        return Referee(self.problem, self.start, self.eta, self.indices.tolist())

    def _running_total(self, columns: slice) -> Floats:
        """These weights in every state, free of float dust such as 0.30000000000000004."""
        start, steps = self.start[columns], self.problem.signed[self.indices, columns]
        moved = np.zeros((self.updates + 1, len(start)))
        np.cumsum(steps, axis=0, out=moved[1:])
        moved *= self.eta
        size = self.updates * self.eta * max(self.problem.largest, 1) + float(np.abs(start).max())
        error = exact.EPSILON * (self.updates + 4) * size
        places = exact.decimal_places(steps) + exact.decimal_places(self.eta)
        total = exact.snapped(start + moved, max(places, exact.decimal_places(start)), error)
        if total is None:
            total = start + moved
            referee = self.referee()
            dusty = np.abs(total[1:]) <= error
            if dusty.any():  # a weight that no update has touched yet is as it was typed
                dusty &= np.logical_or.accumulate(steps != 0)
            for state in (np.flatnonzero(dusty.any(axis=1)) + 1).tolist():
                total[state] = referee.weights(state)[columns]
        if self.cycle_start is not None and self.cycle_length is not None:
            lap = total[: self.cycle_start + self.cycle_length]
            total = _repeat_from(lap, self.cycle_start, len(total))
        return total + 0.0

    def _net_inputs(self, first_state: int) -> Floats:
        referee = self.referee()
        states = self.states[first_state : first_state + self.updates]
        z: Floats = np.einsum("ij,ij->i", states, self.problem.points[self.indices])
        tolerance = referee.tolerance(self.updates)
        clean = exact.snapped(z, referee.places, tolerance)
        if clean is not None:
            return frozen(clean)
        for at in np.flatnonzero(np.abs(z) <= tolerance).tolist():
            referee.settle(z[at : at + 1], self.indices[at : at + 1], at + first_state)
        return frozen(z)


def _repeat_from(values: Any, first: int, length: int) -> Any:
    """The values, going round again from position `first` until there are `length`."""
    positions = np.arange(length)
    positions[first:] = first + (positions[first:] - first) % (len(values) - first)
    return values[positions]
