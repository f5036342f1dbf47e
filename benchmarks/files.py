"""The server's work for a file: read it, train, build the scene, and export it."""

import io

import pandas as pd
from perceptron_ui.scenes.scene import Pane, Scene
from perceptron_ui.visit import Session, Visit
from perceptron_ui.workspace import Workspace

from benchmarks.timing import milliseconds, row, table
from perceptron import datasets
from perceptron_ui import export
from perceptron_ui.files import classes, read_table, suggest_columns
from perceptron_ui.model.points import Points
from perceptron_ui.model.runs import run_of
from perceptron_ui.scenes.survey import survey


def saved(rows: int, features: int, form: str) -> bytes:
    X, y = datasets.separable(rows, noise=0.05, dimension=features, seed=len(form))
    frame = pd.DataFrame(X.round(3)).add_prefix("x").assign(label=y)
    if form == "xlsx":
        frame.to_excel(book := io.BytesIO(), index=False)
        return book.getvalue()
    european = form == "decimal commas"
    return frame.to_csv(index=False, sep=",;"[european], decimal=".,"[european]).encode()


def measure(data: bytes) -> list[float]:
    visit = Visit("points", Session(Workspace(Points.none())))

    def read() -> None:
        frame = read_table(data, "file")
        features, label = suggest_columns(frame)
        visit.workspace.load(classes.to_points(frame, features, label, "0", "1")[0])

    def scene() -> Scene:
        return Scene("", "", [Pane(run_of(visit, visit.workspace.points))])

    steps = (
        read,
        lambda: scene().to_json(),
        lambda: export.standalone_html(scene()),
        lambda: export.answer_key_csv([scene().panes[0].run]),
        lambda: survey(scene().panes[0].run, on_progress=lambda _: None),
    )
    return [milliseconds(step) for step in steps]


def main() -> None:
    stages = "Read", "Train and scene", "HTML", "Answer key", "Many runs"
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
