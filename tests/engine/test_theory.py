from itertools import combinations

import numpy as np
import pytest
from hypothesis import given, settings
from scipy.optimize import linprog

from perceptron import datasets, separability, train
from perceptron.theory import convergence_argument
from tests.oracle import exercises


def signed_rows(X, y, fit_bias):
    X = np.column_stack((X, np.full(len(X), float(fit_bias))))
    return X * np.where(np.array(y) == 1, 1, -1)[:, None]


def lp_separable(X, y, fit_bias=True):
    rows = signed_rows(X, y, fit_bias)
    found = linprog(np.zeros(rows.shape[1]), -rows, -np.ones(len(rows)), bounds=(None, None))
    return found.status == 0


def assert_evidence_holds(X, y, fit_bias=True):
    X, y = np.array(X, dtype=float), np.array(y)
    found, rows = separability(X, y, fit_bias), signed_rows(X, y, fit_bias)
    close = {"rel": 1e-7, "abs": 1e-11 * found.radius}
    assert found.shares.min() > 0
    assert found.shares.sum() == pytest.approx(1)
    # A hull point as near as the separator's margin proves that both are the best.
    assert np.linalg.norm(found.shares @ rows[found.support]) == pytest.approx(
        found.margin, **close
    )
    if found.separable:
        best = np.append(found.weights, found.bias)
        assert np.linalg.norm(best) == pytest.approx(1)
        assert (rows @ best).min() == pytest.approx(found.margin, **close)
    elif fit_bias:
        for label in (0, 1):
            shares = found.shares * (y[found.support] == label)
            assert shares @ X[found.support] / shares.sum() == pytest.approx(found.witness, **close)
    return found


def test_known_values():
    iris = assert_evidence_holds(*datasets.iris())
    assert (iris.radius, iris.margin) == pytest.approx((8.52174, 0.431685), rel=1e-5)
    assert iris.mistake_bound == pytest.approx(389.69, abs=0.01)
    assert separability(*datasets.gate("AND")).mistake_bound == pytest.approx(51)
    assert separability(*datasets.gate("XOR")).witness == pytest.approx([0.5, 0.5])
    impossible = {g for g in datasets.GATES if not separability(*datasets.gate(g)).separable}
    assert impossible == {"XOR", "XNOR"}


def test_versicolor_and_virginica_never_separate():
    for features in (*combinations(datasets.IRIS_FEATURES, 2), datasets.IRIS_FEATURES):
        assert not assert_evidence_holds(
            *datasets.iris("versicolor", "virginica", features)
        ).separable


@pytest.mark.parametrize("seed", range(6))
def test_degenerate_grids_agree_with_the_lp_at_any_scale_and_distance(seed):
    rng = np.random.default_rng(seed)
    for _ in range(40):
        n, d = rng.integers(1, 10), rng.integers(1, 5)
        X, y = rng.integers(-2, 3, (n, d)), rng.integers(0, 2, n)
        if rng.random() < 0.3:
            X = X[:, :1] * rng.integers(-2, 3, d)  # collinear
        assert assert_evidence_holds(X, y, False).separable == lp_separable(X, y, False)
        expected = lp_separable(X, y)
        for template in ("{}", "{}e-1", "{}e-9", "{}e12", "{}e-120"):
            scaled = np.vectorize(lambda k, t=template: float(t.format(k)))(X)
            assert assert_evidence_holds(scaled, y).separable == expected
        assert assert_evidence_holds(X + 10**9, y).separable == expected


@pytest.mark.parametrize(("size", "dimension"), [(2000, 2), (300, 10), (110, 55), (500, 60)])
@pytest.mark.parametrize("noise", [0, 0.02, 0.5])
def test_larger_sets_agree_with_the_lp(size, dimension, noise):
    X, y = datasets.separable(size, margin=0.001, noise=noise, dimension=dimension)
    X = np.column_stack((X, X[:, 0], np.ones(size))) * np.logspace(-2, 3, dimension + 2)
    assert assert_evidence_holds(X, y).separable == lp_separable(X, y)


@pytest.mark.parametrize(("height", "apart"), [(0.2, False), (0.20000000000000004, True)])
def test_touching_hulls_are_told_from_the_tiniest_gap(height, apart):
    assert separability([[0.1, 0.1], [0.3, 0.3], [0.2, height]], [0, 0, 1]).separable == apart


@settings(max_examples=400)
@given(exercises(exponents=(0, 1, 2)))
def test_the_proofs_inequalities_hold_at_every_update(exercise):
    X, y, options = exercise
    options["b0"] *= options["fit_bias"]
    best, trace = separability(X, y, options["fit_bias"]), train(X, y, **options)
    if not best.separable:
        with pytest.raises(ValueError, match="not separable"):
            convergence_argument(trace, best)
        return
    proof, eta, slack = convergence_argument(trace, best), options["eta"], 1e-7
    assert trace.outcome != "cycle"
    assert (np.diff(proof.progress) >= eta * best.margin - slack).all()
    assert (np.diff(proof.squared_length) <= (eta * best.radius) ** 2 + slack).all()
    assert not (proof.cosine < proof.cosine_floor - slack).any()
    assert trace.updates <= proof.most_updates * (1 + slack)
    if not trace.start.any():
        assert proof.most_updates == pytest.approx(best.mistake_bound)
