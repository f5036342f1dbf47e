"""The textbook loop works, and the fast code behind `train` makes the same updates."""

from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from perceptron import datasets, train
from perceptron.algorithm import learn
from tests.oracle import by_hand, exercises, fraction

as_fractions = np.vectorize(fraction, otypes=[object])


def textbook_form(X, y, w0=None, b0=0, fit_bias=True):
    """`learn`'s X, y and w, in floats. Without a bias there is no constant feature."""
    X = np.array(X, dtype=float)
    w = np.zeros(X.shape[1]) if w0 is None else np.array(w0, dtype=float)
    if fit_bias:
        X, w = np.column_stack((X, np.ones(len(X)))), np.append(w, b0)
    return X, np.where(np.array(y) == 1, 1, -1), w


def assert_train_equals_learn(X, y, *, eta, ties, max_epochs, order="cyclic", **start):
    trace = train(X, y, eta=eta, ties=ties, max_epochs=max_epochs, order=order, **start)
    trace = trace.repeated_until(max_epochs)  # the textbook does not notice a cycle
    visits = next(trace.schedule.visiting_orders(len(y)))
    X, y, w = textbook_form(X, y, **start)
    X, y, w, eta = as_fractions(X[visits]), y[visits], as_fractions(w), fraction(eta)
    rows, states, converged = learn(X, y, w, eta, ties, max_epochs)

    assert trace.indices.tolist() == visits[rows].tolist()
    expected, actual = np.array(states, dtype=float), trace.states[:, : len(w)]
    assert np.allclose(actual, expected, rtol=1e-9, atol=1e-13 * np.abs(expected).max())
    assert np.array_equal(actual == 0, expected == 0)
    assert (trace.updates_per_epoch[-1] == 0) == converged
    # On reaching the cap, `train` still reports convergence if no mistake is left.
    *_, nothing_left = learn(X, y, states[-1], eta, ties, max_epochs=1)
    assert (trace.outcome == "converged") == nothing_left


@pytest.mark.parametrize("fit_bias", [True, False])
@pytest.mark.parametrize("ties", ["positive", "negative", "mistake"])
@settings(max_examples=60)
@given(exercises(), st.sampled_from(["cyclic", "shuffled"]))
def test_train_equals_the_textbook_loop(ties, fit_bias, exercise, order):
    X, y, options = exercise
    options |= {"ties": ties, "fit_bias": fit_bias, "b0": options["b0"] * fit_bias}
    assert_train_equals_learn(X, y, order=order, **options)


@pytest.mark.parametrize("dimension", [2, 3])
@pytest.mark.parametrize(("noise", "ties"), [(0, "positive"), (0.03, "negative"), (0.4, "mistake")])
def test_train_equals_the_textbook_loop_across_many_blocks(dimension, noise, ties):
    X, y = datasets.separable(900, margin=0, noise=noise, dimension=dimension)
    assert_train_equals_learn(X.round(), y, eta=0.1, ties=ties, max_epochs=3)


@settings(max_examples=60)
@given(exercises())
def test_on_fractions_the_textbook_loop_is_exact(exercise):
    X, y, options = exercise
    options["b0"] *= options["fit_bias"]  # the textbook has no fixed threshold
    rows, states, _, _ = by_hand(X, y, stop=False, **options)
    X, y, w = textbook_form(X, y, options["w0"], options["b0"], options["fit_bias"])
    eta, ties, max_epochs = fraction(options["eta"]), options["ties"], options["max_epochs"]
    found_rows, found, _ = learn(as_fractions(X), y, as_fractions(w), eta, ties, max_epochs)
    assert found_rows == rows
    assert [state.tolist() for state in found] == [[*ws, b][: len(w)] for ws, b in states]
    assert all(isinstance(weight, Fraction) for weight in found[-1])


def test_on_floats_the_textbook_loop_learns_iris_and_leaves_the_start_alone():
    X, y, w = textbook_form(*datasets.iris())
    rows, states, converged = learn(X, y, w, 1.0, "positive", max_epochs=10)
    trace = train(*datasets.iris())
    assert (rows, converged) == (trace.indices.tolist(), True)
    assert np.allclose(states, trace.states)
    assert not w.any()


def test_the_textbook_loop_refuses_labels_that_it_would_never_learn_from():
    with pytest.raises(ValueError, match=r"\+1 or -1"):
        learn(*datasets.gate("AND"), np.zeros(2), 1, "positive", max_epochs=1)
