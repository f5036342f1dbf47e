"""Validate the caller's points and labels, and copy them into the form that the rule works on."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from perceptron.arrays import Floats, Ints, frozen


@dataclass(frozen=True, eq=False)
class Problem:
    """Labelled points, with the bias absorbed as one more feature."""

    points: Floats  # n × (d + 1): each x, then 1 (or 0, where there is no b at all)
    moves: Floats  # the x in w + ηyx: the same as `points`, but ending in 0 if b is not learnt
    y: Floats  # +1 or −1
    signed: Floats  # y·x, so that w is right about a row when w·row > 0
    classes: NDArray[Any]  # the caller's negative and positive label
    largest: float  # the largest magnitude of any feature
    fit_bias: bool

    @classmethod
    def of(cls, X: ArrayLike, y: ArrayLike, fit_bias: bool, b0: float = 0) -> "Problem":
        features, largest = as_points(X)
        signs, classes = _as_signs(y, len(features))
        moves = frozen(with_constant(features, float(fit_bias)))
        is_fixed = not fit_bias and as_numbers(b0, "b0").any()
        points = frozen(with_constant(features, 1)) if is_fixed else moves
        signed = frozen(points * signs[:, None])
        return cls(points, moves, frozen(signs), signed, classes, largest, bool(fit_bias))

    @property
    def has_threshold(self) -> bool:
        """Is there a b that counts in z, but is not learnt?"""
        return self.moves is not self.points

    @property
    def scale(self) -> float:
        """The largest magnitude in `points`."""
        return max(self.largest, float(self.fit_bias or self.has_threshold))

    def steps(self, rows: Ints) -> Floats:
        """What an update on each of these rows adds to the weights, when η is 1."""
        return self.moves[rows] * self.y[rows, None]

    @property
    def dimension(self) -> int:
        return int(self.points.shape[1]) - 1

    @cached_property
    def sizes(self) -> Floats:
        """The magnitudes of `points`."""
        return frozen(np.abs(self.points))

    @cached_property
    def originals(self) -> Ints:
        """For each row, the index of the first row with the same point and class."""
        table = np.ascontiguousarray(np.column_stack((self.points, self.y)))
        keys = table.view(f"V{table[0].nbytes}").ravel()
        _, first, kind = np.unique(keys, return_index=True, return_inverse=True)
        return frozen(first[kind].astype(np.intp))


def as_numbers(values: ArrayLike, name: str) -> Floats:
    _refuse_masked(values, name)
    _refuse_sparse(values, name)
    try:
        given = np.asarray(values)
        if given.dtype.kind == "c":
            raise TypeError("some are complex")
        if _has_times(given):
            raise TypeError("some are dates, durations or NaT")
        return np.asarray(values, dtype=float)
    except OverflowError:
        raise ValueError(f"{name} has a number so large that it would overflow") from None
    except (TypeError, ValueError) as error:
        raise ValueError(f"{name} must be real numbers in a regular shape: {error}") from None


def as_points(X: ArrayLike) -> tuple[Floats, float]:
    """X as a finite n × d array, and its largest magnitude."""
    features = as_numbers(X, "X")
    if features.ndim and len(features) == 0:
        raise ValueError("X is empty: there are no points")
    if features.ndim != 2 or features.shape[1] == 0:
        raise ValueError(f"X must have shape (points, features), not {features.shape}")
    largest = max(float(features.max()), -float(features.min()))
    if not largest < np.inf:
        row, column = np.argwhere(~np.isfinite(features))[0]
        cause = "NaN" if np.isnan(features[row, column]) else "an infinite value"
        raise ValueError(f"X has {cause} in row {row}, column {column}; all must be finite")
    return features, largest


def with_constant(features: Floats, constant: float) -> Floats:
    points = np.empty((len(features), features.shape[1] + 1))
    points[:, :-1] = features
    points[:, -1] = constant
    return points


def _refuse_masked(values: ArrayLike, name: str) -> None:
    """Converting a masked array to a plain one would silently use the masked values."""
    parts = values if isinstance(values, list | tuple) else [values]
    if any(hasattr(part, "recordmask") and np.ma.is_masked(part) for part in parts):
        raise ValueError(f"{name} has masked cells: fill them, or leave their rows out")


def _refuse_sparse(values: ArrayLike, name: str) -> None:
    """numpy would take one of scipy's sparse matrices for a single object."""
    if callable(getattr(values, "toarray", None)):
        raise ValueError(f"{name} is sparse, and only dense data works: use {name}.toarray()")


def _has_times(values: NDArray[Any]) -> bool:
    """Are there dates or durations? numpy would turn them into counts, and NaT into −9e18."""
    if values.dtype.kind == "O":
        return any(isinstance(cell, np.datetime64 | np.timedelta64) for cell in values.flat)
    return values.dtype.kind in "mM"


def _as_signs(y: ArrayLike, count: int) -> tuple[Floats, NDArray[Any]]:
    _refuse_masked(y, "y")
    _refuse_sparse(y, "y")
    labels = np.asarray(y)
    if labels.shape != (count,):
        raise ValueError(f"y must have shape ({count},), one label a point, not {labels.shape}")
    try:
        if np.any(labels != labels) or (labels.dtype.kind == "f" and np.isinf(labels).any()):
            raise ValueError("y has a NaN or infinite label, or NaT")
        classes = labels[[labels.argmin(), labels.argmax()]]
    except TypeError:
        raise ValueError("y has missing labels, or labels that cannot be compared") from None
    low, high = classes.tolist()
    if low == high:
        if high not in (-1, 0, 1):
            raise ValueError(f"y has one class, {high!r}: label it 1 (positive), or 0 or -1")
        classes = np.array([0 if high == 1 else high, 1], dtype=labels.dtype)
    positive = labels == classes[1]
    if not (positive | (labels == classes[0])).all():
        raise ValueError(f"y has {len(set(labels.tolist()))} classes; a perceptron separates two")
    return positive * 2.0 - 1.0, frozen(classes)
