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
from perceptron_ui.model.text import number
from perceptron_ui.scenes.words import sheets as words
from perceptron_ui.scenes.words.notation import USUAL_NOTATION, Notation, as_html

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


def sheets_html(setup: Setup, notation: Notation = USUAL_NOTATION) -> str:
    every_visit = setup.settings.visits
    return _page(
        words.TITLE, (_sheet(seed, run, every_visit) for seed, run in _runs(setup)), notation
    )


def key_html(setup: Setup, notation: Notation = USUAL_NOTATION) -> str:
    runs, every_visit = _runs(setup), setup.settings.visits
    heading = f"<h1>{words.KEY_TITLE}</h1>{words.conventions(runs[0][1])}"
    return _page(
        words.KEY_TITLE,
        [heading, *(_answers(seed, run, every_visit) for seed, run in runs)],
        notation,
    )


def _runs(setup: Setup) -> list[tuple[int, Run]]:
    """A run for each student, numbered from the exercise on show, with the page's settings."""
    settings = setup.settings
    settings = replace(settings, runs=(replace(settings.runs[0], picks=()),), epochs=LINES[True])
    seeds = [(settings.draw + student) % (MOST_SEED + 1) for student in range(settings.students)]
    runs = [run_of(settings, exercise(seed)) for seed in seeds]
    # A student will not notice a cycle, so the key goes on past it.
    runs = [replace(run, trace=run.trace.repeated_until(settings.epochs)) for run in runs]
    return list(zip(seeds, runs, strict=True))


def _page(title: str, parts: Iterable[str], notation: Notation) -> str:
    body = "\n".join(as_html(part, notation) for part in parts)
    return _PAGE.format(title=title, style=assets.text("styles/sheets.css"), body=body)


def _sheet(seed: int, run: Run, every_visit: bool) -> str:
    points = [
        (row, *map(number, x), run.class_symbols[y])
        for row, (x, y) in enumerate(zip(run.points.X, run.points.y, strict=True))
    ]
    empty = [[""] * len(words.heading(run))] * LINES[every_visit]
    return (
        f'<section class="sheet" style="--lines:{len(empty)}">'
        f"<header><h1>{words.exercise_title(seed)}</h1><p>{words.NAME}</p></header>"
        f'<div class="given"><div>{_table(words.POINT_COLUMNS, points)}{words.conventions(run)}'
        f"</div>{_grid(run)}</div>"
        f"<p>{words.instructions(every_visit)}</p>"
        f"{_table(words.heading(run), empty)}</section>"
    )


def _answers(seed: int, run: Run, every_visit: bool) -> str:
    key = answer_key([run], every_visit)
    columns = [
        *([number(value, 9) for value in key[name]] for name in ("row", "x1", "x2")),
        [run.class_symbols[label] for label in run.points.y[key["row"]]],
        [number(z, 9) for z in key["z"]],
        [words.yes_or_no(bool(update)) for update in key["update"]],
        *([number(value, 9) for value in key[f"{name}_after"]] for name in ("w1", "w2", "b")),
    ]
    lines = list(zip(*columns[: len(words.heading(run))], strict=True))[: LINES[every_visit]]
    is_whole = run.trace.outcome == "converged" and len(lines) == len(key["row"])
    title = words.answers_title(seed, run, is_whole)
    table = _table(words.heading(run), lines)
    return f'<section class="answers"><h2>{title}</h2>{table}</section>'


def _table(heading: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    body = "".join("<tr>" + "".join(f"<td>{cell}" for cell in row) for row in rows)
    return f"<table><tr>{''.join(f'<th>{name}' for name in heading)}{body}</table>"


def _grid(run: Run) -> str:
    """The points on squared paper. SVG's y axis runs downward, so x₂ is negated."""
    steps = range(-REACH, REACH + 1)
    lines = "".join(f"M{at} -{REACH}V{REACH}M-{REACH} {at}H{REACH}" for at in steps)
    ticks = "".join(
        f'<text x="{at}" y="{REACH + 0.7}">{number(at)}</text>'
        f'<text x="-{REACH + 0.55}" y="{0.17 - at:g}">{number(at)}</text>'
        for at in steps[1::2]
    )
    points = marks(run.points.X * (1, -1), run.points.y, 0.2, ("#000", "#000"))
    box = f"-{REACH + 1} -{REACH + 1} {2 * REACH + 2} {2 * REACH + 2}"
    return (
        f'<figure><svg viewBox="{box}" role="img" aria-label="{words.PLOT_NAME}">'
        f'<path d="{lines}"/><path class="axes" d="M0 -{REACH}V{REACH}M-{REACH} 0H{REACH}"/>'
        f'<text x="{REACH + 0.5}" y=".17">x₁</text><text y="-{REACH + 0.3}">x₂</text>'
        f"{ticks}{points}</svg>"
        f"<figcaption>{words.legend(run)}</figcaption></figure>"
    )
