"""What a visitor does most, in the browsers that the other tests do not use."""

import time
from contextlib import closing
from threading import Event
from urllib.parse import parse_qs, urlsplit

import pytest
from selenium.webdriver import Keys

from perceptron_ui import site
from perceptron_ui.model.pages import LESSON, PAGES, YOUR_POINTS
from tests import harness, images
from tests.relay import Relay

POINTS = "#points=3_3_1~4_3_1~1_1_0~-2_1_0"


def assert_saves_the_frame(window):
    window.run(images.SAVE, True)
    saved = window.saved()
    parts = window.settle().run(images.PARTS)
    images.assert_same_frame(saved, window.driver.get_screenshot_as_png(), parts)


def points(window):
    rows = parse_qs(urlsplit(window.driver.current_url).fragment)["points"][0].split("~")
    return [[float(cell) for cell in row.split("_")] for row in rows]


@pytest.mark.parametrize("name", [name for name in PAGES if name != LESSON])
def test_each_page_draws_steps_and_saves_its_image(window, server, name):
    window.open(f"{server.url}/{PAGES[name].path}?v=2&step=1{POINTS * (name == YOUR_POINTS)}")
    window.shows(step=1).keys(Keys.ARROW_RIGHT).shows(step=2)
    assert_saves_the_frame(window)


def test_the_lesson_steps_and_saves_its_image(window, server):
    window.open(f"{server.url}/lesson").shows(scene=0).keys(Keys.PAGE_DOWN).shows(scene=1, beat=0)
    assert_saves_the_frame(window)
    window.shows(scene=1, beat=1)


def test_a_slider_on_the_stage_changes_the_run(window, server):
    steps = window.open(f"{server.url}/experiments").find(".stage").get_attribute("data-steps")
    slider = window.find(".log-slider[type=range]")
    window.drag(slider, (0, 0), (-slider.size["width"] // 4, 0))
    window.until(lambda: "eta=0." in window.driver.current_url, "a smaller η")
    assert int(window.settle().find(".stage").get_attribute("data-steps")) > int(steps)


def test_a_narrow_window_saves_its_image(window, server):
    assert_saves_the_frame(window.open(f"{server.url}/learn?v=2&step=2", (600, 1000)).shows(step=2))


def test_a_slow_script_only_delays_the_stage(window, server):
    arrival = Event()
    with closing(Relay(server.port)) as relay:
        relay.held = (b"stage.js", arrival)
        window.open(f"{relay.url}/", wait=False)
        window.until(lambda: "stage.js" in "".join(relay.requests), "the request")
        time.sleep(3)
        # With no setting on show, nothing can start a rerun while the loader waits.
        assert not window.all(".stage, .number-field")
        arrival.set()
        window.settle().find(".number-field").send_keys("5", Keys.ENTER)
        window.until(lambda: "eta=" in window.driver.current_url, "the change")
        window.settle()


def test_points_are_typed_and_a_fraction_is_read(window, server):
    window.open(f"{server.url}/points").find("[role=table] input").click()
    window.keys("1/2", Keys.TAB, "-2", Keys.TAB, "1", Keys.ENTER, "3,5", Keys.TAB, "4", Keys.TAB)
    window.keys("0", Keys.TAB).shows(points=2)
    assert points(window) == [[0.5, -2, 1], [3.5, 4, 0]]
    window.find(".form .number-field").send_keys("/4", Keys.ENTER)
    window.until(lambda: "eta=0.25" in window.driver.current_url, "a quarter")


def test_a_point_is_placed_and_dragged(window, server):
    plane = window.open(f"{server.url}/points").find(".plane")
    window.drag(plane, (60, -60), (60, -60)).shows(points=1)
    [[x, y, _]] = points(window)
    window.drag(plane, (60, -60), (-60, 60)).shows(points=1)
    [[left, below, _]] = points(window)
    assert left < x - 1 and below < y - 1


def test_present_fills_the_window_and_ends(window, server):
    window.open(f"{server.url}/?v=2&step=1").find(".play-bar > button:last-child").click()
    fills = """() => {
        const { width, height } = document.querySelector(".stage").getBoundingClientRect();
        return width > innerWidth - 1 && height > innerHeight - 1;
    }"""
    window.until(lambda: window.run(fills), "the stage to fill the window")
    window.keys(Keys.PAGE_DOWN).shows(step=2).keys(Keys.ESCAPE)
    window.until(lambda: not window.all(".presenting"), "Present to end")


def test_the_saved_player_plays(window, server, tmp_path):
    window.open(f"{server.url}/?v=2&step=1").find("details:has([data-hand-out]) summary").click()
    window.run("(button) => button.click()", window.find("[data-hand-out=player]"))
    player = tmp_path / "player.html"
    player.write_bytes(window.saved())
    window.open(player.as_uri()).shows(step=1).find(".play-bar .primary").click()
    assert_saves_the_frame(window.shows(step=2))


def test_the_static_site_runs_python(window, tmp_path):
    site.build(tmp_path, harness.ROOT / site.CACHE)
    with harness.static_host(tmp_path) as address:
        plane = window.open(f"{address}/points/").find(".plane")
        window.drag(plane, (60, -60), (60, -60)).shows(points=1)
        window.find("nav.site a[data-path=iris]").click()
        window.shows(points=100).keys(Keys.PAGE_DOWN).shows(step=1, steps=10)
