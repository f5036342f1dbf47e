"""Placing and uploading points."""

from contextlib import ExitStack

import numpy as np
import pytest
from playwright.sync_api import expect

from perceptron import datasets, train
from tests import harness

THREE = "/points?v=2#points=3_3_1~4_3_1~1_1_0"


def test_a_click_adds_a_point_exactly_there_also_after_a_resize(visit):
    tab = visit("/points").shows(points=0)
    expect(tab.story).to_contain_text("Click to add a point")
    corner = tab.pixel(4, 4)
    tab.click_at(1.5, -2.25).shows(points=1)
    expect(tab.ending).to_contain_text("Add some points of class 0")
    assert tab.pixel(4, 4) == pytest.approx(corner)
    tab.page.set_viewport_size({"width": 1500, "height": 900})
    tab.settle().keys("c").click_at(-3, 4).shows(points=2)
    assert np.array(tab.points()) == pytest.approx(
        np.array([[1.5, -2.25, 1], [-3, 4, 0]]), abs=0.03
    )
    tab.click_text("Snap").click_at(2.2, 2.9).shows(points=3)
    assert tab.points()[2] == [2, 3, 0]


def test_the_view_holds_while_editing_and_keeps_every_point_when_it_narrows(visit):
    tab = visit("/points?v=2&bias=0#points=50_60_1~80_90_0")
    corner = tab.pixel(100, 100)
    assert tab.click_at(110, 70).shows(points=3).pixel(100, 100) == pytest.approx(corner)
    tab.page.set_viewport_size({"width": 1010, "height": 1000})
    plane = tab.settle().part("plane").bounding_box()
    assert tab.pixel(110, 70)[0] < plane["x"] + plane["width"]


def test_twenty_quick_clicks_give_twenty_points_each_undone_alone(visit):
    tab = visit("/points")
    for x, y in [tab.pixel(i % 5 - 2, i // 5 - 2) for i in range(20)]:
        tab.page.mouse.click(x, y)
        tab.page.wait_for_timeout(40)
    tab.shows(points=20).keys("Control+z", "Control+z", "Control+z").shows(points=17)


def test_drag_flip_delete_clear_undo_and_redo(visit):
    tab = visit(THREE).press("End")
    line, start, end = tab.line("boundary"), tab.pixel(1, 1), tab.pixel(-2, 3)
    tab.page.mouse.move(*start)
    tab.page.mouse.down()
    tab.page.mouse.move(*end, steps=8)
    assert tab.settle().line("boundary") != pytest.approx(line)  # before letting go
    tab.page.mouse.up()
    assert tab.points()[2] == pytest.approx([-2, 3, 0], abs=0.03)
    assert tab.press("Flip").points()[2][2] == 1
    tab.click_at(4, 3).keys("Delete").shows(points=2).press("Clear").shows(points=0)
    assert tab.press("Undo", "Undo", "Undo", "Undo").points() == [[3, 3, 1], [4, 3, 1], [1, 1, 0]]
    assert tab.press("Redo").points()[2] == pytest.approx([-2, 3, 0], abs=0.03)


def test_touch_adds_and_drags(visit):
    tab = visit("/points", size=(390, 800), has_touch=True, is_mobile=True)
    tab.page.touchscreen.tap(*tab.pixel(2, 2))
    tab.shows(points=1)
    session = tab.page.context.new_cdp_session(tab.page)
    for kind, spots in (("Start", [(2, 2)]), ("Move", [(1, 0)]), ("Move", [(0, -3)]), ("End", [])):
        touches = [dict(zip("xy", tab.pixel(*spot), strict=True)) for spot in spots]
        session.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": touches})
    assert tab.points()[0] == pytest.approx([0, -3, 1], abs=0.06)


def test_points_survive_settings_other_pages_and_reloads(visit):
    tab = visit(THREE).click_at(-2, -2).type("Learning rate η", 0.5)
    placed = tab.points()
    tab.page.get_by_role("link", name="Why it stops").click()
    tab.shows(points=8).settle().reload().choose("Data", "Your points").shows(points=4)
    tab.page.get_by_role("link", name="Your points").click()
    assert tab.settle().reload().shows(points=4).points() == placed


def test_points_survive_a_restart_of_the_server(visit, relay):
    with ExitStack() as servers:
        relay.target = servers.enter_context(harness.serve()).port
        tab = visit(relay.url + THREE).click_at(-2, -2).shows(points=4).settle()
        with tab.outage(relay):
            servers.close()
            servers.enter_context(harness.serve(port=relay.target))
        assert len(tab.click_at(-3, 2).shows(points=5).points()) == 5
        tab.page.goto("about:blank")


def test_upload_correct_and_download(visit, tmp_path):
    tab = visit(THREE).upload("bad.csv", b"x,y,label\n1,2,a\n3,oops,b\n5,6,a\n")
    expect(tab.notices).to_contain_text("row 3: oops")
    tab.shows(points=3)
    text = "id;<b>tall</b>;=wide;kind\n1;1,5;2;cat\n2;;2;cat\n"
    text += "3;-1;0,5;<i>dog\n4;0;3;owl\n5;-2;1;<i>dog\n"
    tab.upload("pets.csv", text.encode("utf-16")).shows(points=3)
    expect(
        tab.stage.get_by_text("1 row with missing cells and 1 row of other classes")
    ).to_be_in_viewport()
    for name in ("<b>tall</b>", "<i>dog"):
        expect(tab.stage).to_contain_text(name)
    points = tab.choose("Against", "the rest").shows(points=4).points()
    saved = tab.download("Download the points", tmp_path).read_bytes()
    assert b"'=wide" in saved
    assert visit("/points").upload("points.csv", saved).points() == points


def test_four_features_step_through_numbers_and_draw_no_line(visit):
    X, y = datasets.separable(400, margin=0.1, dimension=4)
    lines = (
        " ".join(map(str, x.round(5))) + f"\t{2 * label - 1}" for x, label in zip(X, y, strict=True)
    )
    tab = visit("/points?v=2&ties=negative").upload("hw.dat", "\n".join(lines).encode())
    tab.shows(points=400, steps=train(X.round(5), y, ties="negative").updates)
    expect(tab.part("numbers")).to_be_visible()
    expect(tab.part("boundary")).to_have_count(0)
    tab.press("Undo").shows(points=0).click_at(1, 1).shows(points=1)


def test_a_large_file_is_learnt_whole_and_drawn_in_part(visit):
    X, y = datasets.separable(8000)
    text = "\n".join(f"{a:.3f},{b:.3f},{label}" for (a, b), label in zip(X, y, strict=True))
    tab = visit("/points").upload("large.csv", text.encode()).shows(points=8000)
    expect(tab.stage).to_contain_text("all 8,000 points; drawing 5,000")
    assert tab.overflow() == []
    assert "#left_out=8000_" in tab.click_text("Hand it out").copy_link()
    expect(tab.sidebar.get_by_text("too many to be in it")).to_be_in_viewport(ratio=1)
    tab.reload().shows(points=8000)


def test_a_file_over_the_limit_is_refused_in_words(visit):
    tab = visit(THREE).upload("big.csv", b"1,2,0\n" * 1_950_000)
    expect(tab.notices).to_contain_text("larger than 10 MB")


def test_code_can_be_copied_but_a_table_offers_no_unguarded_download(visit):
    page = visit("/iris").click_text("This run in Python").page
    expect(page.get_by_test_id("stCode").locator("button")).to_have_count(1)
    page = (
        visit("/points").upload("a.csv", b"1,2,0\n2,1,1").click_text("The file as it was read").page
    )
    download = page.locator('[aria-label="Download as CSV"]')
    expect(download).to_have_count(1)
    page.get_by_test_id("stDataFrame").hover()
    expect(download).to_be_hidden()
