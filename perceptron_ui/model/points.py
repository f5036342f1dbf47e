"""A named set of labelled points, within the app's limits."""

import hashlib
from collections.abc import Sequence
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike

from perceptron.arrays import frozen
from perceptron_ui.model.text import indexed, quoted

MOST_ROWS = 100_000
MOST_COLUMNS = 200
MOST_DRAWN = 5_000
LARGEST = 1e15
LONGEST_NAME = 80
STANDARDISED = ", standardised"

LABEL_STYLES = {"01": ("0", "1"), "pm": ("−1", "+1")}


class Points:
    """Immutable, and equal by content. y is 0 or 1; `classes` names them, if they have names."""

    def __init__(
        self,
        X: ArrayLike,
        y: ArrayLike,
        features: Sequence[str] = (),
        classes: Sequence[str] = (),
    ) -> None:
        self.X = frozen(np.array(X, dtype=float, order="C") + 0.0)
        self.y = frozen((np.asarray(y) > 0).astype(np.intp))
        names = features or [indexed("x", at) for at in range(self.dimension)]
        self.features = tuple(name[:LONGEST_NAME] for name in names)
        self.classes = tuple(name[:LONGEST_NAME] for name in classes)
        self._check()

    @classmethod
    def none(cls) -> "Points":
        return cls(np.empty((0, 2)), [])

    @property
    def dimension(self) -> int:
        return int(self.X.shape[1])

    @property
    def can_be_drawn(self) -> bool:
        return self.dimension in (2, 3)

    @cached_property
    def twin_rows(self) -> tuple[int, int] | None:
        """Two rows at one location with different labels, if there are any."""
        keys = self.X.view(f"V{8 * self.dimension}").ravel()
        negatives, positives = np.flatnonzero(self.y == 0), np.flatnonzero(self.y == 1)
        _, first, second = np.intersect1d(keys[negatives], keys[positives], return_indices=True)
        if not len(first):
            return None
        low, high = sorted((int(negatives[first[0]]), int(positives[second[0]])))
        return low, high

    @property
    def is_standardised(self) -> bool:
        return self.features[0].endswith(STANDARDISED)

    @cached_property
    def digest(self) -> str:
        names = repr((self.features, self.classes)).encode()
        labels = self.y.astype("<i8").tobytes()  # the same bytes on every platform
        return hashlib.sha256(self.X.tobytes() + labels + names).hexdigest()[:24]

    def written_classes(self, label_style: str) -> tuple[str, ...]:
        """The two labels as a table or a file has them."""
        return self.classes or ("0" if label_style == "01" else "-1", "1")

    def replaced(self, X: ArrayLike, y: ArrayLike) -> "Points":
        return Points(X, y, self.features, self.classes)

    def with_origin(self, label: int) -> "Points":
        """These points, and the origin as a last one. It does not count toward the limits."""
        more = self.replaced(self.X, self.y)
        more.X, more.y = np.vstack((self.X, np.zeros(self.dimension))), np.append(self.y, label)
        return more

    def __len__(self) -> int:
        return len(self.y)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Points) and self.digest == other.digest

    def __hash__(self) -> int:
        return hash(self.digest)

    def _check(self) -> None:
        if len(self) > MOST_ROWS or not 0 < self.dimension <= MOST_COLUMNS:
            raise ValueError(f"the limits are {MOST_ROWS:,} points and {MOST_COLUMNS} features")
        if len(set(self.features)) != self.dimension or len(self.features) != self.dimension:
            raise ValueError("each feature needs a name of its own")
        if self.classes and (len(self.classes) != 2 or self.classes[0] == self.classes[1]):
            raise ValueError("the two classes need different names")
        sizes = np.abs(self.X).max(axis=0, initial=0)
        for name, size in zip(self.features, sizes.tolist(), strict=True):
            if not size <= LARGEST or 0 < size < 1 / LARGEST:
                raise ValueError(
                    f"the largest value of {quoted(name)} is {size:g}, outside the limits "
                    f"{1 / LARGEST:g} to {LARGEST:g}: rescale it"
                )
