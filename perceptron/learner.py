"""The current weights of a run, and a fast search for their next mistake."""

import numpy as np

from perceptron.arrays import Bools, Floats, Ints
from perceptron.problem import Problem
from perceptron.referee import Referee
from perceptron.rule import is_mistake, update
from perceptron.settings import Schedule

# Rows are searched a block at a time: small blocks where mistakes are dense, large where rare.
SMALLEST_BLOCK = 24
LARGEST_BLOCK = 32_768
DENSE_BLOCK = 80  # blocks stay this small when at least one row in 16 is a mistake
CRAWL = 160


class OutOfUpdates(Exception):
    """There is another mistake, but the cap allows no more updates."""


class Learner:
    def __init__(self, problem: Problem, start: Floats, eta: float, schedule: Schedule) -> None:
        self.problem, self.eta, self.ties = problem, eta, schedule.ties
        self.w = start
        self.indices: list[int] = []
        self.referee = Referee(problem, start, eta, self.indices)
        self.rows = schedule.visiting_order(len(problem.y))
        self._signed = problem.signed[self.rows] if schedule.order == "shuffled" else problem.signed
        self._block = 2 * SMALLEST_BLOCK
        self._max_updates = schedule.max_updates
        self._set_checkpoint()

    def learn(self, row: int) -> None:
        if len(self.indices) == self._checkpoint:
            self._pass_checkpoint()
        self.w = update(self.w, self.problem.points[row], self.problem.y.item(row), self.eta)
        self.indices.append(row)

    def wrong(self, rows: Ints) -> Bools:
        """Which of these rows the current weights misclassify."""
        z = self.problem.points.take(rows, axis=0).dot(self.w)
        z = self.referee.settle(z, rows, len(self.indices))
        wrong: Bools = is_mistake(z, self.problem.y[rows], self.ties)
        return wrong

    def finish_epoch(self, position: int = 0) -> None:
        """Go through the rows from this position on, learning from each mistake."""
        signed, rows, block, count = self._signed, self.rows, self._block, len(self.rows)
        in_the_plane = self.problem.dimension == 2
        while position < count:
            agreement = signed[position : position + block].dot(self.w)  # y·z
            found = (agreement <= self._tolerance).tobytes().find(1)  # the first True, or −1
            if found >= 0 and agreement.item(found) >= self._surely_wrong:
                found = self.wrong(rows[position : position + block]).tobytes().find(1)
            if found < 0:
                position += block
                block = min(2 * block, LARGEST_BLOCK)
                continue
            self.learn(rows.item(position + found))
            position += found + 1
            block = SMALLEST_BLOCK + found + block // 2
            if in_the_plane and block < DENSE_BLOCK:
                position = self._crawl(position)
        self._block = block

    def random_mistake(self, rng: np.random.Generator) -> int | None:
        """Any misclassified row, each as likely as the others."""
        # A few blind draws usually hit one, and save looking at every row.
        for rows in (rng.integers(len(self.rows), size=32), self.rows):
            wrong = rows[self.wrong(rows)]
            if len(wrong):
                return int(wrong[int(rng.random() * len(wrong))])
        return None

    def _crawl(self, position: int) -> int:
        """Take a stretch of rows in plain floats, up to any close call, and say where it ended.

        Where every few rows bring a mistake, calling numpy costs more than the arithmetic.
        """
        end = position + min(CRAWL, self._checkpoint - len(self.indices))
        stretch = zip(
            self.rows[position:end].tolist(), *self._signed[position:end].T.tolist(), strict=True
        )
        (w1, w2, b), eta, tolerance = self.w.tolist(), self.eta, -self._surely_wrong
        for row, x1, x2, constant in stretch:  # signed, so each counts as a positive point
            if (agreement := w1 * x1 + w2 * x2 + b * constant) <= tolerance:
                if agreement >= -tolerance:
                    break
                w1, w2 = update(w1, x1, 1.0, eta), update(w2, x2, 1.0, eta)
                b = update(b, constant, 1.0, eta)
                self.indices.append(row)
            position += 1
        self.w = np.array((w1, w2, b))
        return position

    def _pass_checkpoint(self) -> None:
        if len(self.indices) == self._max_updates:
            raise OutOfUpdates
        self._set_checkpoint()

    def _set_checkpoint(self) -> None:
        """Rounding errors add up, so each tolerance holds for only so many more updates."""
        self._checkpoint = min(len(self.indices) + 1024, self._max_updates)
        tolerance = self.referee.tolerance(self._checkpoint)
        self._tolerance = np.array(tolerance)  # numpy compares faster with an array than a float
        self._surely_wrong = -tolerance
