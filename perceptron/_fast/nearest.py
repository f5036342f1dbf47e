"""The point of a convex hull nearest the origin, by Goldfarb and Idnani's active-set method.

It finds the shortest v with row·v ≥ 1 for every row; the nearest point is then v / ‖v‖². If there
is no such v, it finds a convex combination of rows that is zero. The same code runs on floats
and, when their answer cannot be verified, on long decimals.
"""

from dataclasses import dataclass
from decimal import Context, Decimal, localcontext
from typing import Any

import numpy as np

from perceptron._fast.decimals import as_typed
from perceptron._fast.rounding import EPSILON, TINY
from perceptron.arrays import Floats, Ints, Numbers

WIDEST_FOR_DECIMALS = 41  # columns; beyond this, long decimals would take minutes


@dataclass(frozen=True, eq=False)
class Nearest:
    """The nearest point, as a convex combination of rows, and as a distance and a direction."""

    rows: Ints
    shares: Floats  # positive, summing to 1
    distance: float
    direction: Floats | None  # a unit vector, or None if the hull contains the origin


def nearest_point(rows: Floats) -> Nearest:
    with np.errstate(all="ignore"):  # an overflow or a NaN fails the tests below
        search = _ActiveSet(rows)
        found = search.run()
        if found is not None and search.is_certain(found):
            return found
        if rows.shape[1] <= WIDEST_FOR_DECIMALS:
            magnitudes = np.log10(np.abs(rows[rows != 0]))
            digits = 60 + 2 * int(np.ptp(magnitudes) if magnitudes.size else 0)
            with localcontext(Context(prec=3 * digits)):
                found = _DecimalActiveSet(rows, Decimal(10) ** -digits).run()
    if found is None:
        raise ValueError("the features differ too much in scale to decide: standardise them")
    return found


class _ActiveSet:
    """Keeps v as short as the active rows allow, and adds the row with the smallest row·v."""

    negligible: Any = 1e-12

    def __init__(self, rows: Floats) -> None:
        self.rows = rows
        self.v = self.convert(np.zeros(rows.shape[1]))
        self.active: list[int] = []
        self.multipliers = self.convert(np.zeros(0))  # v = multipliers @ basis
        self.basis = self.convert(rows[:0])  # the active rows
        self.dual = self.basis  # dual @ basis.T is the identity

    def convert(self, values: Floats) -> Numbers:
        """The values as the kind of number that this search computes with."""
        return values

    def worst_row(self) -> int | None:
        agreement = self.rows @ self.v
        agreement[self.active] = 1
        row = int(agreement.argmin())
        return row if agreement[row] < 1 - 1e-9 else None

    def run(self) -> Nearest | None:
        for _ in range(100 * (len(self.v) + 5)):
            row = self.worst_row()
            if row is None:
                length = (self.v @ self.v) ** self.convert(np.array([0.5]))[0]
                direction = (self.v / length).astype(float)
                found = _as_nearest(self.active, self.multipliers, float(1 / length), direction)
                return found if np.isfinite(direction).all() and found.rows.size else None
            shares = self.add(row)
            if shares is not None:
                return _as_nearest([*self.active, row], shares, 0.0, None)
        return None

    def add(self, row: int) -> Numbers | None:
        """Make the row active, or return the shares in which it and the active rows cancel."""
        new, gained = self.convert(self.rows[row]), 0
        while True:
            # Split the row into a combination of the active rows and a part orthogonal to them.
            mix = self.dual @ new
            mix = mix + self.dual @ (new - mix @ self.basis)
            across = new - mix @ self.basis
            across = across - (self.basis @ across) @ self.dual
            size = (np.abs(new) + np.abs(mix) @ np.abs(self.basis)).max()
            independent = len(mix) < len(new) and np.abs(across).max() > self.negligible * size
            mix[np.abs(mix) * np.abs(self.basis).max(axis=1) <= self.negligible * size] = 0
            blocking = np.flatnonzero(mix > 0)
            if not independent and not len(blocking):
                return np.append(-mix, self.convert(np.ones(1)))
            room = self.multipliers[blocking] / mix[blocking]
            needed = (1 - new @ self.v) / (across @ across) if independent else 0
            fits = independent and (not len(room) or needed <= room.min())
            step = needed if fits else room.min()
            self.multipliers = self.multipliers - step * mix
            gained += step
            if independent:
                self.v = self.v + step * across
            if fits:
                partner = across / (across @ across)
                self.dual = np.vstack((self.dual - np.outer(mix, partner), partner))
                self.basis = np.vstack((self.basis, new))
                self.multipliers = np.append(self.multipliers, gained)
                self.active.append(row)
                return None
            self.drop(int(blocking[room.argmin()]))

    def drop(self, at: int) -> None:
        partner, keep = self.dual[at], np.arange(len(self.active)) != at
        others = self.dual[keep]
        self.dual = others - np.outer(others @ partner / (partner @ partner), partner)
        self.basis, self.multipliers = self.basis[keep], self.multipliers[keep]
        del self.active[at]

    def is_certain(self, found: Nearest) -> bool:
        """Does the answer hold up when checked directly, allowing for rounding?"""
        support = self.rows[found.rows]
        error = 4 * len(self.v) * EPSILON * np.abs(support).max()
        left_over = np.abs(found.shares @ support).sum() + error
        if found.direction is not None:
            # The true distance lies between these two.
            at_least = (self.rows @ found.direction).min() - error
            at_most = np.linalg.norm(found.shares @ support) + error
            return bool(at_least > 0 and at_most - at_least < 1e-8 * at_least)
        if len(support) <= len(self.v):
            return False
        # A full simplex holds the origin if cancelling what is left over keeps all shares positive.
        least_singular_value = np.linalg.svd(support[:-1], compute_uv=False)[-1]
        return bool(found.shares.min() * least_singular_value > 2 * left_over)


class _DecimalActiveSet(_ActiveSet):
    """The same search in long decimals, with floats only to narrow down the worst row."""

    def __init__(self, rows: Floats, negligible: Decimal) -> None:
        super().__init__(rows)
        self.negligible = negligible
        self.sizes = np.abs(rows)

    def convert(self, values: Floats) -> Numbers:
        return as_typed(values)

    def worst_row(self) -> int | None:
        scale = np.abs(self.v).max() or Decimal(1)  # v itself may be beyond the range of floats
        v, goal = (self.v / scale).astype(float), float(1 / scale)
        slack = self.rows @ v - goal
        error = (len(v) + 4) * EPSILON * (self.sizes @ np.abs(v) + goal) + TINY
        row = int((slack + error).argmin())
        if slack[row] + error[row] < 0:
            return row
        doubtful = np.flatnonzero(slack <= error)
        doubtful = doubtful[np.unique(self.rows[doubtful], axis=0, return_index=True)[1]]
        agreement = self.convert(self.rows[doubtful]) @ self.v
        return int(doubtful[agreement.argmin()]) if agreement.min() < 1 - self.negligible else None


def _as_nearest(
    rows: list[int], amounts: Numbers, distance: float, direction: Floats | None
) -> Nearest:
    used = amounts > 0
    shares = (amounts[used] / amounts[used].sum()).astype(float)
    return Nearest(np.array(rows, dtype=np.intp)[used], shares, distance, direction)
