import dataclasses
from collections import Counter

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sklearn.linear_model import Perceptron as Scikit

from perceptron import Perceptron, datasets, train
from tests.oracle import ORDERS, by_hand, exercises, net, wrong


@settings(max_examples=600)
@given(exercises())
def test_every_decision_equals_pencil_and_paper(exercise):
    X, y, options = exercise
    rows, states, per_epoch, outcome = by_hand(X, y, **options)
    trace = train(X, y, **options)
    assert trace.indices.tolist() == rows
    assert (trace.updates_per_epoch.tolist(), trace.outcome) == (per_epoch, outcome)
    counts = [
        sum(wrong(net(*state, x), label, options["ties"]) for x, label in zip(X, y, strict=True))
        for state in states
    ]
    assert trace.misclassified.tolist() == counts
    assert trace.pocket == counts.index(min(counts))
    for z, at in ((trace.z_before, states), (trace.z_after, states[1:])):
        exact = [net(*state, X[row]) for state, row in zip(at, rows, strict=False)]
        assert np.sign(z).tolist() == [(value > 0) - (value < 0) for value in exact]
    expected = np.array([[*w, b] for w, b in states], dtype=float)
    assert np.allclose(trace.states, expected, rtol=1e-9, atol=1e-13 * np.abs(expected).max())
    assert np.array_equal(trace.states == 0, expected == 0)
    if outcome == "cycle":
        assert states[trace.cycle_start] == states[trace.cycle_start + trace.cycle_length]


@pytest.mark.parametrize("seed", range(4))
def test_long_runs_on_a_grid_equal_pencil_and_paper(seed):
    X, y = datasets.separable(700, margin=0, noise=0.05 * seed, seed=seed)
    rows, states, _, _ = by_hand(X.round(1).tolist(), y.tolist(), eta=0.1, max_epochs=4)
    trace = train(X.round(1), y, eta=0.1, max_epochs=4)
    assert trace.indices.tolist() == rows
    assert trace.states.tolist() == [[*map(float, w), float(b)] for w, b in states]


@given(exercises(), st.sampled_from(ORDERS))
def test_from_zero_every_rate_makes_the_same_updates(exercise, order):
    X, y, options = exercise
    options |= {"w0": None, "b0": 0, "order": order}
    assert np.array_equal(
        train(X, y, **options).indices, train(X, y, **options | {"eta": 1}).indices
    )


@given(exercises(), st.sampled_from(ORDERS[:-1]), st.integers(0, 9))
def test_picking_what_would_come_anyway_changes_no_update(exercise, order, count):
    X, y, options = exercise
    free = train(X, y, order=order, **options)
    picked = train(X, y, order=order, picks=free.indices[:count], **options)
    assert picked.indices[: free.updates].tolist() == free.indices.tolist()
    assert picked.epochs[: free.updates].tolist() == free.epochs.tolist()


@given(exercises(), st.sampled_from(ORDERS), st.integers(0, 12))
def test_converged_means_no_mistake_is_left_whatever_the_caps(exercise, order, cap):
    X, y, options = exercise
    trace = train(X, y, order=order, max_updates=cap, **options)
    assert trace.updates == trace.updates_per_epoch.sum() <= cap
    assert len(trace.updates_per_epoch) <= options["max_epochs"]
    assert (trace.outcome == "converged") == (trace.misclassified[-1] == 0)
    assert (trace.z_before * trace.problem.y[trace.indices] <= 0).all()


def test_shuffled_is_one_order_repeated():
    X, y = datasets.separable(40, margin=0.1, seed=3)
    order = np.random.default_rng(5).permutation(40)
    shuffled = train(X, y, order="shuffled", seed=5)
    assert shuffled.indices.tolist() == order[train(X[order], y[order]).indices].tolist()


def test_random_order_favours_no_mistake():
    X, y = datasets.gate("OR")
    runs = (train(X, y, b0=-1, order="random", seed=seed, max_updates=1) for seed in range(600))
    first = Counter(run.indices[0] for run in runs)
    assert set(first) == {1, 2, 3}
    assert min(first.values()) > 160


@pytest.mark.parametrize(("dimension", "noise"), [(2, 0), (2, 0.1), (50, 0), (7, 0.2)])
def test_agrees_with_scikit_learn(dimension, noise):
    X, y = datasets.separable(3000, margin=0.05, noise=noise, dimension=dimension)
    trace = train(X, y, eta=0.5, ties="mistake", max_epochs=8)
    theirs = Scikit(eta0=0.5, shuffle=False, tol=None, max_iter=8).fit(X, y)
    assert np.allclose(trace.states[-1], [*theirs.coef_[0], *theirs.intercept_])


@given(exercises(exponents=(0, 1, -9)))
def test_the_estimator_runs_all_its_passes_even_through_a_cycle(exercise):
    X, y, options = exercise
    model = Perceptron(eta=options["eta"], n_iter=25).fit(X, y)
    w0 = np.random.RandomState(1).normal(0, 0.01, len(X[0])).tolist()
    _, states, per_epoch, _ = by_hand(X, y, eta=options["eta"], w0=w0, max_epochs=25, stop=False)
    w, b = states[-1]
    assert model.errors_ == per_epoch
    assert [*model.w_, model.b_] == pytest.approx([*map(float, w), float(b)])
    assert model.predict(X).tolist() == [int(net(w, b, x) >= 0) for x in X]


def test_the_estimator_speaks_the_callers_labels_and_follows_weights_set_by_hand():
    model = Perceptron(eta=0.1).fit([[1, 1], [-1, -1]], ["dog", "cat"])
    assert model.predict([[2, 2], [-2, -2]]).tolist() == ["dog", "cat"]
    model.w_, model.b_ = np.array([-0.1, -0.2]), 0.3
    assert (model.net_input([1, 1]), model.predict([1, 1])) == (0, "dog")


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"X": [[0, np.nan], [1, 1]]}, "NaN in row 0, column 1"),
        ({"X": [[0, 0], [-np.inf, 1]]}, "infinite"),
        ({"X": [], "y": []}, "no points"),
        ({"X": [1, 2]}, "shape"),
        ({"X": [[1], [1, 2]]}, "regular shape"),
        ({"X": [["a", "b"], ["c", "d"]]}, "real numbers"),
        ({"X": [[1j, 0], [1, 1]]}, "complex"),
        ({"X": [[1e200, 0], [1, 1]]}, "overflow"),
        ({"y": [0, 1, 1]}, "one label a point"),
        ({"y": [0, np.nan]}, "NaN"),
        ({"y": ["a", None]}, "missing"),
        ({"y": ["a", "a"]}, "one class"),
        ({"X": [[0], [1], [2]], "y": [0, 1, 2]}, "3 classes"),
        ({"eta": 0}, "eta"),
        ({"eta": np.nan}, "eta"),
        ({"eta": 1e308}, "overflow"),
        ({"w0": [1]}, "w0 must have shape"),
        ({"b0": np.inf}, "finite"),
        ({"b0": "high", "fit_bias": False}, "b0 must be real"),
        ({"ties": "zero"}, "ties"),
        ({"order": "backwards"}, "order"),
        ({"max_epochs": 0}, "max_epochs"),
        ({"picks": [1]}, "not misclassified"),
        ({"picks": [2]}, "out of range"),
        ({"picks": [-1]}, "pick"),
    ],
)
def test_bad_input_names_its_cause(change, cause):
    with pytest.raises(ValueError, match=cause):
        train(**{"X": [[0, 0], [1, 1]], "y": [0, 1]} | change)


def test_the_trace_and_the_callers_arrays_are_independent_and_unchanged():
    X, y, w0 = np.array([[1.0, 2], [-1, 2]]), np.array([1, 0]), np.array([-1, 0])
    trace = train(X, y, w0=w0, eta=0.25)
    assert (X.tolist(), y.tolist(), w0.tolist()) == ([[1, 2], [-1, 2]], [1, 0], [-1, 0])
    X[:] = 9
    assert trace.weights[1].tolist() == [-0.75, 0.5]
    for array in (trace.weights, trace.biases, trace.indices, trace.misclassified):
        assert not array.flags.writeable
    with pytest.raises(dataclasses.FrozenInstanceError):
        trace.outcome = "limit"


def test_generators_are_seeded_and_keep_their_promises():
    X, y = datasets.separable(200, margin=0.7, seed=4)
    noisy_X, noisy_y = datasets.separable(200, margin=0.7, noise=0.1, seed=4)
    assert np.array_equal(X, noisy_X)
    assert (y != noisy_y).sum() == 20
    assert np.linalg.norm(X[y == 1][:, None] - X[y == 0], axis=2).min() >= 1.4
    X, y = datasets.circles(50)
    assert np.array_equal(np.linalg.norm(X, axis=1) < 2.5, y == 1)
