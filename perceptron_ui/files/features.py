"""Which columns of numbers are features, and which are ids, dates and the like."""

from dataclasses import dataclass

import numpy as np

from perceptron_ui.files import headings
from perceptron_ui.files.labels import LONG_TABLE, ends_in_two_labels, same_classes
from perceptron_ui.files.table import Table


@dataclass(frozen=True)
class Suspicion:
    """A sign that a column of numbers is not a feature."""

    kind: str  # what the column seems to be instead, as the summary names it
    doubt: str = ""  # why it is suspected, as in "may be an id"; empty if there is no doubt
    leaves_out: bool = True


def likely_features(table: Table, label: str) -> list[str]:
    names = [name for name in table.number_columns if name != label]
    left_out = [name for name, sign in suspicions(table, label).items() if sign.leaves_out]
    if not (features := [name for name in names if name not in left_out]):
        raise ValueError("it has no column of numbers without units, besides its label")
    return features


def suspicions(table: Table, label: str) -> dict[str, Suspicion]:
    """The suspicion about each column of numbers that may not be a feature, in table order."""
    names = [name for name in table.number_columns if name != label]
    if table.is_saved_points:
        # R can write a file that looks like saved points. So keep a likely id, but ask about it.
        ids = [
            name for name in names if headings.ID.fullmatch(name) and _never_repeats(table, name)
        ]
        asked = Suspicion("id", "may be an id", leaves_out=False)
        return dict.fromkeys(ids, asked) if len(names) > 2 else {}
    by_name = {name: sign for name in names if (sign := _named_as_id(table, name))}
    rest = [name for name in names if name not in by_name]
    by_values = {name: sign for name in rest if (sign := _suspect_values(table, name, label, rest))}
    if all(name in by_values and by_values[name].leaves_out for name in rest):
        by_values = {}  # there would be nothing left to learn from
    found = by_name | by_values
    return {name: found[name] for name in names if name in found}


def _named_as_id(table: Table, name: str) -> Suspicion | None:
    if headings.ID.fullmatch(name) or headings.SERIAL.fullmatch(name):
        has_fractions = table.holds_numbers(name) and not table.holds_whole_numbers(name)
        return Suspicion("id", "is named like an id" if has_fractions else "")
    if headings.ENDS_IN_NUMBER.fullmatch(name) and _never_repeats(table, name):
        return Suspicion("id", "may be an id")
    return None


def _suspect_values(table: Table, name: str, label: str, features: list[str]) -> Suspicion | None:
    """Does the column look like a date, a constant, another label, or a row number or id?

    `features` holds this column, and the others that may be features.
    """
    is_long, others = len(table) >= LONG_TABLE, len(features) - 1
    if others < 2 and not is_long:
        return None  # a few points in a plane need both their features, whatever they look like
    if headings.DATE.fullmatch(name):
        return Suspicion("date", "may be a date" if others < 3 else "", leaves_out=others > 1)
    if not table.holds_numbers(name) or len(table) < 3:
        return None
    values = table.values[name]
    if len(values) == 1:
        # Textbooks add a column of 1 or −1 as the input of the bias, which the app has already.
        is_sure = is_long or abs(values[0]) == 1
        return Suspicion("constant", "" if is_sure else "never changes", leaves_out=is_sure)
    is_truth_table = all(len(table.values[other]) <= 2 for other in features)
    if headings.COORDINATE.fullmatch(name) or is_truth_table:
        return None
    # A few rows of whole numbers are most likely an exercise, in which every column counts.
    leaves_out = is_long or not all(map(table.holds_whole_numbers, features))
    if len(table) >= 2 * len(values) and same_classes(table, name, label):
        return Suspicion("copy of the label", "" if is_long else "matches the label", leaves_out)
    if {name, label} == set(list(table.columns)[-2:]) and ends_in_two_labels(table):
        return Suspicion("second label", "may be a second label", leaves_out)
    is_first = name == next(iter(table.columns))
    if _counts_rows(table, name) and (is_first or is_long):
        if table.has_header:
            return Suspicion("id", "may only number the rows", leaves_out=is_long)
        is_sure = is_long and is_first and others > 1
        return Suspicion("id", "" if is_sure else "may only number the rows", leaves_out)
    if is_first and not table.has_header and others > 1 and _has_long_codes(table, name):
        return Suspicion("id", "may be an id", leaves_out)
    return None


def _never_repeats(table: Table, name: str) -> bool:
    """Does the column hold whole numbers, of which at least 90% are different?"""
    return table.holds_whole_numbers(name) and len(table.values[name]) >= 0.9 * len(table)


def _has_long_codes(table: Table, name: str) -> bool:
    return _never_repeats(table, name) and bool(np.median(table.values[name]) >= 10_000)


def _counts_rows(table: Table, name: str) -> bool:
    return table.holds_whole_numbers(name) and bool((np.diff(table.columns[name]) == 1).all())
