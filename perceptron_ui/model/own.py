"""The visitor's own points, and where they came from."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from perceptron_ui.model.points import MOST_DRAWN, Points

MOST_BYTES = 10 * 2**20  # of a file
TOO_LARGE = f"it is larger than {MOST_BYTES // 2**20} MB, which is the limit"

# A row's features, with None for an empty cell; and then its class, as 0 or 1 or as typed text.
Row = tuple[float | str | None, ...]


@dataclass(frozen=True)
class Question:
    """One thing about a file that the visitor may correct, such as which column is the label."""

    name: str
    label: str
    options: tuple[str, ...]
    answer: str | tuple[str, ...]


@dataclass(frozen=True)
class Doubt:
    """A file could plausibly be read in two ways. One was taken, and a button offers the other."""

    text: str  # says which reading was taken
    button: str
    question: str  # the other reading gives this answer to the question of this name
    answer: str | tuple[str, ...]


@dataclass(frozen=True)
class Upload:
    """A file, and how it was read."""

    name: str
    content: bytes = field(repr=False)
    summary: str
    questions: tuple[Question, ...] = ()
    label_style: str = "01"  # as the file writes its classes
    doubts: tuple[Doubt, ...] = ()


@dataclass(frozen=True)
class UnfinishedRow:
    """A row of the table that is not a point yet."""

    at: int  # among all the table's rows
    values: Sequence[float | None]
    label: str
    problem: str
    is_slip: bool  # or else it only has an empty cell


@dataclass(frozen=True)
class Own:
    points: Points = field(default_factory=Points.none)
    origin: str = ""  # the digest of the points as they were loaded, if they were
    upload: Upload | None = None
    unfinished: tuple[UnfinishedRow, ...] = ()
    label_style: str = "01"
    preset: str = ""  # that the points were loaded from, if any

    @classmethod
    def loaded(cls, points: Points, upload: Upload | None = None) -> "Own":
        return cls(
            points, points.digest, upload, label_style=upload.label_style if upload else "01"
        )

    @property
    def has_handiwork(self) -> bool:
        """Was anything placed, moved or typed, which no file or preset could bring back?"""
        return bool(self.unfinished) or (len(self.points) > 0 and self.points.digest != self.origin)

    def having(self, points: Points) -> "Own":
        if len(points) or self.unfinished:
            return replace(self, points=points)
        return self.cleared()

    def cleared(self) -> "Own":
        """No points, with two features again, so that there is a plane to click on."""
        return Own(origin=self.origin, label_style=self.label_style)

    def read_again(self, earlier: Points, points: Points, upload: Upload) -> "Own | None":
        """The same edits, on a new reading of the file that was first read as `earlier`.

        None unless that reading only renames things or swaps the classes.
        """
        is_swapped = np.array_equal(earlier.y, 1 - points.y)
        if not np.array_equal(earlier.X, points.X) or not (
            is_swapped or np.array_equal(earlier.y, points.y)
        ):
            return None
        edited = points.replaced(self.points.X, self.points.y ^ is_swapped)
        return replace(Own.loaded(points, upload), points=edited, unfinished=self.unfinished)

    def followed_by(self, more: "Own") -> "Own | None":
        """With these points at the end. None if they have other features or classes."""
        mine, theirs = self.points, more.points
        classes = mine.classes or ("0", "1")
        names = [(theirs.classes or ("0", "1"))[y] for y in theirs.y.tolist()]
        fits = mine.dimension == theirs.dimension and len(mine) + len(theirs) <= MOST_DRAWN
        if not (fits and len(mine) and set(names) <= set(classes)):
            return None
        y = np.append(mine.y, [classes.index(name) for name in names])
        return replace(self, points=mine.replaced(np.vstack((mine.X, theirs.X)), y))
