"""From a file, and the visitor's corrections, to the event that loads its points."""

from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache
from typing import Any

import pandas as pd

from perceptron_ui.files import classes
from perceptron_ui.files.columns import number_columns, suggest_columns
from perceptron_ui.files.table import read_table
from perceptron_ui.model.events import Loaded, NotLoaded
from perceptron_ui.model.own import Question, Upload
from perceptron_ui.model.text import counted

parsed = lru_cache(maxsize=2)(read_table)


def load(name: str, content: bytes, answers: Mapping[str, Any] = {}) -> Loaded | NotLoaded:
    """Whatever `answers` leaves open is guessed."""
    upload = None
    try:
        table = parsed(content, name)
        features, label = suggest_columns(table)
        label = answers.get("label", label)
        features = [column for column in answers.get("features", features) if column != label]
        upload = Upload(name, content, "", _about_columns(table, features, label))
        negative, positive = classes.suggest_classes(table, label)
        negative, positive = answers.get("negative", negative), answers.get("positive", positive)
        questions = (*upload.questions, *_about_classes(table, label, negative, positive))
        upload = replace(upload, questions=questions, notation="pm" if negative == "-1" else "01")
        points, incomplete = classes.to_points(table, features, label, negative, positive)
    except ValueError as reason:
        return NotLoaded(str(reason), upload)
    return Loaded(points, replace(upload, summary=_summary(len(table), len(points), incomplete)))


def correct(upload: Upload, question: str, answer: Any) -> Loaded | NotLoaded:
    old = {asked.name: asked.answer for asked in upload.questions}
    answers = old | {question: answer}
    if question == "label":
        answers = {"label": answer, "features": old["features"]}
    elif question in ("negative", "positive") and answers["negative"] == answers["positive"]:
        # Choosing the other class swaps the two.
        names = next(asked.options for asked in upload.questions if asked.name == "positive")
        spare = next((name for name in names if name != answer), classes.REST)
        other = "positive" if question == "negative" else "negative"
        answers[other] = spare if old[question] == classes.REST else old[question]
    return load(upload.name, upload.content, answers)


def _about_columns(table: pd.DataFrame, features: list[str], label: str) -> tuple[Question, ...]:
    numbers = tuple(column for column in number_columns(table) if column != label)
    return (
        Question("features", "Features", numbers, tuple(features)),
        Question("label", "Label", tuple(table.columns), label),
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


def _summary(rows: int, used: int, incomplete: int) -> str:
    reasons = {"with missing cells": incomplete, "of other classes": rows - used - incomplete}
    left_out = [f"{counted(count, 'row')} {why}" for why, count in reasons.items() if count]
    tail = f" Left out: {' and '.join(left_out)}." if left_out else ""
    return f"Read {counted(rows, 'row')}; using {used:,}.{tail}"
