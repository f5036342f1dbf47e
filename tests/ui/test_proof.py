"""The proof's picture and sentences, against a run's own numbers."""

import re
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import assume, given, settings

from perceptron.theory import convergence_argument
from perceptron_ui.model.points import Points
from perceptron_ui.model.presets import PRESETS
from perceptron_ui.model.runs import Training, trained
from perceptron_ui.scenes.pages.proof import proof
from tests.oracle import by_hand, exercises
from tests.ui.helpers import Visitor, unpacked


def sides_in(scene):
    return {name: unpacked(text, "<f8") for name, text in scene.series.items()}


def false_claims(said):
    claims = {"along": "wall", "circle": "length", "cosine": "floor"}
    return [lesser for greater, lesser in claims.items() if not all(said[greater] >= said[lesser])]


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
    drawn, t = scene.figure, np.arange(trace.updates + 1)
    path, places = (unpacked(text, "<f8").reshape(-1, 2) for text in (drawn.path, drawn.places))

    assert np.hypot(*path.T) * trace.eta == pytest.approx(np.linalg.norm(trace.states, axis=1))
    assert np.hypot(*places.T).max() == pytest.approx(drawn.radius)
    assert (places @ drawn.direction * trace.problem.y).min() == pytest.approx(drawn.margin)
    circle = np.sqrt(drawn.first_length**2 + t * drawn.radius**2)
    assert (path @ drawn.direction >= drawn.first_wall + t * drawn.margin - 1e-9 * circle).all()
    assert (np.hypot(*path.T) <= circle * (1 + 1e-9)).all()
    said = sides_in(scene)
    assert not false_claims(said)
    assert said["along"] == pytest.approx(path @ drawn.direction * trace.eta, rel=1e-3, abs=1e-9)


@pytest.mark.parametrize(
    ("link", "numbers"),
    [("/proof", ["21.25", "21", "9"]), ("/proof?data=iris", ["389.7", "389", "10"])],
)
def test_the_closing_frame_sets_the_count_beside_the_bound(link, numbers):
    body = Visitor(link).view.scene.after[0].story.body
    assert re.findall(r"(?<=[> ])\d[\d.]*\d|(?<=>)\d", body) == numbers


def test_each_side_of_each_claim_is_the_real_number():
    visitor = Visitor("/proof?v=2&eta=0.5&w=2,1")
    said, X, y = sides_in(visitor.view.scene), visitor.points.X, visitor.points.y
    # The best separator is found here by trying directions.
    turn = np.linspace(0, np.pi / 2, 200_001)
    directions = np.column_stack((np.cos(turn), np.sin(turn)))
    margins = (directions @ X.T * (2 * y - 1)).min(axis=1)
    best, radius = directions[margins.argmax()], np.hypot(*X.T).max()
    states = by_hand(X, y, eta=0.5, w0=[2, 1], fit_bias=False, ties="mistake", max_epochs=99)[1]
    w, t = np.array([w for w, _ in states], dtype=float), np.arange(len(states))
    wall, circle = w[0] @ best + t * 0.5 * margins.max(), np.sqrt(5 + t * 0.25 * radius**2)
    real = {"along": w @ best, "wall": wall, "length": np.hypot(*w.T), "circle": circle}
    real |= {"cosine": w @ best / np.hypot(*w.T), "floor": np.where(wall < 0, -1, wall / circle)}
    assert said == {name: pytest.approx(values, abs=1e-3) for name, values in real.items()}


@pytest.mark.parametrize("data", PRESETS)
def test_no_claim_is_false_on_any_preset(data):
    for more in ("", "&eta=0.1&start=random", "&standardise=1&order=restart"):
        said = sides_in(Visitor(f"/proof?v=2&data={data}{more}").view.scene)
        assert not said or not false_claims(said)


@pytest.mark.parametrize(
    ("mistaken", "shown_false"),
    [({"margin": 5.0}, ["wall", "floor"]), ({"radius": 1.0}, ["length", "floor"])],
)
def test_a_false_claim_would_be_seen(monkeypatch, mistaken, shown_false):
    monkeypatch.setattr(
        "perceptron_ui.scenes.pages.proof.convergence_argument",
        lambda trace, best: convergence_argument(trace, replace(best, **mistaken)),
    )
    assert false_claims(sides_in(proof(Visitor("/proof").run))) == shown_false


def test_no_dust_stands_in_a_claim():
    series = Visitor("/proof?data=hagan&start=typed&w=-1,2").view.scene.series
    values = np.abs([unpacked(text, "<f8") for text in series.values()])
    assert ((values == 0) | (values > 1e-3)).all()
