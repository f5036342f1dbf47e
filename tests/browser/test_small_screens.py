"""Phones, and a frame of 800 × 450 on a course's page."""

import numpy as np
import pytest
from playwright.sync_api import expect

from perceptron_ui.model.pages import LESSON, PAGES
from tests.ui.test_lesson import BEATS

PHONE = {"has_touch": True, "is_mobile": True, "reduced_motion": "reduce"}
POSITION = (800, 450)


def swipe(tab, start, by):
    session = tab.page.context.new_cdp_session(tab.page)
    for i, (x, y) in enumerate(np.linspace(start, np.add(start, by), 8)):
        kind = "touchMove" if i else "touchStart"
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
        tab.page.wait_for_timeout(30)
    session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    tab.settle()


def boxes(tab, *parts):
    return [tab.stage.locator(part).first.bounding_box() for part in parts]


def assert_fits(tab, side_by_side=True):
    assert tab.overflow() == []
    picture, words, legend = boxes(tab, ".left", ".panel", ".legend")
    assert min(picture["width"], picture["height"]) > 200
    if side_by_side:
        assert picture["x"] + picture["width"] <= words["x"]
    assert words["y"] + words["height"] <= legend["y"]


def test_a_swipe_scrolls_and_only_a_point_is_dragged(visit):
    tab = visit("/points?v=2#points=2_-2_1~-3_3_0", size=(390, 700), **PHONE)
    top = tab.stage.bounding_box()["y"]
    swipe(tab, tab.pixel(2, -2), tab.pixel(2, 2) - tab.pixel(2, -2))
    swipe(tab, tab.pixel(-2, -2), (120, 0))
    assert tab.stage.bounding_box()["y"] == top
    swipe(tab, tab.pixel(-2, -2), (0, -120))
    assert tab.stage.bounding_box()["y"] < top - 50
    np.testing.assert_allclose(tab.points(), [[2, 2, 1], [-3, 3, 0]], atol=0.2)


def test_a_swipe_scrolls_past_a_view_in_space(visit):
    tab = visit("/iris?v=2&features=sepal_length,sepal_width,petal_length", (390, 700), **PHONE)
    top = tab.stage.bounding_box()["y"]
    swipe(tab, tab.centre("plane"), (0, -120))
    assert tab.stage.bounding_box()["y"] < top - 50


@pytest.mark.parametrize("size", [(390, 780), (780, 360)])
def test_present_on_a_phone_steps_and_has_a_way_out(visit, size):
    tab = visit("/?v=2&step=1", size=size, **PHONE)
    tab.button("Present").tap()
    tab.stage.locator(".primary").tap()
    assert_fits(tab.shows(step=2).settle(), side_by_side=size[0] > size[1])
    tab.page.evaluate("document.documentElement.classList.remove('stirred')")
    expect(tab.stage.locator(".play-bar")).to_have_css("pointer-events", "auto")
    tab.button("Present").tap()
    expect(tab.page.locator("html.presenting")).to_have_count(0)


def test_on_a_phone_the_two_planes_have_room_and_the_chapter_its_name(visit):
    tab = visit("/experiments", size=(390, 780), **PHONE).keys("f").settle()
    assert min(tab.part(role).bounding_box()["height"] for role in ("plane", "weight-space")) > 150
    assert tab.overflow() == []
    chapter = visit("/lesson", size=(390, 780), **PHONE).stage.locator(".chapters [aria-current]")
    assert chapter.evaluate("name => name.scrollWidth <= name.clientWidth")


@pytest.mark.parametrize("query", ["", "&embed=true"])
def test_in_a_small_iframe(visit, server, tmp_path, query):
    page = tmp_path / "course.html"
    source = f"{server.url}/?v=2&step=2{query}"
    page.write_text(f'<iframe src="{source}" width="800" height="450"></iframe>')
    tab = visit(page.as_uri(), frame="iframe")
    tab.until(lambda: tab.stage.bounding_box()["width"] > 740, "the sidebar to close")
    assert_fits(tab.settle())
    main = tab.root.get_by_test_id("stMain")
    assert main.evaluate("main => main.scrollHeight - main.clientHeight") <= 1


def test_a_small_frame_is_not_remembered_for_wide_windows(visit):
    tab = visit("/", size=POSITION)
    expect(tab.sidebar).to_have_attribute("data-collapsed", "true")
    tab.page.set_viewport_size({"width": 1280, "height": 720})
    expect(tab.reload().sidebar).to_have_attribute("data-collapsed", "false")


@pytest.mark.parametrize("name", [name for name in PAGES if name != LESSON])
def test_every_page_fits_a_small_frame_and_presents_there(visit, name):
    tab = visit(f"/{PAGES[name].path}?v=2&step=1", size=POSITION)
    tab.until(lambda: tab.stage.bounding_box()["width"] > 740, "the sidebar to close")
    side_by_side = name != "experiments"  # its two planes take the whole width
    assert_fits(tab.settle(), side_by_side)
    assert_fits(tab.keys("f").settle(), side_by_side)


@pytest.mark.parametrize(
    ("size", "options", "keys"),
    [
        (POSITION, {"reduced_motion": "reduce"}, ""),
        ((390, 780), PHONE, "f"),
        ((780, 360), PHONE, "f"),
    ],
    ids=["in a small frame", "in Present, upright", "in Present, on its side"],
)
def test_every_beat_of_the_lesson_fits(visit, size, options, keys):
    tab, faults = visit("/lesson", size, **options).keys(*keys), []
    tab.until(lambda: tab.stage.bounding_box()["width"] > size[0] - 60, "the sidebar to close")
    for beat in BEATS:
        [picture] = boxes(tab.settle(), ".left")
        is_small = min(picture["width"], picture["height"]) < 120
        faults += [(beat.headline, fault) for fault in tab.overflow() + ["small"] * is_small]
        tab.keys("PageDown")
    assert faults == []


def test_the_saved_player_fits_a_small_frame(visit, tmp_path):
    tab = visit("/?v=2&step=2").click_text("Hand it out")
    offline = visit(tab.download("Offline player (HTML)", tmp_path).as_uri(), size=POSITION)
    assert_fits(offline)
    assert offline.page.evaluate("document.documentElement.scrollHeight") <= POSITION[1]
