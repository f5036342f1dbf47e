"""Read a file, with the visitor's corrections, and return the event that loads or refuses it."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from perceptron_ui.files import classes, questions
from perceptron_ui.files.data_frames import as_data_frame
from perceptron_ui.files.doubts import MOST_DOUBTS, doubts_about
from perceptron_ui.files.features import likely_features
from perceptron_ui.files.labels import likely_labels
from perceptron_ui.files.parsing import parse
from perceptron_ui.files.summary import summary
from perceptron_ui.files.table import Table
from perceptron_ui.model.events import Loaded, NotLoaded
from perceptron_ui.model.own import Doubt, Upload
from perceptron_ui.model.text import quoted

if TYPE_CHECKING:
    import pandas as pd

PREVIEW_ROWS = 100

_parsed = lru_cache(maxsize=2)(parse)


def load(name: str, content: bytes, answers: Mapping[str, Any] = {}) -> Loaded | NotLoaded:
    """Read a new file. Any question that `answers` does not answer is guessed."""
    return _read(name, content, answers, lambda doubt: not answers.get(doubt.question))


def correct(upload: Upload, question: str, answer: Any) -> Loaded | NotLoaded:
    """Read the file again with one answer changed, keeping the others where they still apply."""
    try:
        answer = questions.validated(upload.questions, question, answer)
    except ValueError as reason:
        # A refused file has no summary. It keeps its questions, so that it can still be corrected.
        return NotLoaded(str(reason), None if upload.summary else upload)
    if question == "encoding":  # another encoding can change every name, so start afresh
        return load(upload.name, upload.content, {"encoding": answer})
    old = _answers_in(upload)
    answers = old | {question: answer}
    if question == "label" and answer != old["label"]:  # a new label has other classes
        answers = {"encoding": old.get("encoding", ""), "label": answer}
        with suppress(ValueError):  # reading the file again will give the reason
            answers["features"] = _features_for_label(upload, answer)
    elif question in ("negative", "positive") and answers["negative"] == answers["positive"]:
        # Choosing the other class swaps the two.
        names = next(asked.options for asked in upload.questions if asked.name == "positive")
        spare = next((name for name in names if name != answer), classes.REST)
        other = "positive" if question == "negative" else "negative"
        answers[other] = spare if old[question] == classes.REST else old[question]
    settled = _answered_doubts(upload, question, answer)
    return _read(
        upload.name,
        upload.content,
        answers,
        lambda doubt: doubt.button not in settled and not doubt.question == question == "label",
    )


def table_of(upload: Upload) -> "pd.DataFrame":
    """The first rows of the file, as they were read. This needs pandas."""
    label = _answers_in(upload).get("label", "")
    return as_data_frame(_table(upload).with_label(label), PREVIEW_ROWS)


def _read(
    name: str, content: bytes, answers: Mapping[str, Any], is_open: Callable[[Doubt], bool]
) -> Loaded | NotLoaded:
    """Read the file with these answers. `is_open` says which doubts are still to be shown.

    Each question is added to the upload as soon as its options are known. So a refusal carries the
    questions whose answers could make the file load.
    """
    upload = Upload(name, content, "")
    try:
        if unknown := answers.keys() - questions.NAMES:
            raise ValueError(f"there is no choice called {quoted(min(unknown))}")
        if encoding := answers.get("encoding") or "":
            if not isinstance(encoding, str):
                raise ValueError(f"{quoted(encoding)} is not an encoding")
            upload = replace(upload, questions=questions.about_encoding(encoding))
        table = _parsed(content, name, encoding)
        first = questions.about_encoding(table.encoding)
        upload = replace(upload, questions=(*first, questions.about_label(table, None)))
        label = answers.get("label") or likely_labels(table)[0]
        label = questions.validated(upload.questions, "label", label)

        features = _features(table, label, answers)
        asked = (*first, *questions.about_columns(table, features, label))
        doubts = tuple(filter(is_open, doubts_about(table, label, features)))
        upload = replace(upload, questions=asked, doubts=doubts[:MOST_DOUBTS])

        table = table.with_label(label)
        negative, positive = _classes(table, label, answers)
        asked += questions.about_classes(table, label, negative, positive)
        upload = replace(upload, questions=asked, label_style="pm" if negative == "-1" else "01")
        points, incomplete = classes.to_points(table, features, label, negative, positive)
    except ValueError as reason:
        return NotLoaded(str(reason), upload if upload.questions else None)
    line = summary(table, points, label, (negative, positive), incomplete)
    return Loaded(points, replace(upload, summary=line))


def _features(table: Table, label: str, answers: Mapping[str, Any]) -> Sequence[str]:
    if "features" not in answers:
        return likely_features(table, label)
    offered = questions.about_columns(table, (), None)
    chosen = questions.validated(offered, "features", answers["features"])
    return [name for name in chosen if name != label]


def _classes(table: Table, label: str, answers: Mapping[str, Any]) -> tuple[str, str]:
    negative, positive = classes.suggest_classes(table, label)
    offered = questions.about_classes(table, label, negative, positive)
    return (
        questions.validated(offered, "negative", answers.get("negative", negative)),
        questions.validated(offered, "positive", answers.get("positive", positive)),
    )


def _answers_in(upload: Upload) -> dict[str, Any]:
    return {asked.name: asked.answer for asked in upload.questions}


def _table(upload: Upload) -> Table:
    return _parsed(upload.content, upload.name, _answers_in(upload).get("encoding", ""))


def _features_for_label(upload: Upload, label: str) -> list[str]:
    """The likely features for a new label, with those that the visitor added or took away."""
    table, old = _table(upload), _answers_in(upload)
    features = set(likely_features(table, label))
    if "features" in old:
        chosen, guessed = set(old["features"]), set(likely_features(table, old["label"]))
        features = ((features | (chosen - guessed)) - (guessed - chosen) - {label}) or features
    return [name for name in table.columns if name in features]


def _answered_doubts(upload: Upload, question: str, answer: Any) -> set[str]:
    """The buttons of the doubts that are answered, now or earlier.

    An upload keeps only its open doubts, so any other doubt about its table was answered earlier.
    """
    old = _answers_in(upload)
    answered = [doubt for doubt in upload.doubts if doubt.question == question]
    # A doubt's own button answers only that doubt. Any other choice of features answers them all.
    answered = [doubt for doubt in answered if doubt.answer == answer] or answered
    still_open = {doubt.button for doubt in upload.doubts if doubt not in answered}
    with suppress(ValueError, KeyError):  # a refused file may have no table or label yet
        table, label = _table(upload), old["label"]
        doubts = doubts_about(table, label, likely_features(table, label))
        return {doubt.button for doubt in doubts} - still_open
    return set()
