"""Logic that the browser has too. tests/web/shared-cases.test.js reads the same tables."""

import json

import numpy as np
import pytest

from perceptron import check, separability, train
from perceptron.slips import SLIPS
from perceptron.theory import convergence_argument
from perceptron_ui.model import cells, links
from perceptron_ui.scenes.words.notation import Notation, as_text
from perceptron_ui.session import requests
from tests.harness import ROOT
from tests.ui.helpers import Visitor


def cases(name):
    table = json.loads((ROOT / "tests" / "cases" / f"{name}.json").read_text("utf-8"))
    return pytest.mark.parametrize("case", table["cases"])


@cases("answers")
def test_the_judging_of_an_answer(case):
    *w0, b0 = case["before"]
    verdict = check([case["x"]], [case["y"]], [case["answer"]], w0=w0, b0=b0, max_updates=1)
    assert verdict.trace.states[1].tolist() == case["after"]
    if case["fit"] == "right":
        assert verdict.ok
    else:
        assert SLIPS[case["fit"]].words in verdict.message


@cases("proof_bounds")
def test_the_bounds_of_the_proof(case):
    X, y, eta = [[3, 4], [3, -4]], [1, 1], case["eta"]
    trace = train(X, y, w0=case["w0"], eta=eta, fit_bias=False, ties="mistake")
    argument = convergence_argument(trace, separability(X, y, fit_bias=False))
    bounds = argument.progress_floor[case["t"]], argument.squared_length_ceiling[case["t"]] ** 0.5
    assert np.array(bounds) / eta == pytest.approx([case["wall"], case["circle"]], abs=1e-12)


@cases("edits")
def test_the_edits_of_points(case):
    visitor = Visitor("/points?v=2#points=1_2_0~3_4_1~1_2_1")
    visitor.do(*(requests.read(event | {"page": "points"}) for event in case["events"]))
    assert np.column_stack((visitor.points.X, visitor.points.y)).tolist() == case["points"]


@cases("positions")
def test_the_reading_of_a_position(case):
    link = links.read("learn", case["query"])
    position = None if link.ignored or link.choices else json.loads(json.dumps(link.position))
    assert position == case["position"]


@cases("typed_numbers")
def test_the_reading_of_a_number(case):
    if case["value"] is None:
        with pytest.raises(ValueError):
            cells.number(case["text"], None)
    else:
        assert cells.number(case["text"], None) == case["value"]


@cases("symbols")
def test_the_filling_in_of_symbols(case):
    assert as_text(case["label"], Notation("θ", "<b>", "α")) == case["text"]
