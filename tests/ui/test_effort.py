"""Runs that would need decimals at every update are cut short, and say so. No others are."""

import numpy as np
import pytest

from perceptron import datasets
from perceptron_ui.model.points import Points
from perceptron_ui.model.runs import most_updates, most_updates_from, run_of
from perceptron_ui.model.settings import Settings
from perceptron_ui.scenes.pages.experiments.survey import affordable
from tests.ui.helpers import Visitor

X, y = datasets.separable(20_000, noise=0.05)
GRID = np.random.default_rng(0).integers(4, size=(len(y), 8))


def with_row(X, row):
    return np.vstack(([row], X[1:]))


@pytest.mark.parametrize(
    ("X", "w", "is_cut"),
    [
        (X[:, [0, 0]], (1e30, -1e30), True),
        (with_row(X[:, [0, 0]], (1e15, -1e15)), (0, 0), True),
        (GRID / 3, (0,) * 8, True),
        (GRID, (0,) * 8, False),
        (X, (1e30, -1e30), False),
        (X.round() / 3, (0, 0), False),
        (with_row(X.round(2), (999_999_999, 1)), (0, 0), False),
    ],
)
def test_only_many_rows_in_doubt_lower_the_cap(X, w, is_cut):
    points = Points(X, y)
    cap = most_updates_from(points, (*w, 0), 1, True)
    assert 0 < cap < 1000 if is_cut else cap > 0.9 * most_updates(points)


@pytest.mark.parametrize("eta", [1e-9, 1 / 3, 1e9])
def test_no_learning_rate_lowers_the_cap_on_iris(eta):
    [run] = Visitor(f"/?v=2&data=iris-overlap&start=zero&eta={eta}").view.runs
    assert run.training.max_updates == 20_000


def test_the_closing_frame_names_the_limit_that_stopped_the_run():
    shown = Visitor("/xor?v=2&epochs=10000&order=random&w=1e30,-1e30").view
    said = f"{shown.runs[0].trace.updates:,} updates, the app’s limit for numbers with so many"
    assert said in shown.scene.after[0].story.body


def test_an_outlier_shortens_the_charts_runs():
    sets = (X, with_row(X, (999_999_999, 1)))
    runs = (run_of(Settings(), Points(X, X[:, 0] > 0)) for X in sets)
    assert [affordable(run).max_updates for run in runs] == [2000, 100]
