import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from perceptron import datasets, sweep, train
from tests.oracle import ORDERS, exercises


def assert_equals_train(X, y, etas, starts, **options):
    result = sweep(X, y, etas, starts, **options)
    for i, eta in enumerate(etas):
        for j, start in enumerate(starts):
            trace = train(X, y, eta=eta, w0=start, **options)
            assert result.updates[i, j] == trace.updates
            assert result.converged[i, j] == (trace.outcome == "converged")
            end = [*result.weights[i, j], result.biases[i, j]]
            assert np.allclose(end, trace.states[-1], atol=1e-9 * np.abs(trace.states).max())


@given(exercises(), st.sampled_from(ORDERS), st.sampled_from([0, 5, 999]))
def test_each_cell_equals_train(exercise, order, cap):
    X, y, options = exercise
    eta, start, d = options.pop("eta"), options.pop("w0"), len(X[0])
    starts = [[0] * d, start or [0.1] * d, *np.random.default_rng(0).normal(size=(3, d))]
    assert_equals_train(X, y, [eta, 0.1, 2], starts, order=order, max_updates=cap, **options)


@pytest.mark.parametrize("order", ["shuffled", "reshuffled"])
@pytest.mark.parametrize("noise", [0, 0.05])
def test_runs_that_span_several_blocks(noise, order):
    X, y = datasets.separable(300, margin=0.05, noise=noise)
    starts = np.random.default_rng(1).normal(0, 3, (6, 2))
    assert_equals_train(X, y, [0.01, 1], starts, max_epochs=20, order=order, seed=2)


@pytest.mark.parametrize(
    ("etas", "starts", "cause"),
    [
        ([], [[0, 0]], "etas"),
        ([-1], [[0, 0]], "eta"),
        ([1], [0, 0], "starts"),
        ([1], [[np.nan, 0]], "NaN"),
        ([1e308] * 9, [[1, 0]], "overflow"),
    ],
)
def test_bad_input_names_its_cause(etas, starts, cause):
    with pytest.raises(ValueError, match=cause):
        sweep(*datasets.gate("AND"), etas, starts)
