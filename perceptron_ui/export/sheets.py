"""Exercises on paper: a page for each student, and a separate key."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from perceptron_ui import assets
from perceptron_ui.export.answer_key import answer_key
from perceptron_ui.export.marks import marks
from perceptron_ui.model.presets import exercise
from perceptron_ui.model.runs import Run, run_of
from perceptron_ui.model.settings import MOST_SEED
from perceptron_ui.model.setup import Setup
from perceptron_ui.model.text import counted, number
from perceptron_ui.scenes.words.rule import rule_lines

# The lines of a table, by whether it lists every visit. Under its own settings, any exercise fits.
LINES = {False: 10, True: 24}
REACH = 7  # of the grid

_PAGE = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<link rel="icon" href="data:,">
<style>{style}</style>
{body}
</html>
"""
_ORDERS = {
    "cyclic": "Visit the rows from the top, over and over.",
    "restart": "Visit the rows from the top, and go back to row 0 after each update.",
}


def sheets_html(setup: Setup) -> str:
    every_visit = setup.settings.visits
    return _page("Exercises", (_sheet(seed, run, every_visit) for seed, run in _runs(setup)))


def key_html(setup: Setup) -> str:
    runs, every_visit = _runs(setup), setup.settings.visits
    heading = f"<h1>Key</h1>{_conventions(runs[0][1])}"
    return _page("Key", [heading, *(_answers(seed, run, every_visit) for seed, run in runs)])


def _runs(setup: Setup) -> list[tuple[int, Run]]:
    """From the exercise on show onward, each under the page's own settings."""
    settings = setup.settings
    settings = replace(settings, runs=(replace(settings.runs[0], picks=()),), epochs=LINES[True])
    seeds = [(settings.draw + student) % (MOST_SEED + 1) for student in range(settings.students)]
    runs = [run_of(settings, exercise(seed)) for seed in seeds]
    # By hand, nobody stops at a cycle.
    runs = [replace(run, trace=run.trace.repeated_until(settings.epochs)) for run in runs]
    return list(zip(seeds, runs, strict=True))


def _page(title: str, parts: Iterable[str]) -> str:
    return _PAGE.format(title=title, style=assets.text("styles/sheets.css"), body="\n".join(parts))


def _sheet(seed: int, run: Run, every_visit: bool) -> str:
    points = [
        (row, *map(number, x), run.class_symbols[y])
        for row, (x, y) in enumerate(zip(run.points.X, run.points.y, strict=True))
    ]
    empty = [[""] * len(_heading(run))] * LINES[every_visit]
    return (
        f'<section class="sheet" style="--lines:{len(empty)}">'
        f"<header><h1>Exercise {seed}</h1><p>Name:</p></header>"
        f'<div class="given"><div>{_table(("Row", "x₁", "x₂", "y"), points)}{_conventions(run)}'
        f"</div>{_grid(run)}</div>"
        f"<p>Fill in one line for each {'point that you visit' if every_visit else 'update'}. "
        "Stop after a whole pass with no mistake, or when the table is full. "
        "Then draw the final line.</p>"
        f"{_table(_heading(run), empty)}</section>"
    )


def _answers(seed: int, run: Run, every_visit: bool) -> str:
    key = answer_key([run], every_visit)
    columns = [
        *([number(value, 9) for value in key[name]] for name in ("row", "x1", "x2")),
        [run.class_symbols[label] for label in run.points.y[key["row"]]],
        [number(z, 9) for z in key["z"]],
        ["yes" if update else "no" for update in key["update"]],
        *([number(value, 9) for value in key[f"{name}_after"]] for name in ("w1", "w2", "b")),
    ]
    lines = list(zip(*columns[: len(_heading(run))], strict=True))[: LINES[every_visit]]
    is_whole = run.trace.outcome == "converged" and len(lines) == len(key["row"])
    end = counted(run.trace.updates, "update") if is_whole else "the table is full"
    table = _table(_heading(run), lines)
    return f'<section class="answers"><h2>Exercise {seed}: {end}</h2>{table}</section>'


def _heading(run: Run) -> list[str]:
    return ["Row", "x₁", "x₂", "y", "z", "Wrong?", "New w₁", "New w₂", *["New b"] * run.has_b]


def _conventions(run: Run) -> str:
    training = run.training
    w = ", ".join(number(weight, 15) for weight in training.w0)
    b = f", b = {number(training.b0, 15)}{' (fixed)' * run.has_threshold}" * run.has_b
    rule = "".join(f"<li>{line.html}</li>" for line in rule_lines(run))
    return (
        f"<p>Start from w = ({w}){b}, with η = {number(training.eta, 15)}. "
        f"{_ORDERS[training.order]}</p><ol>{rule}</ol>"
    )


def _table(heading: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    body = "".join("<tr>" + "".join(f"<td>{cell}" for cell in row) for row in rows)
    return f"<table><tr>{''.join(f'<th>{name}' for name in heading)}{body}</table>"


def _grid(run: Run) -> str:
    """In the points' own units, but for y, which runs downward."""
    steps = range(-REACH, REACH + 1)
    lines = "".join(f"M{at} -{REACH}V{REACH}M-{REACH} {at}H{REACH}" for at in steps)
    ticks = "".join(
        f'<text x="{at}" y="{REACH + 0.7}">{number(at)}</text>'
        f'<text x="-{REACH + 0.55}" y="{0.17 - at:g}">{number(at)}</text>'
        for at in steps[1::2]
    )
    points = marks(run.points.X * (1, -1), run.points.y, 0.2, ("#000", "#000"))
    box = f"-{REACH + 1} -{REACH + 1} {2 * REACH + 2} {2 * REACH + 2}"
    negative, positive = run.class_symbols
    return (
        f'<figure><svg viewBox="{box}" role="img" aria-label="The points">'
        f'<path d="{lines}"/><path class="axes" d="M0 -{REACH}V{REACH}M-{REACH} 0H{REACH}"/>'
        f'<text x="{REACH + 0.5}" y=".17">x₁</text><text y="-{REACH + 0.3}">x₂</text>'
        f"{ticks}{points}</svg>"
        f"<figcaption>● class {positive} &emsp; □ class {negative}</figcaption></figure>"
    )
