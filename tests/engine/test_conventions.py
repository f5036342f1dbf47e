"""Other courses' conventions, exercises, and the estimator inside scikit-learn."""

import subprocess
import sys
from fractions import Fraction

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from matplotlib.figure import Figure
from sklearn.base import clone, is_classifier
from sklearn.inspection import DecisionBoundaryDisplay
from sklearn.model_selection import GridSearchCV, cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from perceptron import Perceptron, datasets, separability, train
from perceptron.theory import convergence_argument
from tests.harness import ROOT
from tests.oracle import by_hand, exercises, fraction, net, wrong


def visit_by_visit(X, y, passes, *, restarts, eta, w0, b0, fit_bias, ties, **_):
    w, b = [fraction(v) for v in w0 or [0] * len(X[0])], fraction(b0)
    rows, states = [], [(w, b)]
    for order in passes:
        for row in order:
            if wrong(net(w, b, X[row]), y[row], ties):
                step = fraction(eta) * (1 if y[row] else -1)
                w = [wi + step * fraction(xi) for wi, xi in zip(w, X[row], strict=True)]
                b += step * fit_bias
                rows.append(int(row))
                states.append((w, b))
                if restarts:
                    break
    return rows, states


@settings(max_examples=200)
@given(exercises())
def test_restarting_equals_pencil_and_paper_and_its_cycles_are_the_first_repeat(exercise):
    X, y, options = exercise
    passes = [range(len(y))] * options["max_epochs"] * len(y)
    rows, states = visit_by_visit(X, y, passes, restarts=True, **options)
    trace = train(X, y, order="restart", **options)
    assert trace.indices.tolist() == rows[: trace.updates]
    assert trace.repeated_until(options["max_epochs"] + 1).indices.tolist()[: len(rows)] == rows
    repeats = [t for t, state in enumerate(states[:-1]) if state in states[:t]]
    assert (trace.outcome == "cycle") == bool(repeats)
    if repeats:
        assert (trace.updates, trace.cycle_start) == (repeats[0], states.index(states[repeats[0]]))


@settings(max_examples=200)
@given(exercises(), st.integers(0, 9))
def test_reshuffling_equals_pencil_and_paper_and_never_claims_a_cycle(exercise, seed):
    X, y, options = exercise
    rng = np.random.default_rng(seed)
    passes = [rng.permutation(len(y)) for _ in range(options["max_epochs"])]
    trace = train(X, y, order="reshuffled", seed=seed, **options)
    assert trace.indices.tolist() == visit_by_visit(X, y, passes, restarts=False, **options)[0]
    assert trace.outcome != "cycle"


@pytest.mark.parametrize("order", ["cyclic", "restart"])
def test_a_fixed_threshold_on_many_noisy_points(order):
    X, y = datasets.separable(700, margin=0, noise=0.1)
    X, y = X.round(1).tolist(), y.tolist()
    options = {"eta": 0.1, "w0": None, "b0": -0.7, "fit_bias": False, "ties": "positive"}
    trace = train(X, y, order=order, max_updates=300, **options)
    passes = [range(700)] * (300 if order == "restart" else 4)
    rows, _ = visit_by_visit(X, y, passes, restarts=order == "restart", **options)
    assert trace.indices.tolist() == rows[: trace.updates]
    assert set(trace.biases) == {-0.7}


def test_or_with_a_fixed_threshold():
    example = datasets.EXAMPLES["threshold"]
    trace = train(example.X, example.y, **example.settings)
    assert (trace.updates, trace.states[-1].tolist()) == (8, [0.6, 0.6, -0.5])
    with pytest.raises(ValueError, match="fixed threshold"):
        convergence_argument(trace, separability(example.X, example.y))


def test_exercises_are_small_different_and_turn_both_ways():
    seen = set()
    for seed in range(300):
        example = datasets.exercise(seed)
        X, y = example.X.tolist(), example.y.tolist()
        assert len(set(map(tuple, X))) == len(y) in (5, 6)
        assert set(example.X.flat) <= set(range(-4, 5))
        runs = [
            by_hand(X, y, ties=ties, max_epochs=4, **example.settings)
            for ties in ("positive", "negative", "mistake")
        ]
        rows, states, per_epoch, outcome = runs[0]
        assert runs[0] == runs[1] == runs[2]
        assert (outcome, per_epoch[-1]) == ("converged", 0)
        assert 4 <= len(rows) <= 6
        assert {y[row] for row in rows} == {0, 1}
        for (w, _), row in zip(states, rows, strict=False):
            assert w[0] * Fraction(X[row][1]) != w[1] * Fraction(X[row][0])
        seen.add(frozenset(map(tuple, X)))
    assert len(seen) == 300


def test_an_exercise_stays_the_one_that_was_printed():
    example = datasets.exercise(1)
    assert example.X.tolist() == [[0, 2], [-4, -2], [0, -4], [-1, 3], [4, 1], [-3, 2]]
    assert (example.y.tolist(), example.settings) == ([1, 0, 1, 0, 1, 0], {"w0": (1, -1)})


def test_the_estimator_works_in_scikit_learn():
    X, y = datasets.iris("versicolor", "virginica")
    X, y = pd.DataFrame(X, columns=["sepal", "petal"]), np.array(["ver", "vir"])[y]
    model = Perceptron(eta=0.1, n_iter=20)
    assert is_classifier(model)
    assert repr(clone(model.fit(X, y))) == "Perceptron(eta=0.1, n_iter=20, random_state=1)"
    assert not hasattr(clone(model), "w_")
    assert model.classes_.tolist() == ["ver", "vir"]
    assert model.score(X, y) == 1 - model.trace_.misclassified[-1] / 100

    pipeline = make_pipeline(StandardScaler(), model)
    assert cross_val_score(pipeline, X, y).mean() > 0.85
    assert cross_val_score(pipeline, X, y, scoring="roc_auc").mean() > 0.9
    search = GridSearchCV(pipeline, {"perceptron__n_iter": [1, 30]}).fit(X, y)
    assert len(search.best_estimator_[-1].errors_) == search.best_params_["perceptron__n_iter"]
    for method in ("auto", "predict"):
        shown = DecisionBoundaryDisplay.from_estimator(
            model, X, response_method=method, ax=Figure().subplots()
        )
        z = model.net_input(np.column_stack((shown.xx0.ravel(), shown.xx1.ravel())))
        assert np.array_equal(shown.response.ravel() > 0, z > 0)
    with pytest.raises(ValueError, match="no parameter eta0"):
        model.set_params(eta0=1)


def test_the_estimator_does_not_import_scikit_learn():
    program = (
        "import sys, perceptron as p; m = p.Perceptron().fit([[0], [1]], [0, 1]);"
        "repr(m); m.score([[1]], [1]); assert 'sklearn' not in sys.modules"
    )
    assert subprocess.run([sys.executable, "-c", program], cwd=ROOT).returncode == 0


def test_the_estimator_shows_numpy_parameters_plainly_and_names_a_bad_seed():
    model = Perceptron(eta=np.float64(0.1), n_iter=np.int64(3))
    assert repr(model) == "Perceptron(eta=0.1, n_iter=3, random_state=1)"
    with pytest.raises(ValueError, match="random_state must be a whole number"):
        Perceptron(random_state="one").fit(*datasets.gate("AND"))
