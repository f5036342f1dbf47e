"""Find a run's next mistake by looking at many rows at once."""

import numpy as np

from perceptron._fast.exact_run import ExactRun
from perceptron._fast.rounding import is_sure_mistake, is_suspect
from perceptron.arrays import Bools, Floats, Ints
from perceptron.problem import Problem
from perceptron.rule import is_mistake, update
from perceptron.settings import Schedule

# Blocks are small where mistakes are dense, and large where they are rare.
SMALLEST_BLOCK = 24
LARGEST_BLOCK = 32_768
DENSE_BLOCK = 80  # blocks stay this small when at least one row in 16 is a mistake
DENSE_STRETCH = 160  # rows that are then taken one by one
UPDATES_PER_TOLERANCE = 1024


class OutOfUpdates(Exception):
    """There is another mistake, but the cap allows no more updates."""


class BlockSearch:
    """A run in progress: its float weights `w`, and the `indices` of the rows updated on.

    A row of `problem.signed` is y·x, so the rule treats it as a point of class +1.
    """

    def __init__(self, problem: Problem, start: Floats, eta: float, schedule: Schedule) -> None:
        self.problem, self.eta, self.ties = problem, eta, schedule.ties
        self.w = start
        self.indices: list[int] = []
        self.exact = ExactRun(problem, start, eta, self.indices)
        self.rows = schedule.visiting_order(len(problem.y))
        self._signed = problem.signed[self.rows] if schedule.order == "shuffled" else problem.signed
        self._block = 2 * SMALLEST_BLOCK
        self._max_updates = schedule.max_updates
        self._renew_tolerance()

    def update_on(self, row: int) -> None:
        if len(self.indices) == self._tolerance_expires:
            if len(self.indices) == self._max_updates:
                raise OutOfUpdates
            self._renew_tolerance()
        self.w = update(self.w, self.problem.points[row], self.problem.y.item(row), self.eta)
        self.indices.append(row)

    def wrong(self, rows: Ints) -> Bools:
        """Which of these rows the current weights misclassify."""
        z = self.problem.points.take(rows, axis=0).dot(self.w)
        z = self.exact.settle(z, rows, len(self.indices))
        wrong: Bools = is_mistake(z, self.problem.y[rows], self.ties)
        return wrong

    def finish_epoch(self, position: int = 0) -> None:
        """Go through the rows from this position on, updating at each mistake."""
        signed, rows, block, count = self._signed, self.rows, self._block, len(self.rows)
        in_the_plane = self.problem.dimension == 2
        while position < count:
            agreement = signed[position : position + block].dot(self.w)
            # Searching the bytes is the quickest way to the first True. It gives −1 for none.
            found = is_suspect(agreement, self._tolerance_array).tobytes().find(1)
            if found >= 0 and not is_sure_mistake(agreement.item(found), self._tolerance):
                found = self.wrong(rows[position : position + block]).tobytes().find(1)
            if found < 0:
                position += block
                block = min(2 * block, LARGEST_BLOCK)
                continue
            self.update_on(rows.item(position + found))
            position += found + 1
            block = SMALLEST_BLOCK + found + block // 2
            if in_the_plane and block < DENSE_BLOCK:
                position = self._take_one_by_one(position)
        self._block = block

    def random_mistake(self, rng: np.random.Generator) -> int | None:
        """Any misclassified row, each as likely as the others."""
        # A few blind draws usually hit one, and save looking at every row.
        for rows in (rng.integers(len(self.rows), size=32), self.rows):
            wrong = rows[self.wrong(rows)]
            if len(wrong):
                return int(wrong[int(rng.random() * len(wrong))])
        return None

    def _take_one_by_one(self, position: int) -> int:
        """Take a stretch of rows in plain floats, up to any close call, and say where it ended.

        Where every few rows bring a mistake, calling numpy costs more than the arithmetic.
        """
        end = position + min(DENSE_STRETCH, self._tolerance_expires - len(self.indices))
        stretch = zip(
            self.rows[position:end].tolist(), *self._signed[position:end].T.tolist(), strict=True
        )
        (w1, w2, b), eta, tolerance = self.w.tolist(), self.eta, self._tolerance
        for row, x1, x2, constant in stretch:
            # The only inlined copy of `is_suspect` and `is_sure_mistake`. Here a call costs as
            # much as the row itself, and noisy data would train up to a fifth slower.
            if (agreement := w1 * x1 + w2 * x2 + b * constant) <= tolerance:
                if agreement >= -tolerance:
                    break
                w1, w2 = update(w1, x1, 1.0, eta), update(w2, x2, 1.0, eta)
                b = update(b, constant, 1.0, eta)
                self.indices.append(row)
            position += 1
        self.w = np.array((w1, w2, b))
        return position

    def _renew_tolerance(self) -> None:
        """Rounding errors add up, so each tolerance holds for only so many more updates."""
        self._tolerance_expires = min(len(self.indices) + UPDATES_PER_TOLERANCE, self._max_updates)
        self._tolerance = self.exact.tolerance(self._tolerance_expires)
        self._tolerance_array = np.array(self._tolerance)  # numpy compares faster with an array
