"""Doubts: guesses about a table's label or features that could plausibly be wrong.

Each doubt has a sentence for the visitor, and a button that chooses the alternative.
"""

from collections.abc import Sequence
from contextlib import suppress

from perceptron_ui.files.features import suspicions
from perceptron_ui.files.labels import likely_labels
from perceptron_ui.files.table import Table
from perceptron_ui.model.own import Doubt
from perceptron_ui.model.text import quoted

MOST_DOUBTS = 2  # shown at once


def doubts_about(table: Table, label: str, features: Sequence[str]) -> list[Doubt]:
    """The doubts about this label and these features. A choice that overrides a guess has none."""
    return [*_about_label(table, label), *_about_features(table, label, features)]


def _about_label(table: Table, label: str) -> list[Doubt]:
    with suppress(ValueError):  # no column looks like a label, so the visitor chose this one
        guess, *rivals = likely_labels(table)
        if rivals and label == guess:
            rival = quoted(rivals[0])
            text = f"{quoted(label)} is taken as the label, but {rival} could be it."
            return [Doubt(text, f"Use {rival} as the label", "label", rivals[0])]
    return []


def _about_features(table: Table, label: str, features: Sequence[str]) -> list[Doubt]:
    doubts = []
    for name, sign in suspicions(table, label).items():
        if not sign.doubt or sign.leaves_out == (name in features):
            continue
        column, toggled = quoted(name), {*features} ^ {name}
        if sign.leaves_out:
            text, button = f"{column} is left out, as it {sign.doubt}.", f"Use {column} too"
        else:
            text = f"{column} is used as a feature, but it {sign.doubt}."
            button = f"Leave {column} out"
        if answer := tuple(other for other in table.columns if other in toggled):
            doubts.append(Doubt(text, button, "features", answer))
    return doubts
