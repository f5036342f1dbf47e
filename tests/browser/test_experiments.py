"""The plane of weights, worked by mouse, keys and touch."""

import re

import numpy as np
import pytest
from playwright.sync_api import expect

from perceptron import datasets, train
from tests.browser.driver import degrees

SQUEEZE = datasets.EXAMPLES["squeeze"]
CHART = "Chart: updates against η, for many starts"
SHADE = """(plane, [x, y]) => {
    const canvas = plane.querySelector("canvas"), box = canvas.getBoundingClientRect();
    const at = [(x - box.x) / box.width * canvas.width, (y - box.y) / box.height * canvas.height];
    return canvas.getContext("2d").getImageData(...at, 1, 1).data[3];
}"""


def shows_run(tab, eta, w0):
    trace = train(SQUEEZE.X, SQUEEZE.y, eta=eta, w0=w0, **SQUEEZE.settings)
    expect(tab.part("count").locator("b")).to_have_text(re.compile(f"^{trace.updates} update"))
    tab.shows(step=trace.updates)
    assert degrees(tab.arrow("w"), trace.weights[-1]) < 0.1


def test_the_plane_of_weights_is_shaded_by_mistakes_and_lights_a_points_line(play):
    tab = play("/experiments")
    probes = np.array([[8, 7.2], [9, 1], [2, -3], [-8, 6], [-5, -4]])
    wrong = (probes @ np.transpose(SQUEEZE.X) * SQUEEZE.y <= 0).sum(axis=1)
    pixels = [tab.pixel(*w, "weight-space").tolist() for w in probes]
    shades = [tab.part("weight-space").evaluate(SHADE, pixel) for pixel in pixels]
    assert (shades[0], np.argsort(shades).tolist()) == (0, np.argsort(wrong).tolist())
    assert tab.centre("walk-here") == pytest.approx(tab.pixel(9, 8, "weight-space"), abs=1)
    tab.keys("Home", "PageDown")
    assert tab.centre("walk-here") == pytest.approx(tab.pixel(-8, 1, "weight-space"), abs=1)
    tab.page.mouse.move(*tab.pixel(3, 2))
    assert degrees(tab.arrow("point-line"), np.array([3, 2])) == pytest.approx(90, abs=0.1)


def test_the_run_follows_a_slider_while_it_is_held_and_ends_on_its_last_value(visit):
    tab = visit("/experiments")
    box = tab.page.get_by_role("slider", name="Learning rate η").bounding_box()
    y = box["y"] + box["height"] / 2
    tab.page.mouse.move(box["x"] + box["width"] / 2, y)
    tab.page.mouse.down()
    for share in (0.9, 0.2):
        tab.page.mouse.move(box["x"] + share * box["width"], y, steps=12)
        shows_run(tab.settle(), float(tab.field("Learning rate η").input_value()), (-6, -3))
    tab.page.mouse.up()
    assert float(tab.query()["eta"]) < 0.1
    shows_run(tab.keys("Control+z").settle(), 1, (-6, -3))


def test_keys_typing_and_dragging_work_in_present_too(visit):
    tab = visit("/experiments").keys("f").type("Size of the start", 5)
    assert np.hypot(*map(float, tab.query()["w"].split(","))) == pytest.approx(5)
    tab.drag(tab.centre("start-handle"), tab.pixel(2, -3, "weight-space"))
    tab.page.get_by_role("slider", name="Learning rate η").focus()
    shows_run(tab.keys("ArrowRight", "ArrowRight").settle(), 1.2, (2, -3))
    tab.press("Keep this run").settle().type("Learning rate η", 0.1)
    expect(tab.part("kept-walk")).to_be_visible()
    expect(tab.story).to_contain_text("start ÷ η is (20, −30) against about (1.667, −2.5)")


def test_a_reply_does_not_wipe_out_what_is_being_typed(visit):
    tab = visit("/experiments")
    tab.field("Learning rate η").fill("0.37")
    tab.button("Keep this run").dispatch_event("click")  # which leaves the focus in the field
    assert tab.settle().keys("Enter").query()["eta"] == "0.37"


def test_a_finger_slides_and_each_tap_loads_its_own_mark(visit):
    tab = visit("/experiments", size=(1024, 768), has_touch=True)
    box = tab.page.get_by_role("slider", name="Learning rate η").bounding_box()
    tab.page.touchscreen.tap(box["x"] + 0.8 * box["width"], box["y"] + box["height"] / 2)
    assert float(tab.query()["eta"]) > 5
    assert not [url for url in tab.traffic if isinstance(url, str) and "lotly" in url]

    marks = tab.click_text(CHART).page.locator(".js-plotly-plot .scatterlayer .point")
    expect(marks.first).to_be_attached()
    for at in (4, -1, -30, 4):
        tab.page.get_by_test_id("stPlotlyChart").scroll_into_view_if_needed()
        box = (
            tab.settle().page.locator(".js-plotly-plot .scatterlayer .point").nth(at).bounding_box()
        )
        spot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        data = (
            "(_, at) => document.elementsFromPoint(...at).find((e) => e.matches('.point')).__data__"
        )
        tab.page.add_style_tag(content=".point { pointer-events: all }")
        updates = re.search(r"after (\d+)", tab.stage.evaluate(f"{data}.tx", spot))[1]
        tab.page.touchscreen.tap(*spot)
        tab.settle().shows(steps=updates)
        expect(tab.part("plane")).to_be_in_viewport(ratio=0.99)
    before = marks.count()
    tab.page.locator(".legend .traces").filter(has_text="large").locator(".legendtoggle").click()
    expect(marks).to_have_count(before - 108)


def test_on_a_phone_the_slider_and_the_walk_are_in_view_together(visit):
    tab = visit("/experiments", size=(390, 800), has_touch=True)
    for part in (tab.part("weight-space"), tab.page.get_by_role("slider", name="Learning rate η")):
        expect(part).to_be_in_viewport(ratio=0.99)


def test_with_no_plane_a_runs_name_stands_clear_of_its_bars(play):
    stage = play("/experiments?v=2&data=own#points=1_1~2_1~-1_0~0.5_0").stage
    name, bars = (stage.locator(part).bounding_box() for part in (".pane-title", ".numbers"))
    assert name["y"] + name["height"] <= bars["y"]


def test_runs_side_by_side_end_in_what_really_happened(play):
    for number, finding in enumerate(
        (
            "same order.*from zero, η only scales w.*B’s w is 10 times as long",
            "part at update 2",
            "same order.*start ÷ η is .* for both",
            r"A converges after \d\d? .* B converges after \d{3} updates",
            "different orders.*different lines",
            "other coordinates",
        ),
        start=1,
    ):
        tab = play(f"/experiments?experiment={number}").keys("End")
        expect(tab.part("plane")).to_have_count(2)
        expect(tab.ending).to_contain_text(re.compile(finding))
        assert tab.overflow() == []
