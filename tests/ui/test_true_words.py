"""Advice can be followed where it is given, and no sentence promises an end that never comes."""

import re

import pytest

from perceptron import datasets
from perceptron_ui.model import presets, setup
from perceptron_ui.scenes.wire.payload import to_json
from tests.ui.helpers import Visitor

PAGES = [
    "/?v=2", "/?v=2&data=and", "/?v=2&data=circles", "/?v=2&data=threshold", "/?v=2&data=iris-slow",
    "/iris?v=2", "/iris?v=2&standardise=1", "/neuron?v=2", "/proof?v=2", "/proof?v=2&data=clouds",
    "/xor?v=2", "/xor?v=2&gate=0001", "/xor?v=2&view=feature", "/xor?v=2&view=layer",
    "/points?v=2&points=3_3_1~4_3_1~1_1_0", "/experiments?v=2&experiment=order",
]  # fmt: skip
# Words of advice, and what the page must then have: a control, with a value that can be changed.
NEEDS = {
    "on Standardise": lambda controls: not controls["standardise"].value,
    "off Standardise": lambda controls: controls["standardise"].value,
    "Learn a bias": lambda controls: not controls["bias"].value,
    "more epochs": lambda controls: controls["epochs"].value < controls["epochs"].limits.high,
    "from zero": lambda controls: controls["start"].value != "zero",
    "order": lambda controls: controls["order"],
    "smaller η": lambda controls: controls["eta"],
    "Two clouds": lambda controls: controls["data"].value != "clouds",
    "Change the margin": lambda controls: controls["margin"],
    "truth table": lambda controls: controls["output-0"],
    "challenge": lambda controls: controls["challenge"],
    "run B": lambda controls: controls["B.eta"],
}


def advice(visitor):
    return re.sub("<.*?>", "", visitor.view.scene.after[0].story.body.partition("Try next")[2])


@pytest.mark.parametrize("page", PAGES)
@pytest.mark.parametrize("more", ["", "&epochs=1", "&eta=0.001&w=5,5&b=1", "&eta=50&epochs=2"])
def test_advice_names_only_what_the_page_can_do(page, more):
    visitor = Visitor(page + more)
    said = advice(visitor).replace("Allow", "allow")
    assert said
    assert all(is_met(visitor.controls) for words, is_met in NEEDS.items() if words in said)


@pytest.mark.parametrize(
    ("link", "said"),
    [
        ("/xor?v=2&gate=0001&eta=0.001&w=5,5&b=1", "Allow more epochs, or start from zero."),
        ("/xor?v=2&gate=0001&eta=1e-9&w=5,5&b=1&epochs=10000", "Start from zero."),
        ("/?v=2&data=iris-slow", "Allow more epochs, or switch on Standardise."),
    ],
)
def test_an_unfinished_run_is_told_how_to_finish(link, said):
    assert advice(Visitor(link)) == said


@pytest.mark.parametrize(
    ("link", "ends"),
    [
        ("/xor?v=2", False),
        ("/xor?v=2&order=random", False),
        ("/xor?v=2&order=reshuffled", False),
        ("/?v=2&data=circles&epochs=3", False),
        ("/experiments?v=2&data=xor", False),
        ("/experiments?v=2&experiment=order&data=circles", False),
        ("/xor?v=2&gate=0001&order=random", True),
        ("/experiments?v=2&experiment=order", True),
    ],
)
def test_only_a_run_that_can_end_counts_toward_its_last_update(link, ends):
    assert bool(re.search(r'future\\"> of ', to_json(Visitor(link).view.scene))) == ends


@pytest.mark.parametrize(
    "settings",
    [
        {"eta": 0.5, "order": "restart"},
        {"b0": -2.0},
        {"w0": [1.0, -1.0], "order": "shuffled", "seed": 4, "max_epochs": 2},
        {"picks": [2], "ties": "negative", "fit_bias": False},
    ],
    ids=str,
)
def test_every_setting_of_an_example_is_used(monkeypatch, settings):
    example = datasets.Example("New", [(3, 3), (4, 3), (1, 1)], [0, 1, 1], settings)
    monkeypatch.setitem(datasets.EXAMPLES, "new", example)
    monkeypatch.setitem(presets.PRESETS, "mit", presets._example("new"))
    monkeypatch.setattr(setup, "_settings", setup._settings.__wrapped__)  # without its cache
    training = vars(Visitor("/?v=2&data=mit").run.training)
    assert {name: training[name] for name in settings} == {
        name: tuple(value) if isinstance(value, list) else value for name, value in settings.items()
    }
