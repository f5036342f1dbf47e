"""The current weights of a run, and a fast search for their next mistake."""

from collections.abc import Iterator

import numpy as np

from perceptron.arrays import Bools, Floats, Ints
from perceptron.problem import Problem
from perceptron.referee import Referee
from perceptron.rule import is_mistake, update
from perceptron.settings import Schedule

# Rows are searched a block at a time: small blocks where mistakes are dense, large where rare.
SMALLEST_BLOCK = 24
LARGEST_BLOCK = 32_768


class Learner:
    def __init__(self, problem: Problem, start: Floats, eta: float, schedule: Schedule) -> None:
        self.problem, self.eta, self.ties = problem, eta, schedule.ties
        self.w = start
        self.indices: list[int] = []
        self.referee = Referee(problem, start, eta, self.indices)
        self.rows = schedule.visiting_order(len(problem.y))
        self._signed = problem.signed[self.rows] if schedule.order == "shuffled" else problem.signed
        self._block = 8 * SMALLEST_BLOCK
        self._widen_tolerance()

    def learn(self, row: int) -> None:
        self.w = update(self.w, self.problem.points[row], self.problem.y.item(row), self.eta)
        self.indices.append(row)
        if len(self.indices) >= self._tolerance_expires:
            self._widen_tolerance()

    def wrong(self, rows: Ints) -> Bools:
        """Which of these rows the current weights misclassify."""
        z = self.problem.points.take(rows, axis=0).dot(self.w)
        z = self.referee.settle(z, rows, len(self.indices))
        wrong: Bools = is_mistake(z, self.problem.y[rows], self.ties)
        return wrong

    def mistakes(self, position: int = 0) -> Iterator[int]:
        """Go through the rest of an epoch, yielding each row that is wrong when it is reached."""
        signed, rows, block, count = self._signed, self.rows, self._block, len(self.rows)
        while position < count:
            agreement = signed[position : position + block].dot(self.w)  # y·z
            found = (agreement <= self._tolerance).tobytes().find(1)  # the first True, or −1
            if found >= 0 and agreement.item(found) >= self._surely_wrong:
                found = self.wrong(rows[position : position + block]).tobytes().find(1)
            if found < 0:
                position += block
                block = self._block = min(2 * block, LARGEST_BLOCK)
            else:
                yield rows.item(position + found)
                position += found + 1
                block = SMALLEST_BLOCK + found + block // 2

    def random_mistake(self, rng: np.random.Generator) -> int | None:
        """Any misclassified row, each as likely as the others."""
        # A few blind draws usually hit one, and save looking at every row.
        for rows in (rng.integers(len(self.rows), size=32), self.rows):
            wrong = rows[self.wrong(rows)]
            if len(wrong):
                return int(wrong[int(rng.random() * len(wrong))])
        return None

    def _widen_tolerance(self) -> None:
        self._tolerance_expires = len(self.indices) + 256
        tolerance = self.referee.tolerance(self._tolerance_expires)
        self._tolerance = np.array(tolerance)  # numpy compares faster with an array than a float
        self._surely_wrong = -tolerance
