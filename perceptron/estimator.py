"""The perceptron as a classifier, with the names of Raschka's textbook and of scikit-learn."""

from inspect import signature
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike

from perceptron._fast import decimals
from perceptron._fast.exact_run import ExactRun
from perceptron.arrays import Decimals, Floats
from perceptron.problem import Problem, as_numbers, as_points, with_constant
from perceptron.rule import is_mistake
from perceptron.settings import Schedule, as_eta, as_start, require_whole
from perceptron.train import train_validated


def small_random_start(dimension: int, seed: int | None) -> Floats:
    return np.random.RandomState(seed).normal(0, 0.01, dimension)


def _column_names(X: Any) -> list[str]:
    """The column names of a data frame or of one of its rows. Empty unless all are strings."""
    names = list(X.keys()) if hasattr(X, "keys") else []
    return names if all(isinstance(name, str) for name in names) else []


class Perceptron:
    """A linear classifier that starts from small random weights and predicts positive at z ≥ 0.

    Parameters
    ----------
    eta : float
        The learning rate η.
    n_iter : int
        Passes over the training set.
    random_state : int or None
        Seeds the starting weights.

    Attributes
    ----------
    w_, b_
        The weights and bias after `n_iter` passes.
    coef_, intercept_ : arrays of shape (1, d) and (1,)
        The same, as scikit-learn names and shapes them.
    errors_ : list of int
        The updates made in each of the `n_iter` passes.
    classes_ : array of shape (2,)
        The negative and the positive label.
    trace_ : Trace
        The whole run.
    """

    _estimator_type = "classifier"  # what scikit-learn looked for before version 1.6

    def __init__(self, eta: float = 0.01, n_iter: int = 50, random_state: int | None = 1) -> None:
        self.eta = eta
        self.n_iter = n_iter
        self.random_state = random_state

    def __repr__(self) -> str:
        # The values are formatted with str, as repr would show a numpy number as np.float64(0.1).
        arguments = ", ".join(f"{name}={value}" for name, value in self.get_params().items())
        return f"{type(self).__name__}({arguments})"

    def get_params(self, deep: bool = True) -> dict[str, Any]:
        return {name: getattr(self, name) for name in signature(type(self)).parameters}

    def set_params(self, **params: Any) -> Self:
        known = self.get_params()
        if unknown := params.keys() - known:
            raise ValueError(f"there is no parameter {min(unknown)}, only {', '.join(known)}")
        vars(self).update(params)
        return self

    def __sklearn_tags__(self) -> Any:
        """Only scikit-learn calls this, so only then is it imported."""
        from sklearn.utils import ClassifierTags, Tags, TargetTags

        return Tags(
            estimator_type="classifier",
            target_tags=TargetTags(required=True),
            classifier_tags=ClassifierTags(multi_class=False),
        )

    def fit(self, X: ArrayLike, y: ArrayLike) -> Self:
        require_whole("n_iter", self.n_iter, least=1)
        if self.random_state is not None:
            require_whole("random_state", self.random_state, least=0)
        problem = Problem.of(X, y, fit_bias=True)
        start = as_start(small_random_start(problem.dimension, self.random_state), 0, problem)
        schedule = Schedule(max_epochs=self.n_iter, max_updates=self.n_iter * len(problem.y))
        eta = as_eta(self.eta)
        self.trace_ = train_validated(problem, start, eta, schedule).repeated_until(self.n_iter)
        self.w_: Floats = self.trace_.weights[-1].copy()
        self.b_ = float(self.trace_.biases[-1])
        self.errors_: list[int] = self.trace_.updates_per_epoch.tolist()
        self.errors_ += [0] * (self.n_iter - len(self.errors_))
        self._exact_run = ExactRun(problem, start, eta, self.trace_.indices.tolist())
        self._columns = _column_names(X)
        self.classes_, self.n_features_in_ = problem.classes.copy(), problem.dimension
        return self

    @property
    def coef_(self) -> Floats:
        return np.atleast_2d(self.w_)

    @property
    def intercept_(self) -> Floats:
        return np.array([self.b_])

    def net_input(self, X: ArrayLike) -> Any:
        """z = w·x + b for each row of X, or for one point. Its sign is exact."""
        if not hasattr(self, "trace_"):
            raise ValueError("this Perceptron is not fitted yet: call fit first")
        columns = _column_names(X)
        if columns and self._columns and columns != self._columns:
            raise ValueError(f"X has the columns {columns}, but fit was given {self._columns}")
        given = as_numbers(X, "X")
        features, _ = as_points(given[None] if given.ndim == 1 else given)
        if features.shape[1] != len(self.w_):
            raise ValueError(f"X has {features.shape[1]} features, but w_ has {len(self.w_)}")
        z = decimals.net_input(with_constant(features, 1), self._exact_weights())
        return z[0] if given.ndim == 1 else z

    def decision_function(self, X: ArrayLike) -> Any:
        """scikit-learn's name for `net_input`."""
        return self.net_input(X)

    def predict(self, X: ArrayLike) -> Any:
        """The class of each row of X, or of one point, in the labels given to `fit`."""
        positive = ~is_mistake(self.net_input(X), +1, self.trace_.schedule.ties)
        return self.classes_[positive.astype(int)]

    def score(self, X: ArrayLike, y: ArrayLike, sample_weight: ArrayLike | None = None) -> float:
        """The share of the rows of X that it gets right."""
        predicted, labels = self.predict(X), np.asarray(y)
        if labels.shape != np.shape(predicted):
            raise ValueError(f"y must have shape {np.shape(predicted)}, not {labels.shape}")
        weights = None if sample_weight is None else as_numbers(sample_weight, "sample_weight")
        return float(np.average(predicted == labels, weights=weights))

    def _exact_weights(self) -> Decimals:
        """The trained weights before rounding, unless the user has since set others."""
        current = np.append(self.w_, self.b_)
        if np.array_equal(current, self.trace_.states[-1]):
            return self._exact_run.weights(self.trace_.updates)
        return decimals.as_typed(current)
