"""Runs with published or hand-computed answers."""

import numpy as np
import pytest

from perceptron import Perceptron, datasets, train


def example(name, **changes):
    chosen = datasets.EXAMPLES[name]
    return train(chosen.X, chosen.y, **chosen.settings | changes)


def test_raschkas_iris():
    model = Perceptron(eta=0.1, n_iter=10, random_state=1).fit(*datasets.iris())
    assert model.errors_ == [2, 2, 3, 2, 1, 0, 0, 0, 0, 0]
    assert model.trace_.indices.tolist() == [0, 50, 0, 50, 0, 1, 50, 0, 79, 0]
    assert model.w_ == pytest.approx([-0.35375655, 0.91388244], abs=1e-8)
    assert model.b_ == -0.2


def test_updates_per_epoch_are_not_misclassified_points():
    trace = train(*datasets.iris())
    assert (trace.updates_per_epoch[0], trace.misclassified[2]) == (2, 50)


def test_li_hang():
    trace = example("li-hang")
    assert trace.indices.tolist() == [0, 2, 2, 2, 0, 2, 2]
    assert trace.states[1:].tolist() == [
        [3, 3, 1], [2, 2, 0], [1, 1, -1], [0, 0, -2], [3, 3, -1], [2, 2, -2], [1, 1, -3],
    ]  # fmt: skip


def test_li_hang_with_other_choices():
    trace = example("li-hang", picks=[0, 2, 2, 2, 1, 2, 2, 2, 0, 2, 2])
    assert (trace.states[-1].tolist(), trace.updates, trace.outcome) == (
        [2, 1, -5],
        11,
        "converged",
    )


def test_mit_homework():
    assert example("mit").weights[1:].tolist() == [[-1, -1], [-2, 0.5]]
    assert example("mit", picks=[1]).weights[1:].tolist() == [[-1, 0]]
    assert example("mit-one-class").weights[1:].tolist() == [[-1, 0], [-1, 1]]


def test_hagan():
    trace = example("hagan")
    assert (trace.indices.tolist(), trace.weights[-1].tolist()) == ([0, 1, 2], [3, 0.2])


@pytest.mark.parametrize(
    ("eta", "end"), [(1, [2, 1, -3]), (0.1, [0.2, 0.1, -0.3]), (0.7, [1.4, 0.7, -2.1])]
)
def test_and_takes_eleven_updates_at_any_rate(eta, end):
    trace = train(*datasets.gate("AND"), eta=eta)
    assert (trace.updates, trace.states[-1].tolist()) == (11, end)


def test_xor_cycles():
    trace = train(*datasets.gate("XOR"))
    assert (trace.outcome, trace.cycle_start, trace.cycle_length) == ("cycle", 6, 4)
    assert trace.states[6].tolist() == trace.states[10].tolist() == [-1, 0, 0]
    assert trace.repeated_until(4).repeated_until(6).updates_per_epoch.tolist() == [
        3,
        3,
        4,
        4,
        4,
        4,
    ]


def test_xor_with_the_product_feature():
    X, y = datasets.gate("XOR")
    trace = train(np.column_stack((X, X.prod(axis=1))), y)
    assert trace.updates_per_epoch.tolist() == [3, 3, 4, 3, 1, 2, 1, 0]
    assert trace.states[-1].tolist() == [1, 1, -3, -1]


def test_a_bias_is_needed():
    trace = example("needs-bias")
    assert (trace.updates, trace.states[-1].tolist()) == (13, [2, 0, -3])
    assert example("needs-bias", fit_bias=False).outcome == "cycle"


def test_separable_but_slow():
    sepals = datasets.iris(features=["sepal_length", "sepal_width"])
    assert train(*sepals, ties="mistake", max_epochs=100).outcome == "limit"
    assert train(*sepals, ties="mistake").outcome == "converged"


def test_the_opening_run_is_short_and_turns_both_ways():
    trace = example("starter")
    assert (trace.outcome, trace.updates) == ("converged", 8)
    assert set(trace.problem.y[trace.indices[:2]]) == {1, -1}
