"""Arithmetic on numbers as they were typed: the float 0.1 stands for exactly one tenth."""

import math
from decimal import MAX_EMAX, MAX_PREC, MIN_EMIN, Context, Decimal, localcontext

import numpy as np
from numpy.typing import ArrayLike

from perceptron._fast.rounding import EPSILON, TINY
from perceptron.arrays import Decimals, Floats

# With unlimited precision, sums and products of decimals are never rounded.
EXACT = Context(prec=MAX_PREC, Emax=MAX_EMAX, Emin=MIN_EMIN)
MANY = 256  # from this many floats on, it is quicker to convert each distinct value only once


def as_typed(values: ArrayLike) -> Decimals:
    """Each float as the shortest decimal that rounds to it."""
    floats = np.asarray(values, dtype=float)
    if floats.size < MANY:
        return _each_as_typed(floats.ravel()).reshape(floats.shape)
    distinct, at = np.unique(floats, return_inverse=True)
    return _each_as_typed(distinct)[at].reshape(floats.shape)


def _each_as_typed(floats: Floats) -> Decimals:
    decimals = map(Decimal, map(repr, floats.tolist()))
    return np.fromiter(decimals, dtype=object, count=len(floats))


def decimal_places(values: ArrayLike) -> float:
    """A number of decimal places that suffices to type all the values; infinite if over 9."""
    floats = np.ravel(values)
    if len(floats) <= 256:  # a short array, such as a start: skip its huge values, which are whole
        floats = floats[np.abs(floats) < 1e16]
    first = floats[:8].tolist()  # trying a few values first usually saves a pass over all of them
    for places in (0, 1, 2, 3, 4, 6, 9):
        unit = 10.0**places
        fits = all(abs(value) < 1e15 and round(value * unit) / unit == value for value in first)
        if fits and (len(floats) <= 8 or (floats.clip(-1e15, 1e15).round(places) == floats).all()):
            return places
    return math.inf


def snapped(values: Floats, places: float, error: float) -> Floats | None:
    """Round to the known decimal places, or return None if that cannot undo the `error`."""
    if not error < 0.4 * 10.0**-places or places > 22:
        return None
    return values.round(int(places)) + 0.0  # adding zero turns −0 into 0


def net_input(points: Floats, w: Decimals) -> Floats:
    """z = w·x for each point, with exactly the right sign, and 0 only for a true tie."""
    rounded = w.astype(float)
    sizes = np.abs(points)
    with np.errstate(over="ignore", invalid="ignore"):
        z: Floats = points @ rounded
        error = (len(w) + 3) * EPSILON * ((sizes + TINY) @ (np.abs(rounded) + TINY)) + TINY
    if not np.isfinite(error).all():
        raise ValueError("z would overflow: scale the data down")
    has_terms = sizes @ (w != 0) > 0
    close = (np.abs(z) <= error) & has_terms
    if close.any():
        # When many rows are close calls, most are duplicates. Compute each distinct one once.
        rows = np.ascontiguousarray(points[close]).view(f"V{8 * len(w)}").ravel().tolist()
        with localcontext(EXACT):
            settled = {row: keeping_sign(as_typed(np.frombuffer(row)) @ w) for row in set(rows)}
        z[close] = [settled[row] for row in rows]
    return z + 0.0


def keeping_sign(value: Decimal) -> float:
    """The nearest float, except that a tiny value keeps its sign instead of becoming 0."""
    return float(value) or (math.copysign(math.ulp(0), value) if value else 0.0)
