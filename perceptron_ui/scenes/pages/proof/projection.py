"""The proof's picture in two coordinates, however many weights there are."""

import numpy as np

from perceptron import Separability
from perceptron.arrays import Floats
from perceptron_ui.model.points import MOST_DRAWN
from perceptron_ui.model.runs import Run
from perceptron_ui.model.text import packed
from perceptron_ui.scenes.wire.figures import ProofData
from perceptron_ui.scenes.wire.strings import Verbatim
from perceptron_ui.scenes.words.proof import PROJECTED_AXES


def is_the_plane(run: Run) -> bool:
    """Do the weights live in the plane of the points, so that nothing need be flattened?"""
    return run.points.dimension == 2 and not run.training.fit_bias


def proof_figure(run: Run, best: Separability, limit: float, caption: str) -> ProofData:
    assert best.weights is not None and best.bias is not None
    direction = np.append(best.weights, best.bias)

    def flattened(vectors: Floats) -> Floats:
        """Along w*, and the distance from that axis: lengths and angles to w* stay as they are."""
        if is_the_plane(run):
            return vectors[:, :2]
        along = vectors @ direction
        return np.column_stack(
            (along, np.linalg.norm(vectors - np.outer(along, direction), axis=1))
        )

    points = run.trace.problem.points
    places, every = flattened(points), -(-len(points) // MOST_DRAWN)
    features = [Verbatim(name) for name in run.points.features[:2]]
    return ProofData(
        places=packed(places[::every]),
        labels=packed(run.points.y[::every], "u1"),
        axes=features if is_the_plane(run) else PROJECTED_AXES,
        is_the_plane=is_the_plane(run),
        path=packed(flattened(run.trace.states / run.trace.eta)),
        direction=flattened(direction[None])[0].tolist(),
        nearest=places[np.abs(points @ direction).argmin()].tolist(),
        farthest=places[np.square(places).sum(axis=1).argmax()].tolist(),
        first_wall=float(run.trace.start @ direction) / run.trace.eta,
        first_length=float(np.linalg.norm(run.trace.start)) / run.trace.eta,
        margin=best.margin,
        radius=best.radius,
        limit=limit,
        eta=run.trace.eta,
        caption=caption,
    )
