"""Which column of a table is the label."""

from perceptron_ui.files import headings
from perceptron_ui.files.table import Table
from perceptron_ui.model.text import quoted

MOST_CLASSES = 50
FEW_CLASSES = 3
LONG_TABLE = 20  # rows; in a shorter table, a pattern in a column may well be chance

_ALSO_NAMES_A_FEATURE = ("category", "class")


def likely_labels(table: Table) -> list[str]:
    """The likeliest label, and then another column if that is plausible too."""
    if table.is_saved_points:
        return list(table.columns)[-1:]
    names = [name for name in table.columns if not headings.ID.fullmatch(name)]
    if len(names) < 2:
        raise ValueError("it needs a column of numbers and a label, besides its ids")
    label, *others = _by_name(table, names) or _by_place(table, names)
    return [label, *[name for name in others if not same_classes(table, name, label)][:1]]


def same_classes(table: Table, one: str, other: str) -> bool:
    """Do two columns put the rows into the same groups, as a class and its code number do?"""
    count = len(table.values[one])
    if count != len(table.values[other]) or not 1 < count <= MOST_CLASSES:
        return False
    both = table.is_filled(one) & table.is_filled(other)
    ones, others = table.columns[one][both].tolist(), table.columns[other][both].tolist()
    return len(set(zip(ones, others, strict=True))) == len(set(ones)) == len(set(others)) == count


def ends_in_two_labels(table: Table) -> bool:
    """Do the last two columns hold −1 and 1, after features that are not all two-valued?"""
    counts = [len(values) for values in table.values.values()]
    if len(counts) < 4 or max(counts[:-2]) <= 2:
        return False
    signs = [len(values) == 2 and set(values) == {-1, 1} for values in table.values.values()]
    return signs[-3:] == [False, True, True]


def _by_name(table: Table, names: list[str]) -> list[str]:
    # "y" is a label beside x1 and x2, but a coordinate beside x.
    has_x, last = "x" in map(str.lower, names), names[-1]
    named = [
        name
        for name in reversed(names)
        if headings.names_a_label(name) or (name.lower() == "y" and not has_x)
        if 0 < len(table.values[name]) <= min(MOST_CLASSES, max(2, table.count_filled(name) - 1))
    ]
    if not named:
        # A column that is named as the label but holds no classes suggests a test set without its
        # answers, or data for regression. Using another column as the label would mislead.
        if stated := next(filter(headings.names_a_label, (*table.empty, last)), None):
            raise ValueError(
                f"{quoted(stated)} should hold 2 to {MOST_CLASSES} classes that repeat"
            )
        return []
    label, *others = named
    if label.lower() in _ALSO_NAMES_A_FEATURE and _two_valued(table, names, label) == [last]:
        others.append(last)
    return [label, *(name for name in others if _holds_classes(table, name))]


def _by_place(table: Table, names: list[str]) -> list[str]:
    first, last = names[0], names[-1]
    classes = len(table.values[last])
    if classes <= FEW_CLASSES and table.count_filled(last) <= 2:
        return [last]  # there are too few rows to show any repeats
    words = [name for name in names if name not in table.number_columns]
    if classes == 1 and len(table) < LONG_TABLE and words in ([], [last]):
        return [last]  # a few points of one class, with more to come
    if _holds_classes(table, last) and (classes <= FEW_CLASSES or last in words):
        return [last, *_rivals_of_last(table, names)]
    ranked = [name for name in (*words, last, first) if _holds_classes(table, name)]
    found = list(dict.fromkeys(ranked)) or _two_valued(table, names, "")
    if not found and classes != 1:
        raise ValueError("no column looks like a class label: words or whole numbers that repeat")
    label, *others = found or [last]
    # Whole numbers with many values are more likely a count or a score than a rival label.
    return [label, *(name for name in others if name in words or len(table.values[name]) <= 10)]


def _rivals_of_last(table: Table, names: list[str]) -> list[str]:
    """Other columns that could be the label, though the last one holds classes.

    The label usually comes last, so there is rarely a rival.
    """
    if ends_in_two_labels(table):
        return [names[-2]]
    # Some files put the label first. Without a header, nothing says which way this one is written.
    few = [name for name in names[:-1] if len(table.values[name]) <= FEW_CLASSES]
    if table.has_header or few != names[:1] or not _holds_classes(table, names[0]):
        return []
    return few if len(table) >= LONG_TABLE or not table.holds_numbers(names[0]) else []


def _two_valued(table: Table, names: list[str], besides: str) -> list[str]:
    found = (name for name in names if name != besides and len(table.values[name]) == 2)
    return [name for name in found if _holds_classes(table, name)]


def _holds_classes(table: Table, name: str) -> bool:
    classes = len(table.values[name])
    if not 1 < classes <= MOST_CLASSES or headings.DATE.fullmatch(name):
        return False
    rows = table.count_filled(name)
    # In the last column, a few repeating cells such as 1/2 are more likely the names of classes.
    is_last = name == list(table.columns)[-1]
    may_be_names = is_last and name in table.written_fractions and classes <= FEW_CLASSES
    if not table.holds_numbers(name) or classes == 2 or may_be_names:
        return classes < rows
    return classes < rows and classes <= max(3, rows / 2) and table.holds_whole_numbers(name)
