"""Python writes numbers as the stage does. tests/web/numbers.test.js reads the same cases."""

import json

import pytest

from perceptron_ui.model.text import equals, formatted, is_exact
from tests.harness import ROOT

CASES = json.loads((ROOT / "tests" / "cases" / "numbers.json").read_text("utf-8"))


@pytest.mark.parametrize("case", CASES, ids=lambda case: str(case["value"]))
def test_a_number_is_written_as_in_the_table(case):
    assert (formatted(case["value"]), is_exact(case["value"])) == (case["written"], case["exact"])


def test_only_a_rounded_number_is_about_equal():
    assert [equals(value) for value in (0.1 + 0.2, 1 / 3)] == ["= 0.3", "≈ 0.3333"]
