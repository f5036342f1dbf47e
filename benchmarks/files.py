"""The server's work for a file: read it, train, build the scene, and export it."""

import io
from functools import partial

import pandas as pd

from benchmarks.timing import milliseconds, row, table
from perceptron import datasets
from perceptron_ui.export.answer_key import answer_key_csv
from perceptron_ui.export.hand_out import hand_out
from perceptron_ui.export.player import player_html
from perceptron_ui.files import loading
from perceptron_ui.model.apply import apply
from perceptron_ui.model.events import Opened
from perceptron_ui.model.state import State
from perceptron_ui.scenes.pages.experiments.survey import survey
from perceptron_ui.scenes.view import View, view
from perceptron_ui.scenes.wire.payload import to_json


def saved(rows: int, features: int, form: str) -> bytes:
    X, y = datasets.separable(rows, noise=0.05, dimension=features, seed=len(form))
    frame = pd.DataFrame(X.round(3)).add_prefix("x").assign(label=y)
    if form == "xlsx":
        frame.to_excel(book := io.BytesIO(), index=False)
        return book.getvalue()
    european = form == "decimal commas"
    return frame.to_csv(index=False, sep=",;"[european], decimal=".,"[european]).encode()


def measure(data: bytes) -> list[float]:
    state = State()

    def read() -> None:
        nonlocal state
        state = apply(state, loading.load("file", data))

    def shown() -> View:
        return view(state, "points")

    steps = (
        read,
        lambda: to_json(shown().scene),
        lambda: player_html(shown().scene, shown().place),
        lambda: answer_key_csv(shown().runs),
        lambda: survey(shown().runs[0], on_progress=lambda _: None),
    )
    return [milliseconds(step) for step in steps]


def sheets() -> None:
    table("Exercises that list every visit, in ms", "Students", "Sheets", "Key")
    for students in (60, 500):
        query = f"v=2&data=exercise&visits=1&students={students}&draw=2027"
        shown = view(apply(State(), Opened("learn", query)), "learn")
        row(
            students,
            *(milliseconds(partial(hand_out, shown, what)) for what in ("sheets", "sheets-key")),
        )


def main() -> None:
    sheets()
    stages = "Read", "Train and scene", "HTML", "Answer key", "Chart"
    table("Noisy files, which run to the cap, in ms", "File", "MB", *stages)
    for rows, features, form in (
        (1_000, 2, "CSV"),
        (10_000, 2, "CSV"),
        (100_000, 2, "CSV"),
        (100_000, 2, "decimal commas"),
        (100_000, 2, "xlsx"),
        (100_000, 14, "decimal commas"),
        (7_500, 199, "CSV"),
    ):
        data = saved(rows, features, form)
        row(f"{rows:,} × {features}, {form}", len(data) / 2**20, *measure(data))
