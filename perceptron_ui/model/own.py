"""The visitor's own points, and where they came from."""

from dataclasses import dataclass, field, replace

import numpy as np

from perceptron_ui.model.points import Points

Row = tuple[float, ...]  # a point's features, and then its class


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
    notation: str = "01"  # as the file writes its classes
    doubts: tuple[Doubt, ...] = ()


@dataclass(frozen=True)
class TypedRow:
    """A row of the table that is not a point yet."""

    at: int
    cells: tuple[str, ...]
    problem: str = ""  # none, if it is only unfinished


@dataclass(frozen=True)
class Own:
    points: Points = field(default_factory=Points.none)
    origin: str = ""  # the digest of the points as they were loaded, if they were
    upload: Upload | None = None
    unfinished: tuple[TypedRow, ...] = ()
    notation: str = "01"

    @classmethod
    def loaded(cls, points: Points, upload: Upload | None = None) -> "Own":
        return cls(points, points.digest, upload, notation=upload.notation if upload else "01")

    @property
    def has_handiwork(self) -> bool:
        """Was anything placed, moved or typed, which no file or preset could bring back?"""
        return bool(self.unfinished) or (len(self.points) > 0 and self.points.digest != self.origin)

    def having(self, points: Points) -> "Own":
        if len(points) or self.unfinished:
            return replace(self, points=points)
        return self.cleared()

    def cleared(self) -> "Own":
        """With nothing left, there is a plane to click on again."""
        return Own(origin=self.origin, notation=self.notation)

    def edited(self, row: int, was: Row | None, now: Row | None) -> "Own":
        """Add, replace or remove one point. `row` is only a hint, as rows may have shifted."""
        table = np.column_stack((self.points.X, self.points.y))
        if any(len(point) != table.shape[1] for point in (was, now) if point):
            raise ValueError("other data has taken the place of that plane")
        if was is None:
            row = len(table)
        elif row not in (matches := np.flatnonzero((table == was).all(axis=1))):
            if not len(matches):
                raise ValueError("that point is no longer there")
            row = int(matches[0])
        table = np.vstack((table[:row], *([now] if now else []), table[row + 1 :]))
        return self.having(self.points.replaced(table[:, :-1], table[:, -1]))
