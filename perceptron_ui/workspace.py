"""The visitor's own points, with undo and redo."""

import numpy as np

from perceptron_ui.points import Points

MOST_UNDOS = 500
MOST_REMEMBERED_NUMBERS = 4_000_000


class Workspace:
    def __init__(self, points: Points) -> None:
        self.points = points
        self.loads = 0  # counts whole new sets, which deserve a new view of the plane
        self._past: list[tuple[Points, int]] = []
        self._future: list[tuple[Points, int]] = []
        self._gesture: int | None = None

    @property
    def can_undo(self) -> bool:
        return bool(self._past)

    @property
    def can_redo(self) -> bool:
        return bool(self._future)

    def change(self, points: Points, gesture: int | None = None) -> None:
        """Changes that share a gesture, such as the moves of one drag, are undone together."""
        if not len(points) and points.dimension != 2:
            points = Points.none()  # with nothing left, there is a plane to click on again
        if points == self.points:
            return
        if gesture is None or gesture != self._gesture:
            self._past = [*self._past[1 - MOST_UNDOS :], (self.points, self.loads)]
            sizes = np.cumsum([old.X.size for old, _ in reversed(self._past)])
            del self._past[: -max(1, int((sizes <= MOST_REMEMBERED_NUMBERS).sum()))]
        self.points, self._gesture, self._future = points, gesture, []

    def load(self, points: Points) -> None:
        self.change(points)
        self.loads += 1

    def splice(self, row: int, remove: int, insert: list[list[float]], gesture: int) -> None:
        """Replace `remove` points from `row` on with those in `insert`, each x and then y."""
        table = np.column_stack((self.points.X, self.points.y))
        if any(len(new) != table.shape[1] for new in insert):
            return  # made on a plane that other data has since replaced
        table = np.vstack((table[:row], *insert, table[row + remove :]))
        self.change(self.points.replaced(table[:, :-1], table[:, -1]), gesture)

    def undo(self) -> None:
        self._travel(self._past, self._future)

    def redo(self) -> None:
        self._travel(self._future, self._past)

    def _travel(self, source: list[tuple[Points, int]], target: list[tuple[Points, int]]) -> None:
        if source:
            target.append((self.points, self.loads))
            self.points, self.loads = source.pop()
            self._gesture = None
