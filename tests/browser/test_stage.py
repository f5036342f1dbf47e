"""What the stage draws and says."""

import re

import numpy as np
import pytest
from playwright.sync_api import expect

from perceptron import Perceptron, datasets
from tests.browser.driver import degrees

RINGED = """(canvas, pixels) => pixels.map(([x, y]) => {
    const { left, top } = canvas.getBoundingClientRect();
    const strip = canvas.getContext("2d").getImageData(x - left + 10, y - top, 7, 1).data;
    return strip.some((value, i) => i % 4 === 3 && value > 128);
})"""


def test_iris_from_a_cold_link_draws_the_ten_real_updates(visit):
    X, y = datasets.iris()
    trace = Perceptron(eta=0.1, n_iter=10).fit(X, y).trace_
    tab = visit("/iris", reduced_motion="reduce").shows(step=0, steps=10, points=100)
    expect(tab.stage).to_contain_text("2, 2, 3, 2, 1, 0")
    expect(tab.stage).to_contain_text("drawn ×5")
    origin = tab.pixel(0, 0)
    zoom = tab.pixel(1, 0)[0] - origin[0]
    for step, row in enumerate(trace.indices, start=1):
        tab.press("Next update").shows(step=step)
        w, b = trace.weights[step], trace.biases[step]
        assert tab.arrow("w") == pytest.approx(5 * zoom * w, abs=1)
        assert tab.line("step") == pytest.approx(np.array([tab.line(r)[1] for r in ("old-w", "w")]))
        ends = (tab.line("boundary") - origin) * [1, -1] / zoom
        assert ends @ w + b == pytest.approx([0, 0], abs=0.02)
        assert tab.centre("chosen") == pytest.approx(tab.pixel(*X[row]), abs=1)
        expect(tab.story).to_contain_text(f"Row {row}:")
        expect(tab.story).to_contain_text("toward x" if y[row] else "away from x")
    expect(tab.story).to_contain_text("(−0.3538, 0.9139)")
    expect(tab.story).to_contain_text("b = −0.1 − 0.1 = −0.2")
    expect(tab.press("Next update").ending).to_contain_text("Converged after 10 updates")


def test_the_first_update_is_explained_with_its_real_numbers(visit):
    tab = visit("/").press("Next update").settle()
    for sentence in (
        "x = (2, 1), y = 1",
        "z = (−3)(2) + (2)(1) + 0 = −4",
        "z < 0, so ŷ = 0: wrong",
        "y − ŷ = +1, so add ηx",
        "w = (−3, 2) + 1·(2, 1) = (−1, 3)",
        "Angle to x: 120° → 82°",
        "z: −4 → 2, now right",
        "Misclassified: 14 → 9 of 20",
    ):
        expect(tab.story).to_contain_text(sentence)
        expect(tab.stage.locator("[aria-live]")).to_contain_text(sentence)
    example = datasets.EXAMPLES["starter"]
    wrong = (np.array(example.X) @ [-1, 3] + 1 >= 0) != example.y
    pixels = [tab.pixel(*x).tolist() for x in example.X]
    assert tab.part("rings").evaluate(RINGED, pixels) == wrong.tolist()
    tab.page.mouse.move(*tab.pixel(5, -3))
    expect(tab.stage.get_by_role("status")).to_contain_text("Row 9: class 1 x = (5, −3) z = −13")


def test_the_line_stays_at_right_angles_in_every_frame_of_a_tween(visit):
    frames = visit("/").stage.evaluate(
        """async (stage) => {
            const way = (role) => {
                const line = stage.querySelector(`[data-role=${role}]`);
                return ["x", "y"].map((a) => line[a + 2].baseVal.value - line[a + 1].baseVal.value);
            };
            stage.querySelector(".primary").click();
            const frames = [];
            while (stage.hasAttribute("data-moving")) {
                await new Promise(requestAnimationFrame);
                frames.push([way("w"), way("boundary")]);
            }
            return frames;
        }"""
    )
    assert len({tuple(w) for w, _ in frames}) > 3
    assert [degrees(*np.array(frame)) for frame in frames] == pytest.approx(
        [90] * len(frames), abs=0.01
    )


def test_stepping_playing_and_scrubbing_lose_nothing_and_never_call_the_server(visit):
    tab = visit("/")
    tab.traffic.clear()
    tab.button("Next update").click(click_count=5)
    tab.shows(step=5).press("Back").shows(step=4).press("Reset").shows(step=0)
    bar = tab.stage.locator(".tracks i").nth(6).bounding_box()
    tab.page.mouse.click(bar["x"] + 3, bar["y"])
    tab.shows(step=6).stage.get_by_label("Speed").select_option("16")
    tab.press("Play").shows(step=8)
    assert tab.query()["step"] == "8"
    assert tab.traffic == []


def test_point_by_point_shows_the_correct_points_too(visit):
    tab = visit("/?v=2&data=li-hang").click_text("Options").click_text("Step point by point")
    tab.keys("PageDown")
    expect(tab.story).to_contain_text("y·z is 0, a tie: wrong")
    tab.keys("PageDown").shows(step=1)
    expect(tab.story).to_contain_text(re.compile("Correct: no change.*Row 1.*y = \\+1.*= 22"))
    tab.press("Next update").shows(step=2)


def test_hard_frames(visit):
    tab = visit("/?v=2&data=li-hang&step=4")
    expect(tab.story).to_contain_text("w shrinks to 0: no line")
    expect(tab.part("boundary")).to_be_hidden()
    assert visit("/?v=2&data=mit&picks=1&step=1").arrow("boundary")[0] == pytest.approx(0)
    expect(visit("/?v=2&data=and&eta=0.1&step=1").story).to_contain_text("x = 0: only b moves")
    tab = visit("/?v=2&b=100")
    expect(tab.part("plane")).to_contain_text("the line is this way")
    assert degrees(tab.arrow("off-view"), np.array([3, -2])) < 0.1


def test_no_float_dust_is_ever_printed(visit):
    tab = visit("/?v=2&data=and&eta=0.1").shows(steps=11)
    for _ in range(11):
        assert not re.search(
            r"−0(?![.\d])|00000|99999|e−|NaN", tab.keys("PageDown").story.inner_text()
        )


def test_dragging_the_start_sets_the_typed_fields(visit):
    tab = visit("/")
    tab.drag(tab.centre("w-handle"), tab.pixel(2, 1))
    expect(tab.field("w₁")).to_have_value("2")
    tab.drag(tab.centre("line-handle"), tab.pixel(1, -1))
    expect(tab.field("b")).to_have_value("-1")
    expect(tab.story).to_contain_text("w = (2, 1), b = −1")
    tab.type("w₂", -4)
    assert degrees(tab.arrow("w"), np.array([2, -4])) < 0.01


def test_the_three_endings_are_told_apart(visit):
    tab = visit("/?v=2&data=iris-slow").press("End")
    expect(tab.ending).to_contain_text("A separating line exists")
    tab.press("Allow 1,000 epochs")
    expect(tab.ending).to_contain_text("Converged")
    tab.choose("Data", "Iris: two that overlap").press("End")
    expect(tab.ending).to_contain_text("No line can work")
    expect(tab.part("witness")).to_be_visible()
    tab.press("Show the pocket’s best")
    expect(tab.ending).to_contain_text("pocket")
    assert tab.count("step") < tab.count("steps")
