"""Exercises, their sheets and keys, and other courses' conventions in the app."""

import csv
import io

import numpy as np
import pytest
from bs4 import BeautifulSoup
from scipy.optimize import linprog

from perceptron import datasets
from perceptron_ui.export.answer_key import answer_key_csv
from perceptron_ui.export.hand_out import hand_out
from perceptron_ui.model import events
from perceptron_ui.model.position import FIRST_QUESTION, Position
from perceptron_ui.scenes.wire.payload import to_json
from tests.oracle import by_hand
from tests.ui.helpers import Visitor, without_terms


def sections(visitor, what):
    # This parser, unlike a browser, needs each cell closed.
    text = hand_out(visitor.view, what).replace("<t", "</td></th><t").replace("<tr>", "</tr><tr>")
    return BeautifulSoup(text, "html.parser").find_all("section")


def numbers(table):
    cells = [[cell.text.replace("−", "-") for cell in row("td")] for row in table("tr")[1:]]
    return [[cell if cell.isalpha() or not cell else float(cell) for cell in row] for row in cells]


def test_an_exercise_opens_in_your_turn_and_a_link_with_a_frame_keeps_it():
    visitor = Visitor().choose(data="exercise")
    assert (visitor.view.place.position, visitor.view.place.asks) == (FIRST_QUESTION, True)
    assert visitor.choose(draw=7).points.X.tolist() == datasets.exercise(7).X.tolist()
    visitor.do(events.Stepped("learn", visitor.view.place.cue, Position(step=2)))
    assert visitor.choose(students=3, visits=True).view.place.position == Position(step=2)
    assert Visitor("/?v=2&data=exercise&draw=7").view.place.position == FIRST_QUESTION
    assert Visitor(visitor.link).view.place.position == Position(step=2)


@pytest.mark.parametrize("link", ["", "&eta=0.5&labels=pm&ties=mistake&w=0,0"])
def test_each_student_has_a_sheet_whose_own_numbers_lead_to_its_key(link):
    visitor = Visitor(f"/?v=2&data=exercise&draw=5{link}")
    sheets, keys = sections(visitor, "sheets"), sections(visitor, "sheets-key")
    assert len({sheet.table.text for sheet in sheets}) == len(keys) == 60
    options = {"eta": 0.5, "ties": "mistake"} if link else {"w0": [1, -1]}
    assert ("w = (0, 0), b = 0, with η = 0.5" if link else "w = (1, −1)") in sheets[0].text
    for seed, (sheet, key) in enumerate(zip(sheets, keys, strict=True), start=5):
        assert sheet.h1.text == key.h2.text.split(":")[0] == f"Exercise {seed}"
        given, empty = map(numbers, sheet("table"))
        assert empty == [[""] * 9] * 10
        X, y = [row[1:3] for row in given], [int(row[3] > 0) for row in given]
        rows, states, _, _ = by_hand(X, y, max_epochs=20, stop=False, **options)
        worked = [[row, *w, b] for row, (w, b) in zip(rows, states[1:], strict=True)]
        assert [[line[0], *line[6:]] for line in numbers(key.table)] == worked[:10]


def test_every_visit_of_an_exercise_fits_its_sheet():
    visitor = Visitor("/?v=2&data=exercise&visits=1&students=500")
    assert "full" not in hand_out(visitor.view, "sheets-key")
    assert "outside 1 to 500" in visitor.choose(students=501).notices
    assert hand_out(visitor.choose(order="shuffled").view, "sheets") == ""


@pytest.mark.parametrize("order", ["cyclic", "restart", "shuffled", "reshuffled"])
def test_a_key_can_list_every_visit(order):
    run = Visitor(f"/?v=2&data=and&eta=0.1&order={order}").run
    lines = list(csv.DictReader(io.StringIO(answer_key_csv([run], every_visit=True))))
    orders, w, due = run.trace.schedule.visiting_orders(4), np.zeros(3, dtype=int), []
    for line in lines:
        due = due or next(orders).tolist()
        row = due.pop(0)
        x, y = np.array([row // 2, row % 2, 1]), int(row == 3)
        assert (int(line["row"]), float(line["z"])) == (row, w @ x / 10)
        assert (int(line["prediction"]), bool(line["update"])) == (w @ x >= 0, (w @ x >= 0) != y)
        w += (y - int(w @ x >= 0)) * x
        assert [float(line[f"{name}_after"]) for name in ("w1", "w2", "b")] == (w / 10).tolist()
        due = [] if order == "restart" and line["update"] else due
    assert [line["update"] for line in lines[-4:]] == [""] * 4


def test_a_fixed_threshold_in_settings_and_links():
    visitor = Visitor("/?v=2&data=or").choose(bias=False, ties="negative", eta=0.1, start="typed")
    visitor.choose(w_0=0.2, w_1=0.2, b=-0.5)
    for each in (visitor, Visitor(visitor.link), Visitor("/?v=2&data=threshold")):
        assert (each.run.trace.updates, each.notices) == (8, "")
        assert each.run.trace.states[-1].tolist() == [0.6, 0.6, -0.5]
    assert [without_terms(line.html) for line in visitor.view.scene.rule][1::2] == [
        "z = w·x + b",
        "w ← w + η(y − ŷ)x",
    ]
    assert not Visitor("/?v=1&data=or&bias=0&start=typed&b=-0.5").run.trace.biases.any()


@pytest.mark.parametrize("page", ["", "proof", "experiments"])
@pytest.mark.parametrize("data", ["and", "or", "nand", "xor", "starter"])
@pytest.mark.parametrize("b", [-0.5, 1.5])
def test_verdicts_stay_true_with_a_fixed_threshold(page, data, b):
    visitor = Visitor(f"/{page}?v=2&data={data}&bias=0&w=0,0&b={b}")
    run, words = visitor.run, to_json(visitor.view.scene)
    signed = run.trace.problem.signed
    can_work = linprog([0, 0], -signed[:, :2], b * signed[:, 2] - 1e-6, bounds=(None, None)).success
    assert run.is_impossible == (not can_work)
    assert visitor.view.scene.figure.kind != "proof"
    for untrue in ("would get there", "cap came first", "through the origin", "wedge"):
        assert untrue not in words
    assert run.trace.outcome != "cycle" or "on its way" not in words
