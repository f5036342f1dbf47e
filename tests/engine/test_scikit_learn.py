"""Sparse input, and the attributes that scikit-learn's feature selectors read."""

import numpy as np
import pytest
from scipy import sparse
from sklearn.feature_selection import RFE, SelectFromModel

from perceptron import Perceptron, check, separability, sweep, train

X = np.random.default_rng(0).normal(size=(80, 4))
Y = (X[:, 1] - X[:, 3] > 0).astype(int)


@pytest.mark.parametrize("form", [sparse.csr_matrix, sparse.coo_array, sparse.dok_matrix])
@pytest.mark.parametrize(
    "use",
    [
        lambda X: train(X, Y),
        lambda X: check(X, Y, [[0, 0, 0, 0, 0]]),
        lambda X: separability(X, Y),
        lambda X: sweep(X, Y, [1], [[0, 0, 0, 0]]),
        lambda X: Perceptron().fit(X, Y),
        lambda X: Perceptron().fit(X.toarray(), Y).predict(X),
    ],
)
def test_sparse_points_are_refused_with_the_remedy(form, use):
    with pytest.raises(ValueError, match=r"X is sparse.*use X\.toarray\(\)"):
        use(form(X))


def test_coef_and_intercept_follow_the_weights_once_there_are_any():
    model = Perceptron()
    assert not hasattr(model, "coef_")
    assert not hasattr(model, "intercept_")
    model.fit(X, Y).b_ = 0.5
    assert (model.coef_.shape, model.intercept_.tolist()) == ((1, 4), [0.5])
    assert model.decision_function(X) == pytest.approx(X @ model.coef_[0] + model.intercept_)


def test_feature_selectors_find_the_features_that_decide_the_class():
    for selector in (RFE(Perceptron(), n_features_to_select=2), SelectFromModel(Perceptron())):
        assert selector.fit(X, Y).get_support(indices=True).tolist() == [1, 3]
