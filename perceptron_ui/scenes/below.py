"""The passages and code under a page's stage."""

import inspect
from functools import cache

from perceptron import algorithm, rule
from perceptron_ui.model.setup import Setup
from perceptron_ui.scenes.controls import Group, Item, Note, Passage
from perceptron_ui.scenes.snippet import iris_snippet
from perceptron_ui.scenes.words import background as words


def below(setup: Setup) -> list[Item]:
    match setup.page.name:
        case "neuron":
            return [Group("columns", [Passage(words.ORIGINS_TITLE, words.ORIGINS), _algorithm()])]
        case "iris" if len(setup.points):
            code = Passage("", iris_snippet(setup), is_code=True)
            return [Group("fold", [code], words.SNIPPET_TITLE)]
        case "xor":
            return [Note(words.WINTER)]
    return []


@cache
def _algorithm() -> Passage:
    sources = (inspect.getsource(f) for f in (algorithm.learn, rule.is_mistake, rule.update))
    return Passage(words.ALGORITHM_TITLE, "\n".join(sources), is_code=True)
