"""Evidence drawn on the plane, in data coordinates: hulls, witnesses and guide lines."""

import numpy as np

from perceptron.arrays import Floats
from perceptron_ui.model.runs import Run
from perceptron_ui.scenes.wire.payload import Shape


def polygon(corners: Floats, style: str) -> Shape:
    return Shape("polygon", style, corners.tolist())


def line(w: Floats, b: float, style: str, label: str = "") -> Shape:
    return Shape("line", style, weights=[*w.tolist(), b], label=label)


def marker(at: Floats) -> Shape:
    return Shape("marker", "witness", [at.tolist()])


def class_hulls(run: Run) -> list[Shape]:
    X, y = run.demands.X, run.demands.y
    if run.points.dimension != 2:
        return []
    return [polygon(convex_hull(X[y == label]), f"hull{label}") for label in np.unique(y)]


def why_impossible(run: Run) -> list[Shape]:
    """The hulls that overlap, and a point that shows it. In 3-D, just the corners involved."""
    best, points = run.best, run.demands
    if best is None or best.witness is None or not points.can_be_drawn:
        return []
    flat = points.dimension == 2
    if not run.has_b:
        signed = run.trace.problem.signed[:, :-1]
        hull = polygon(convex_hull(signed) if flat else signed[best.support], "signed")
        return [hull, marker(best.witness)]
    corners = [best.support[points.y[best.support] == label] for label in (0, 1)]
    in_space = [polygon(points.X[rows], f"hull{label}") for label, rows in enumerate(corners)]
    twins = run.points.twin_rows
    shared = marker(points.X[twins[0]] if twins else best.witness)
    return [*(class_hulls(run) if flat else in_space), shared]


def convex_hull(points: Floats) -> Floats:
    """The corners in order, by quickhull, leaving out bulges far thinner than a pixel."""
    order = np.lexsort(points.T[::-1])
    left, right = points[order[0]], points[order[-1]]
    thin = 1e-5 * np.ptp(points, axis=0).max()

    def corners_between(a: Floats, b: Floats, candidates: Floats) -> list[Floats]:
        height = (candidates - a) @ np.array([a[1] - b[1], b[0] - a[0]])
        outside = candidates[height > thin * np.hypot(*(b - a))]
        if not len(outside):
            return [a]
        peak = candidates[height.argmax()]
        return corners_between(a, peak, outside) + corners_between(peak, b, outside)

    return np.array(corners_between(left, right, points) + corners_between(right, left, points))
