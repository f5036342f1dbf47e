"""Find a run's next mistake by looking at many rows at once."""

from typing import Any

import numpy as np

from perceptron._fast.exact_run import FEW_ROWS, ExactRun
from perceptron._fast.rounding import drift_of, is_sure_mistake, is_suspect, row_tolerances
from perceptron.arrays import Floats, Ints
from perceptron.problem import Problem
from perceptron.rule import is_mistake, update
from perceptron.settings import Schedule

# Blocks are small where mistakes are dense, and large where they are rare.
SMALLEST_BLOCK = 24
LARGEST_BLOCK = 32_768
DENSE_BLOCK = 80  # blocks stay this small when at least one row in 16 is a mistake
DENSE_STRETCH = 160  # rows that are then taken one by one
HANDFUL = 8  # with this few rows and frequent close calls, it is quicker to use only decimals
UPDATES_PER_TOLERANCE = 1024
# Tracking the drift slows every update, so a few close calls are allowed before it starts.
CLOSE_CALLS_BEFORE_DRIFT = 8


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
        self._schedule = schedule
        self._orders = schedule.visiting_orders(len(problem.y))
        self.reorder()
        self._block = 2 * SMALLEST_BLOCK
        self._max_updates = schedule.max_updates
        self._close_calls = 0
        self._drift: Floats | None = None
        self._renew_tolerance()

    def reorder(self) -> None:
        """Take the next pass's order of the rows."""
        self.rows, self._signed = next(self._orders), self.problem.signed
        if self._schedule.order in ("shuffled", "reshuffled"):
            self._signed = self._signed.take(self.rows, axis=0)
        self._sizes: Floats | None = None

    def update_on(self, row: int) -> None:
        if len(self.indices) == self._tolerance_expires:
            if len(self.indices) == self._max_updates:
                raise OutOfUpdates
            self._renew_tolerance()
        self.w = update(self.w, self.problem.moves[row], self.problem.y.item(row), self.eta)
        self.indices.append(row)
        if self._drift is not None:
            self._drift += drift_of(self.problem, self.eta, self.w)

    def mistakes(self, rows: Ints | None = None) -> Ints:
        """The rows that the current weights misclassify, among `rows` or else among all."""
        signed = self.problem.signed if rows is None else self.problem.signed.take(rows, axis=0)
        agreement = signed.dot(self.w)
        suspects = is_suspect(agreement, self._tolerance_array).nonzero()[0]
        agreement, rows = agreement[suspects], suspects if rows is None else rows[suspects]
        if not len(rows) or is_sure_mistake(agreement.item(agreement.argmax()), self._tolerance):
            sure: Ints = rows
            return sure
        self._settle(agreement, rows)
        y = self.problem.y[rows]
        wrong: Ints = rows[is_mistake(agreement * y, y, self.ties)]
        return wrong

    def finish_pass(self, position: int = 0) -> None:
        """Go through the rows from this position on, updating at each mistake."""
        signed, rows, block, count = self._signed, self.rows, self._block, len(self.rows)
        in_the_plane = self.problem.dimension == 2
        while position < count:
            agreement = signed[position : position + block].dot(self.w)
            if self._drift is None:
                # Searching the bytes is the quickest way to the first True. It gives −1 for none.
                found = is_suspect(agreement, self._tolerance_array).tobytes().find(1)
                tolerance = self._tolerance
            else:
                if self._sizes is None:
                    self._sizes = np.abs(signed)
                tolerances = row_tolerances(self._sizes[position : position + block], self._drift)
                found = is_suspect(agreement, tolerances).tobytes().find(1)
                tolerance = tolerances.item(found)
            if found >= 0 and not is_sure_mistake(agreement.item(found), tolerance):
                ahead = rows[position : position + block]
                wrong = self.mistakes(ahead)
                found = (ahead == wrong[0]).tobytes().find(1) if len(wrong) else -1
            if found < 0:
                position += block
                block = min(2 * block, LARGEST_BLOCK)
                continue
            self.update_on(rows.item(position + found))
            position += found + 1
            block = SMALLEST_BLOCK + found + block // 2
            if in_the_plane and block < DENSE_BLOCK and self._drift is None:
                position = self._take_one_by_one(position)
        self._block = block

    def first_mistake(self) -> int | None:
        start, count = 0, len(self.rows)
        while start < count:
            end = 4 * start + 8 * SMALLEST_BLOCK
            if len(wrong := self.mistakes(self.rows[start:end])):
                return wrong.item(0)
            start = end
        return None

    def random_mistake(self, rng: np.random.Generator) -> int | None:
        """Any misclassified row, each as likely as the others."""
        # A few random rows usually include a mistake, which saves looking at every row.
        drawn = rng.integers(len(self.rows), size=32)
        if self._drift is not None and len(self.rows) <= HANDFUL:
            every = self.exact.mistakes(len(self.indices), self.ties)
            hit = [row for row in drawn.tolist() if row in every] or every
            return hit[int(rng.random() * len(hit))] if hit else None
        if not len(wrong := self.mistakes(drawn)):
            wrong = self.mistakes()
        return wrong.item(int(rng.random() * len(wrong))) if len(wrong) else None

    def _settle(self, agreement: Floats, rows: Ints) -> None:
        """Give each of these agreements its exact sign, in place."""
        tolerance: Any = self._tolerance
        if self._drift is not None:
            tolerance = row_tolerances(self.problem.sizes.take(rows, axis=0), self._drift)
        close = (np.abs(agreement) <= tolerance).nonzero()[0]
        if not len(close):
            return
        widest = tolerance if self._drift is None else tolerance[close].max()
        if not (self.indices or self.w.any()) or self.exact.close_calls_are_ties(widest):
            agreement[close] = 0
            return
        exact = self.exact.weights(len(self.indices))
        self._close_calls += 1
        if len(close) > FEW_ROWS or self._close_calls == CLOSE_CALLS_BEFORE_DRIFT:
            # Reset w to the rounded exact weights. The drift is then tiny, so few calls stay close.
            self.w, rows_in_doubt = exact.astype(float), rows[close]
            self._drift = drift_of(self.problem, self.eta, self.w)
            agreement[close] = self.problem.signed.take(rows_in_doubt, axis=0).dot(self.w)
            tolerance = row_tolerances(self.problem.sizes.take(rows_in_doubt, axis=0), self._drift)
            close = close[np.abs(agreement[close]) <= tolerance]
        agreement[close] = self.exact.agreements(exact, rows[close])

    def _take_one_by_one(self, position: int) -> int:
        """Visit some rows in Python floats, stopping at a close call. Returns the next position.

        Where every few rows bring a mistake, calling numpy costs more than the arithmetic.
        """
        end = position + min(DENSE_STRETCH, self._tolerance_expires - len(self.indices))
        stretch = zip(
            self.rows[position:end].tolist(), *self._signed[position:end].T.tolist(), strict=True
        )
        (w1, w2, b), eta, tolerance = self.w.tolist(), self.eta, self._tolerance
        bias_rate = eta * self.problem.fit_bias
        for row, x1, x2, constant in stretch:
            # The only inlined copy of `is_suspect` and `is_sure_mistake`. Here a call costs as
            # much as the row itself, and noisy data would train up to a fifth slower.
            if (agreement := w1 * x1 + w2 * x2 + b * constant) <= tolerance:
                if agreement >= -tolerance:
                    break
                w1, w2 = update(w1, x1, 1.0, eta), update(w2, x2, 1.0, eta)
                b = update(b, constant, 1.0, bias_rate)
                self.indices.append(row)
            position += 1
        self.w = np.array((w1, w2, b))
        return position

    def _renew_tolerance(self) -> None:
        """Rounding errors add up, so each tolerance holds for only so many more updates."""
        self._tolerance_expires = min(len(self.indices) + UPDATES_PER_TOLERANCE, self._max_updates)
        self._tolerance = self.exact.tolerance(self._tolerance_expires)
        self._tolerance_array = np.array(self._tolerance)  # numpy compares faster with an array
