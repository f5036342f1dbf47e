import re

import pytest
from playwright.sync_api import expect

from perceptron import check
from perceptron.slips import SLIPS
from tests.browser.driver import degrees
from tests.ui.helpers import Visitor


def answer(tab, *numbers):
    for name, number in zip(("w₁", "w₂", "b"), numbers, strict=False):
        tab.stage.get_by_label(f"New {name}").fill(str(number))
    return tab.keys("Enter").settle()


def test_typed_answers_get_the_cause_that_check_gives_even_with_no_python(play):
    link = "/?v=2&predict=1&beat=1"
    tab, points = play(link), Visitor(link).points
    causes = set()
    for typed in [(-5, 1, -1), (1, 4, 2), (-2, 2.5, 1), (-1, 3, 0), (-1, 3, 7), (0.5, -2, 1)]:
        verdict = check(points.X, points.y, [typed], w0=(-3, 2))
        words = next(slip.words for slip in SLIPS.values() if slip.words in verdict.message)
        expect(answer(tab, *typed).shows(step=1).part("reply")).to_contain_text(words)
        assert degrees(tab.arrow("ghost"), typed[:2]) < 0.5
        assert degrees(tab.arrow("w"), (-1, 3)) < 0.5
        causes.add(verdict.cause)
        tab.keys("PageUp")
    assert causes == {"sign", "step", "bias", "unknown"}
    answer(tab, "−1", "three", 1).shows(step=0)
    expect(answer(tab, "−1", "6/2", "1,0").part("reply")).to_have_text("Right.")
    expect(tab.part("ghost")).to_be_hidden()


def test_an_answer_from_the_rounded_numbers_on_screen_is_right(play):
    tab = play("/iris?v=2&predict=1&beat=1")
    shown = re.search(r"w ≈ \((.*), (.*)\)", tab.story.inner_text().replace("−", "-"))
    answer(tab, float(shown[1]) - 0.51, round(float(shown[2]) - 0.14, 4), -0.1)
    expect(tab.part("reply")).to_have_text("Right.")


def test_a_step_smaller_than_the_rounding_is_still_judged(play):
    tab = play("/?v=2&predict=1&beat=1&bias=0&eta=0.0001&start=typed&w=-3.1234567,2")
    expect(tab.press("Away from x").part("reply")).to_contain_text("wrong sign")
    for typed, reply in [
        ((-3.1228, 2.0001), "Right."),  # from the −3.123 on screen
        ((-3.1232567, 2.0001), "Right."),
        ((-3.1232, 1.9999), "wrong sign"),
        ((-3.123, 2), "did not move"),
    ]:
        expect(answer(tab.keys("PageUp"), *typed).part("reply")).to_contain_text(reply)


def test_where_only_b_moves_the_cause_is_still_that_of_check(play):
    for link, typed in [("&data=and", (0, 0, 1)), ("&data=and", (2, 3, -1)), ("", (-3, 2, 1))]:
        link = f"/?v=2&predict=1&beat=1{link}"
        run = Visitor(link).run
        verdict = check(run.points.X, run.points.y, [typed], **vars(run.training))
        words = answer(play(link), *typed).part("reply").inner_text().splitlines()[0]
        assert words.removeprefix("Not so. ") in verdict.message


@pytest.mark.parametrize(
    "link",
    [
        "/?v=2&data=threshold",
        "/iris?v=2&features=sepal_length",
        "/xor?v=2&view=feature",
        "/xor?v=2&view=layer",
        "/proof?v=2",
        "/experiments?v=2",
        "/experiments?v=2&experiment=order",
    ],
)
@pytest.mark.parametrize("size", [(1280, 720), (800, 450)])
def test_every_run_asks_and_one_way_is_right(play, link, size):
    tab, replies = play(f"{link}&predict=1&step=2&beat=1", size), []
    for way in ("Toward x", "Away from x"):
        assert tab.overflow() == []
        replies.append(tab.press(way).shows(step=3).part("reply").inner_text()[:6])
        assert tab.overflow() == []
        tab.keys("PageUp")
    assert sorted(replies) == ["Not so", "Right."]


def test_an_edit_or_a_pick_gives_nothing_away(visit):
    tab = visit("/points?v=2#points=1_1_1~2_3_1~-1_-2_0~3_-1_0~-2_2_1").keys("p")
    tab.click_at(1, -1).settle().shows(points=6, frame="ask", step=0)
    tab = visit("/?v=2&data=li-hang&predict=1&step=4&beat=1")
    tab.click_at(4, 3).settle().shows(frame="ask", step=4)
    expect(tab.story).to_contain_text("Row 1:")
    expect(answer(tab, 4, 3, -1).part("reply")).to_have_text("Right.")


def test_an_exercise_asks_at_once_and_its_sheets_print_a_page_a_student(visit):
    tab = visit("/").choose("Data", "Exercise").shows(frame="ask")
    tab.stage.get_by_label("New w₁").fill("4")
    tab.click_text("Hand it out").type("Students", 3).click_text("Keys list every visit")
    expect(tab.stage.get_by_label("New w₁")).to_have_value("4")
    sheets = tab.saved("Sheets for a class (HTML)")
    expect(tab.press("Next update").shows(step=1).part("reply")).to_be_hidden()
    assert "predict" not in tab.keys("p").settle().reload().query()
    tab.type("Exercise number", 2).shows(frame="ask", step=0)

    tab.page.set_content(sheets)
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type /Page\b", tab.page.pdf(format=paper))) == 3
