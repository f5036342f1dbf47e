"""What the visitor may correct about a file, and which answers each question allows."""

from collections.abc import Sequence
from typing import Any

from perceptron_ui.files import classes
from perceptron_ui.files.table import Table
from perceptron_ui.model.own import Question
from perceptron_ui.model.text import quoted

NAMES = ("encoding", "features", "label", "positive", "negative")
ENCODINGS = (
    "windows-1252", "windows-1250", "windows-1251", "windows-1253", "windows-1254", "windows-1255",
    "windows-1256", "gbk", "big5", "shift_jis", "euc-kr", "mac-roman",
)  # fmt: skip


def validated(questions: Sequence[Question], name: str, answer: Any) -> Any:
    """Return the answer, or raise a ValueError if the named question does not offer it.

    An answer can arrive late, after the file that it was meant for has been replaced.
    """
    question = next((asked for asked in questions if asked.name == name), None)
    if question is None:
        raise ValueError(f"there is no choice called {quoted(name)}")
    takes_several = isinstance(question.answer, tuple)
    if takes_several and not isinstance(answer, tuple | list):
        raise ValueError(f"{question.label} takes a list of columns")
    for choice in answer if takes_several else [answer]:
        if choice not in question.options:
            raise ValueError(f"{quoted(choice)} is not among its choices for {question.label}")
    return tuple(dict.fromkeys(answer)) if takes_several else answer


def about_encoding(encoding: str) -> tuple[Question, ...]:
    options = tuple(dict.fromkeys((*ENCODINGS, encoding)))
    return () if encoding == "utf-8" else (Question("encoding", "Encoding", options, encoding),)


def about_label(table: Table, label: str | None) -> Question:
    return Question("label", "Label", tuple(table.columns), label or "")


def about_columns(table: Table, features: Sequence[str], label: str | None) -> tuple[Question, ...]:
    numbers = tuple(column for column in table.number_columns if column != label)
    return Question("features", "Features", numbers, tuple(features)), about_label(table, label)


def about_classes(table: Table, label: str, negative: str, positive: str) -> tuple[Question, ...]:
    # A file with one class, 0 or 1, is offered the other as well.
    found = dict.fromkeys((*classes.class_names(table, label), negative, positive))
    names = tuple(name for name in found if name != classes.REST)
    return (
        Question("positive", "Positive class", names, positive),
        Question("negative", "Against", (*names, classes.REST), negative),
    )
