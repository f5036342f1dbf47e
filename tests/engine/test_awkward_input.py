"""Data that floats judge badly must stay exact and cheap, and misleading input is refused."""

import numpy as np
import pandas as pd
import pytest

from perceptron import Perceptron, datasets, sweep, train
from perceptron._fast.exact_run import ExactRun
from tests.oracle import by_hand, net, wrong


def spoilt(X, *values):
    X = X.copy()
    X[7 : 7 + len(values), 0] = values
    return X


AWKWARD = {
    "an outlier": (lambda X: spoilt(X, 999_999_999), {}),
    "outliers that cancel": (lambda X: spoilt(X, *[1e15, -1e15] * 3), {"eta": 0.1}),
    "zeros": (lambda X: 0 * X, {"eta": 1 / 3, "w0": [1 / 7, 1]}),
    "thirds": (lambda X: X.round() / 3, {"ties": "mistake"}),
    "tiny": (lambda X: X * 1e-14, {"eta": 0.1}),
    "a huge start": (lambda X: X.round(), {"w0": [1e30, 1]}),
    "a huge start in one weight": (lambda X: X.round() / 3, {"w0": [0, 1e30]}),
    "a huge start that cancels": (lambda X: X[:, [0, 0]] / 3, {"w0": [1e30, -1e30]}),
}


@pytest.mark.parametrize("name", AWKWARD)
def test_awkward_data_equals_pencil_and_paper(name):
    X, y = datasets.separable(400, noise=0.2)
    spoil, options = AWKWARD[name]
    X, ties = spoil(X.round(2)), options.get("ties", "positive")
    rows, states, _, _ = by_hand(X.tolist(), y.tolist(), max_epochs=3, **options)
    trace = train(X, y, max_epochs=3, **options)
    assert trace.indices.tolist() == rows
    verdicts = np.vstack([block for block, _ in trace.verdicts()])
    assert trace.misclassified.tolist() == verdicts.sum(axis=1).tolist()
    for state, verdict in zip(states[::23], verdicts[::23], strict=True):
        expected = [wrong(net(*state, x), label, ties) for x, label in zip(X, y, strict=True)]
        assert verdict.tolist() == expected


@pytest.mark.parametrize("name", ["an outlier", "a huge start"])
def test_one_large_value_leaves_the_other_rows_to_floats(name, monkeypatch):
    settled, settle = [], ExactRun.agreements
    monkeypatch.setattr(
        ExactRun, "agreements", lambda run, w, rows: settled.extend(rows) or settle(run, w, rows)
    )
    X, y = datasets.separable(5000, noise=0.05)
    spoil, options = AWKWARD[name]
    trace = train(spoil(X.round(2)), y, max_updates=2000, **options)
    assert len(trace.misclassified) == 2001
    assert len(settled) < 2000


def test_predict_wants_the_columns_that_fit_had():
    X, y = datasets.iris()
    frame = pd.DataFrame(X, columns=["s", "p"])
    model = Perceptron().fit(frame, y)
    assert model.predict(frame).tolist() == model.predict(X).tolist() == y.tolist()
    for swapped in (frame[["p", "s"]], frame[["p", "s"]].iloc[0]):
        with pytest.raises(ValueError, match=r"columns \['p', 's'\]"):
            model.predict(swapped)


MASKED = np.ma.array([[1.0], [2.0]], mask=[[False], [True]])
DATES = np.array([["2020-01-01"], ["NaT"]], dtype="datetime64[D]")


@pytest.mark.parametrize(
    ("X", "y", "cause"),
    [
        (DATES, [0, 1], "NaT"),
        (pd.DataFrame(DATES), [0, 1], "NaT"),
        ([[1.0], [np.timedelta64("NaT", "s")]], [0, 1], "NaT"),
        ([[1.0], [pd.NaT]], [0, 1], "NaT"),
        ([[1], [2]], DATES[:, 0], "NaT"),
        (MASKED, [0, 1], "X has masked"),
        (list(MASKED), [0, 1], "X has masked"),
        ([[1], [2]], MASKED[:, 0], "y has masked"),
    ],
)
def test_hidden_gaps_are_refused(X, y, cause):
    with pytest.raises(ValueError, match=cause):
        Perceptron().fit(X, y)


def test_sweep_names_a_setting_that_it_lacks():
    with pytest.raises(ValueError, match="no setting eta: it takes the rates as etas"):
        sweep(*datasets.iris(), [1], [[0, 0]], eta=1)
