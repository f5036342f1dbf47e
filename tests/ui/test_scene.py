"""Is every sentence and ring true of its frame?"""

import base64
import contextlib
import io
from dataclasses import replace
from fractions import Fraction

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from perceptron_ui.scenes.scene import run_json
from perceptron_ui.visit import Session, Visit
from perceptron_ui.workspace import Workspace
from scipy.spatial import ConvexHull

from perceptron_ui import charts, comparison, export, presets, shapes, sweeps
from perceptron_ui.model.points import Points
from perceptron_ui.model.runs import Settings, run_of, trained
from perceptron_ui.scenes.snippet import iris_snippet
from tests.oracle import by_hand, exercises, fraction, net, wrong


def visit_with(**chosen):
    visit = Visit("learn", Session(Workspace(Points.none())))
    visit.choose(**chosen)
    return visit


def unpacked(text, dtype="<i4"):
    return np.frombuffer(base64.b64decode(text), dtype)


def signed_square_cosine(w, x):
    product = sum(a * b for a, b in zip(w, x, strict=True))
    return product * abs(product) / Fraction(sum(a * a for a in w) * sum(b * b for b in x))


@settings(max_examples=300)
@given(exercises(exponents=(0, 1, -4)))
def test_stories_rings_and_checks_agree_with_pencil_and_paper(exercise):
    X, y, options = exercise
    rows, states, _, outcome = by_hand(X, y, **options)
    chosen = options | {"w0": tuple(options["w0"] or [0] * len(X[0]))}
    run = trained(
        Points(X, y), Settings(order="cyclic", picks=(), seed=0, max_updates=999, **chosen), "01"
    )
    scene, ties = run_json(run), options["ties"]
    assert (scene["ending"]["kind"] == "converged") == (outcome == "converged")

    for at, row in enumerate(rows):
        story = scene["stories"][unpacked(scene["storyOf"])[at]]["told"]
        (before, b), (after, _), x = states[at], states[at + 1], list(map(fraction, X[row]))
        z_before, z_after = net(*states[at], X[row]), net(*states[at + 1], X[row])
        check, _, changes = story["body"].partition("What changed")
        assert ("a tie" in check, "a tie" in changes) == (z_before == 0, z_after == 0)
        assert ("still wrong" in changes) == wrong(z_after, y[row], ties)
        assert "With b = 0" not in check or b == 0
        assert ("x = 0" in story["title"]) == (not any(x))
        assert ("to 0" in story["title"]) == (any(x) and not any(after))
        if any(x) and any(before) and any(after):
            gain = signed_square_cosine(after, x) - signed_square_cosine(before, x)
            if "without turning" in story["title"]:
                assert abs(gain) < 1e-20
                assert ("grows" in story["title"]) == (max(map(abs, after)) > max(map(abs, before)))
            else:
                assert gain < 0 if "away from" in story["title"] else gain > 0

    if scene["drawn"]:
        verdicts = [[wrong(net(*s, x), c, ties) for x, c in zip(X, y, strict=True)] for s in states]
        bits = np.unpackbits(unpacked(scene["wrong"], "u1"), bitorder="little").reshape(
            len(states), -1
        )
        assert bits[:, : len(X)].tolist() == verdicts
        first, counts = (unpacked(scene["visits"][name]) for name in ("first", "counts"))
        for state, verdict in enumerate(verdicts):
            assert not any(verdict[(first[state] + k) % len(X)] for k in range(counts[state]))
        assert ((first + counts)[:-1] % len(X)).tolist() == rows


@pytest.mark.parametrize(
    ("points", "chosen", "words"),
    [
        (presets.gate("AND"), {}, "a tie counts as"),
        (presets.gate("AND"), {"epochs": 2}, "A separating line exists"),
        (
            presets.gate("XOR"),
            {"order": "random"},
            "hulls meet (✕). It stopped at the cap of 100 epochs",
        ),
        (Points([[1, 0], [2, 0]], [0, 1]), {"bias": False}, "A bias would help"),
        (Points([[1, 2], [0, 0], [1, 2]], [0, 1, 1]), {}, "rows 0 and 2 are one location"),
    ],
)
def test_endings(points, chosen, words):
    assert words in run_json(run_of(visit_with(**chosen), points))["ending"]["html"]


def test_opposite_weights_are_one_line():
    visit = visit_with(start="typed", w=(1.0, 1.0), b=-1.0, epochs=1)
    run = run_of(visit, presets.gate("XOR"))
    a, b = (
        trained(run.points, replace(run.settings, w0=(s, s), b0=-s, max_updates=0), "01")
        for s in (1.0, -1.0)
    )
    assert "same line, but with the classes’ sides swapped" in comparison.scene("", a, b).conclusion


def test_the_answer_key_is_li_hangs_table():
    visit = visit_with(ties="mistake", labels="pm")
    run = run_of(visit, presets.PRESETS["li-hang"].make(visit))
    assert export.answer_key_csv([run]).splitlines()[:3] == [
        "update,epoch,row,x1,x2,label,z,prediction,w1_before,w2_before,b_before,w1_after,w2_after,b_after",
        "1,1,0,3,3,1,0,tie,0,0,0,3,3,1",
        "2,1,2,1,1,-1,7,1,3,3,1,2,2,0",
    ]
    assert pd.read_csv(io.StringIO(export.answer_key_csv([run, run])))["run"].tolist() == [
        *"A" * 7,
        *"B" * 7,
    ]


@pytest.mark.parametrize(
    "chosen",
    [
        {"eta": 0.1, "start": "random"},
        {"standardise": True, "order": "shuffled", "seed": 4, "species": "versicolor-virginica"},
        {"start": "typed", "w": (1.0, -2.0), "b": 0.5, "ties": "mistake", "picks": (3,)},
    ],
)
def test_the_iris_snippet_reproduces_the_run(chosen):
    visit, scope = visit_with(**chosen), {}
    run = run_of(visit, presets.iris(visit["species"], visit["features"]))
    with contextlib.redirect_stdout(io.StringIO()):
        exec(iris_snippet(visit, visit["features"], run), scope)
    assert np.array_equal(scope["trace"].states, run.trace.states)


def test_hulls_agree_with_scipy():
    points = np.random.default_rng(0).normal(size=(500, 2))
    assert set(map(tuple, shapes.convex_hull(points))) == set(
        map(tuple, points[ConvexHull(points).vertices])
    )


def test_unfinished_runs_are_marked_and_never_averaged():
    run = run_of(
        visit_with(epochs=5), presets.iris("setosa-versicolor", ("sepal_length", "petal_length"))
    )
    survey = sweeps.survey(run, lambda _: None)
    median, finished, unfinished = charts.updates_by_rate(survey).data[6:]
    done = survey.by_start["large"].converged
    assert 0 < done.sum() == len(finished.x) < len(done) == len(finished.x) + len(unfinished.x)
    assert unfinished.marker.symbol == "x"
    assert [y is not None for y in median.y] == done.reshape(len(sweeps.ETAS), -1).all(
        axis=1
    ).tolist()


def test_names_stay_text_in_plotly():
    points = Points([[0, 1], [1, 0]], [0, 1], ["<a href='x'>$y$", "b"])
    survey = sweeps.survey(run_of(visit_with(), points), lambda _: None)
    assert not set("<$") & set(charts.fan(survey.start_map, points).layout.xaxis.title.text)
