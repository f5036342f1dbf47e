"""The proof's picture and sentences, against a run's own numbers."""

import re

import numpy as np
import pytest
from hypothesis import assume, given, settings

from perceptron_ui.model.points import Points
from perceptron_ui.model.runs import Training, trained
from perceptron_ui.scenes.proof import proof
from tests.oracle import exercises
from tests.ui.helpers import Visitor, unpacked


@settings(max_examples=120)
@given(exercises(exponents=(0, 1)))
def test_w_is_in_the_cap_for_any_data_and_start(exercise):
    X, y, options = exercise
    options["b0"] *= options["fit_bias"]
    chosen = options | {"w0": tuple(options["w0"] or [0] * len(X[0]))}
    run = trained(
        Points(X, y), Training(order="cyclic", picks=(), seed=0, max_updates=99, **chosen), "01"
    )
    assume(run.best and run.best.separable)
    scene, trace = proof(run), run.trace
    drawn, t = scene.squeeze, np.arange(trace.updates + 1)
    path, places = (unpacked(text, "<f8").reshape(-1, 2) for text in (drawn.path, drawn.places))

    assert np.hypot(*path.T) * trace.eta == pytest.approx(np.linalg.norm(trace.states, axis=1))
    assert np.hypot(*places.T).max() == pytest.approx(drawn.radius)
    assert (places @ drawn.direction * trace.problem.y).min() == pytest.approx(drawn.margin)
    circle = np.sqrt(drawn.first_length**2 + t * drawn.radius**2)
    assert (path @ drawn.direction >= drawn.first_wall + t * drawn.margin - 1e-9 * circle).all()
    assert (np.hypot(*path.T) <= circle * (1 + 1e-9)).all()
    said = {name: unpacked(text, "<f8") for name, text in scene.series.items()}
    for greater, lesser in (("along", "wall"), ("circle", "length"), ("cosine", "floor")):
        assert (said[greater] >= said[lesser]).all()
    assert said["along"] == pytest.approx(path @ drawn.direction * trace.eta, rel=1e-3, abs=1e-9)


@pytest.mark.parametrize(
    ("link", "numbers"),
    [("/proof", ["21.25", "21", "9"]), ("/proof?data=iris", ["389.692", "389", "10"])],
)
def test_the_closing_frame_sets_the_count_beside_the_bound(link, numbers):
    body = Visitor(link).view.scene.after[0].story.body
    assert re.findall(r"(?<=[> ])\d[\d.]*\d|(?<=>)\d", body) == numbers


def test_no_dust_stands_in_a_claim():
    series = Visitor("/proof?data=hagan&start=typed&w=-1,2").view.scene.series
    values = np.abs([unpacked(text, "<f8") for text in series.values()])
    assert ((values == 0) | (values > 1e-3)).all()
