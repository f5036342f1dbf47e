"""The lesson, by clicker and alone."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.test_classroom import SMALLEST_TEXT
from tests.browser.test_pictures import COLLISIONS
from tests.ui.test_lesson import BEATS, SLIDES


def place(tab):
    return tab.count("scene"), tab.count("beat")


@pytest.mark.parametrize("keys", [[], ["f"]], ids=["on the page", "in Present"])
def test_a_clicker_goes_through_every_beat_legibly_and_with_no_server(visit, keys):
    tab = visit("/lesson", reduced_motion="reduce").shows(scene=0, scenes=len(SLIDES)).keys(*keys)
    tab.settle().traffic.clear()
    headlines, faults = [], []
    for _ in BEATS:
        headlines.append(tab.stage.locator("h2").text_content())
        small = tab.stage.evaluate(SMALLEST_TEXT) < 20
        found = [*tab.overflow(), *tab.stage.evaluate(COLLISIONS), *["small text"] * small]
        unfilled = re.findall(r"\{\w+\}|undefined|NaN", tab.stage.inner_text())
        faults += [(place(tab), fault) for fault in found + unfilled]
        tab.keys("PageDown")
    assert faults == []
    assert [h[:5] for h in headlines] == [beat.headline[:5] for beat in BEATS]
    assert place(tab.keys(*["PageUp"] * 3)) == (len(SLIDES) - 3, len(SLIDES[-3].beats) - 1)
    assert tab.settle().traffic == []
    assert tab.page.locator("html.presenting").count() == len(keys)


def test_what_needs_a_mouse_is_played_as_a_motion(visit):
    scene = next(at for at, slide in enumerate(SLIDES) if "Turn w" in slide.beats[-1].headline)
    seen = visit(f"/lesson?v=2&scene={scene}").stage.evaluate(
        """async (stage) => {
            stage.querySelector(".primary").click();
            const tips = new Set();
            while (stage.hasAttribute("data-moving")) {
                tips.add(stage.querySelector("[data-role=w]").x2.baseVal.value);
                await new Promise(requestAnimationFrame);
            }
            return tips.size;
        }"""
    )
    assert seen > 5


def test_a_student_answers_tries_it_and_comes_back(visit):
    tab = visit("/").press("Start the lesson").shows(scene=0).keys("PageDown")
    expect(tab.press("Yes").stage.get_by_role("status").first).to_contain_text("Not so.")
    expect(tab.press("No").stage.get_by_role("status").first).to_contain_text("Right.")
    here = place(tab.press("The rule").keys("PageDown", "PageDown").settle())
    w = tab.arrow("w")
    assert place(visit(tab.page.url)) == here
    tab.press("Try it yourself").shows(steps=8, step=1)
    assert tab.settle().arrow("w") / tab.arrow("w")[1] == pytest.approx(w / w[1])
    tab.back().shows(scene=here[0], beat=here[1]).reload().shows(scene=here[0], beat=here[1])


def test_the_lesson_file_plays_offline_and_prints_a_scene_a_page(visit, tmp_path):
    file = visit("/lesson").click_text("Hand it out").download("The whole lesson (HTML)", tmp_path)
    tab = visit(file.as_uri(), offline=True).keys("PageDown").shows(scene=1, scenes=len(SLIDES))
    pdf = tab.page.pdf(prefer_css_page_size=True)
    assert len(re.findall(rb"/Type /Page\b", pdf)) == len(SLIDES)
    tab.shows(scene=1)
