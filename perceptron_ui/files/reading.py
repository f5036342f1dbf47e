"""From a file, and the visitor's corrections, to the event that loads its points."""

from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache
from typing import Any

import pandas as pd

from perceptron_ui.files import classes
from perceptron_ui.files.columns import likely_features, likely_labels, number_columns
from perceptron_ui.files.summary import summary
from perceptron_ui.files.table import read_table
from perceptron_ui.model.events import Loaded, NotLoaded
from perceptron_ui.model.own import Question, Upload

ENCODINGS = (
    "windows-1252", "windows-1250", "windows-1251", "windows-1253", "windows-1254", "windows-1255",
    "windows-1256", "gbk", "big5", "shift_jis", "euc-kr", "mac-roman",
)  # fmt: skip

_parsed = lru_cache(maxsize=2)(read_table)


def load(name: str, content: bytes, answers: Mapping[str, Any] = {}) -> Loaded | NotLoaded:
    """Whatever `answers` leaves open is guessed."""
    upload = None
    try:
        encoding = answers.get("encoding", "")
        upload = Upload(name, content, "", _about_encoding(encoding)) if encoding else None
        table = _parsed(content, name, encoding)
        first = _about_encoding(table.attrs["encoding"])
        # Should no column look like the label, the visitor may still know which is.
        upload = Upload(name, content, "", (*first, _about_label(table, "")))
        labels = [answers["label"]] if answers.get("label") else likely_labels(table)
        label = labels[0]
        features = answers["features"] if "features" in answers else likely_features(table, label)
        features = [column for column in features if column != label]
        upload = replace(upload, questions=(*first, *_about_columns(table, features, label)))
        negative, positive = classes.suggest_classes(table, label)
        negative, positive = answers.get("negative", negative), answers.get("positive", positive)
        questions = (*upload.questions, *_about_classes(table, label, negative, positive))
        upload = replace(upload, questions=questions, notation="pm" if negative == "-1" else "01")
        points, incomplete = classes.to_points(table, features, label, negative, positive)
    except ValueError as reason:
        return NotLoaded(str(reason), upload)
    line = summary(table, points, labels, (negative, positive), incomplete)
    return Loaded(points, replace(upload, summary=line))


def table_of(upload: Upload) -> pd.DataFrame:
    encoding = next((asked.answer for asked in upload.questions if asked.name == "encoding"), "")
    return _parsed(upload.content, upload.name, str(encoding))


def correct(upload: Upload, question: str, answer: Any) -> Loaded | NotLoaded:
    old = {asked.name: asked.answer for asked in upload.questions}
    answers = old | {question: answer}
    if question == "encoding":  # the names change with it
        answers = {"encoding": answer}
    elif question == "label":  # the old label may be a feature now, and the classes are others
        answers = {"label": answer, "encoding": old.get("encoding", "")}
    elif question in ("negative", "positive") and answers["negative"] == answers["positive"]:
        # Choosing the other class swaps the two.
        names = next(asked.options for asked in upload.questions if asked.name == "positive")
        spare = next((name for name in names if name != answer), classes.REST)
        other = "positive" if question == "negative" else "negative"
        answers[other] = spare if old[question] == classes.REST else old[question]
    return load(upload.name, upload.content, answers)


def _about_encoding(encoding: str) -> tuple[Question, ...]:
    options = tuple(dict.fromkeys((*ENCODINGS, encoding)))
    return () if encoding == "utf-8" else (Question("encoding", "Encoding", options, encoding),)


def _about_label(table: pd.DataFrame, label: str) -> Question:
    return Question("label", "Label", tuple(table.columns), label)


def _about_columns(table: pd.DataFrame, features: list[str], label: str) -> tuple[Question, ...]:
    numbers = tuple(column for column in number_columns(table) if column != label)
    return (
        Question("features", "Features", numbers, tuple(features)),
        _about_label(table, label),
    )


def _about_classes(
    table: pd.DataFrame, label: str, negative: str, positive: str
) -> tuple[Question, ...]:
    found = dict.fromkeys((*classes.class_names(table, label), negative, positive))
    names = tuple(name for name in found if name != classes.REST)
    return (
        Question("positive", "Positive class", names, positive),
        Question("negative", "Against", (*names, classes.REST), negative),
    )
