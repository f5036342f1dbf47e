"""Presenting, keys, links, hand-outs and access for everyone."""

import re

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests import harness

FRAMES = [
    "/",
    "/?v=2&data=iris-overlap&start=random",
    "/iris",
    "/iris?v=2&features=sepal_length,sepal_width,petal_length,petal_width",
    "/points?v=2#points=3_3_1~4_3_1~1_1_0~3_3_0",
    "/xor",
    "/xor?v=2&view=why",
    "/xor?v=2&view=layer",
    "/proof",
    "/experiments?experiment=4",
    "/experiments?v=2&kept=run&eta=3",
    "/experiments?v=2&experiment=fan",
    "/neuron",
]
SMALLEST_TEXT = """stage => Math.min(...[...stage.querySelectorAll("*")]
    .filter((e) => e.checkVisibility() && [...e.childNodes].some((n) => n.data?.trim()))
    .map((e) => parseFloat(getComputedStyle(e).fontSize)
        * (e.closest(".diagram") && e.getScreenCTM?.().a || 1)))"""


@pytest.mark.parametrize("address", FRAMES)
def test_everything_fits_on_the_page_and_on_a_projector(visit, address):
    tab = visit(address, reduced_motion="reduce")
    for key in ("Home", "PageDown", "End"):
        assert tab.keys(key).overflow() == []
    tab.page.evaluate("document.documentElement.requestFullscreen = undefined")  # allows resizing
    tab.keys("f")
    expect(tab.page.get_by_test_id("stSidebar")).to_be_hidden()
    for width, height in ((1024, 768), (1920, 1080), (1280, 720)):
        tab.page.set_viewport_size({"width": width, "height": height})
        assert tab.stage.bounding_box() == {"x": 0, "y": 0, "width": width, "height": height}
        for key in ("Home", "PageDown", "End"):
            assert (width, key, tab.keys(key).overflow()) == (width, key, [])
        assert tab.stage.evaluate(SMALLEST_TEXT) >= 20


@pytest.mark.parametrize("address", FRAMES[2:])
def test_a_phone_needs_no_sideways_scrolling(visit, address):
    tab = visit(address).keys("PageDown").settle()
    tab.page.set_viewport_size({"width": 375, "height": 700})
    assert tab.settle().stage.evaluate("e => e.scrollWidth <= e.clientWidth + 1")


def test_the_home_page_does_not_scroll(visit):
    main = visit("/").page.get_by_test_id("stMain")
    assert main.evaluate("e => e.scrollHeight <= e.clientHeight")


def test_the_clicker_works_after_the_mouse_but_leaves_typing_alone(visit):
    tab = (
        visit("/?v=2&data=clouds&margin=0.1").keys("PageDown", "ArrowRight", "PageUp").shows(step=1)
    )
    slider = tab.page.get_by_role("slider", name="Margin")
    slider.click()
    margin = tab.query()["margin"]
    assert tab.keys("Home", "PageDown").shows(step=1).query()["margin"] == margin
    tab.menu("Data").click()
    tab.keys("Escape").choose("Data", "Twenty points").keys("ArrowRight", "PageDown").shows(step=2)
    tab.field("Learning rate η").click()
    tab.keys("End", "ArrowLeft", "2").shows(step=2)
    expect(tab.field("Learning rate η")).to_have_value("21")
    tab.keys("Enter").settle().keys("PageDown").shows(step=1)
    tab.choose("Data", "Two clouds").keys("Tab")
    slider.focus()
    tab.keys("ArrowRight")
    assert tab.shows(step=0).query()["margin"] != margin


def test_the_keyboard_alone_can_pick_drag_and_list_the_keys(visit):
    tab = visit("/").keys("Tab")
    tab.part("w-handle").focus()
    tab.keys("ArrowUp").shows(step=0)
    expect(tab.field("w₂")).to_have_value("2.2")
    tab.settle().part("plane").focus()
    assert tab.keys("n", "n", "Enter").shows(step=1).query()["picks"] == "2"
    tab.keys("?")
    expect(tab.page.get_by_role("dialog")).to_contain_text("Play or pause")


def test_in_your_turn_the_clicker_just_reveals(visit):
    tab = visit("/").keys("p", "PageDown").shows(step=0)
    expect(tab.story).to_contain_text("Which way will w turn?")
    expect(tab.part("step")).to_be_hidden()
    assert tab.centre("chosen") == pytest.approx(tab.pixel(2, 1), abs=1)
    expect(visit(tab.settle().page.url).story).to_contain_text("Which way will w turn?")
    expect(tab.keys("PageDown").shows(step=1).story).to_contain_text("w turns toward x")


def test_li_hangs_second_sequence_can_be_clicked_through(visit):
    tab = visit("/?v=2&data=li-hang", reduced_motion="reduce")
    for step, row in enumerate([0, 2, 2, 2, 1, 2, 2, 2, 0, 2, 2], start=1):
        tab.click_at(*[(3, 3), (4, 3), (1, 1)][row]).shows(step=step)
    expect(tab.story).to_contain_text(re.compile(r"= \(2, 1\).*= −5"))
    assert visit(tab.settle().page.url).shows(steps=11).story.inner_text() == tab.story.inner_text()


def test_a_damaged_link_says_what_was_ignored(visit):
    tab = visit("/?v=1&eta=![](x)&data=and&size=99999999&step=500&picks=3").shows(step=11)
    for part in ("eta=![](x)", "size=99999999", "step 500", "not misclassified"):
        expect(tab.notices.filter(has_text=part)).to_be_visible()


def test_the_hand_outs(visit, tmp_path):
    names = '&columns=["</script><b>x","{w}"]'
    tab = visit(f"/points?v=2&ties=mistake&step=1#points=3_3_1~4_3_1~1_1_0{names}").click_text(
        "Hand it out"
    )
    key = tab.download("Answer key (CSV)", tmp_path).read_text().splitlines()
    assert key[-1].endswith(",2,2,-2,1,1,-3")

    offline = visit(tab.download("Offline player (HTML)", tmp_path).as_uri(), offline=True)
    offline.shows(step=1, steps=7).keys("PageUp").shows(step=0).keys("PageDown", "f")
    assert offline.part("story").text_content() == tab.part("story").text_content()
    expect(offline.part("plane")).to_contain_text("</script><b>x")
    assert offline.stage.bounding_box()["height"] == 720

    for source in (tab, offline):
        source.page.mouse.move(300, 300)  # which brings the controls back
        image = Image.open(source.click_text("Options").download("Save image", tmp_path))
        colours = {colour[:3] for _, colour in image.getcolors(2**24)}
        assert {(0, 104, 165), (191, 79, 0), (113, 39, 181)} <= colours  # both classes, and ηx
    tab.press("Show the answer key")
    rows = tab.page.get_by_role("dialog").get_by_role("row")
    expect(rows).to_have_count(len(key))
    assert rows.last.get_by_role("cell").all_inner_texts() == key[-1].split(",")


def test_behind_a_path_prefix(visit):
    with harness.serve(prefix="/course/ml") as server:
        tab = visit(f"{server.url}/course/ml/iris?step=3").shows(step=3)
        tab.page.get_by_role("link", name="Learn").click()
        tab.shows(points=20).keys("End").settle().reload().shows(step=8)
        tab.page.goto("about:blank")
