"""What there is to read under a page's stage."""

import inspect
from functools import cache

from perceptron import algorithm, rule
from perceptron_ui.model.setup import Setup
from perceptron_ui.scenes.controls import Group, Item, Note, Passage
from perceptron_ui.scenes.snippet import iris_snippet

_ORIGINS = Passage(
    "Where it comes from",
    "In 1943 McCulloch and Pitts pictured a nerve cell as a threshold unit: signals arrive on "
    "the dendrites, add up in the cell body, and fire down the axon if they are strong enough. "
    "Such units can do logic, but someone had to wire each one by hand.\n\n"
    "Rosenblatt’s perceptron (1957–58) found its own weights: a rule learned from examples "
    "instead of written down.",
)
_WINTER = Note(
    "In “Perceptrons” (1969), Minsky and Papert proved limits like this one for a single "
    "layer, and interest in neural networks faded. It returned in the 1980s, when "
    "backpropagation made it practical to train hidden layers."
)


def below(setup: Setup) -> list[Item]:
    match setup.page.name:
        case "neuron":
            return [Group("columns", [_ORIGINS, _algorithm()])]
        case "iris" if len(setup.points):
            code = Passage("", iris_snippet(setup), is_code=True)
            return [Group("fold", [code], "This run in Python")]
        case "xor":
            return [_WINTER]
    return []


@cache
def _algorithm() -> Passage:
    sources = (inspect.getsource(f) for f in (algorithm.learn, rule.is_mistake, rule.update))
    title = "The algorithm. The app makes exactly these updates, only faster."
    return Passage(title, "\n".join(sources), is_code=True)
