"""The lesson, by clicker and alone."""

import re

import pytest
from playwright.sync_api import expect

from perceptron_ui.scenes.words.notation import USUAL_NOTATION, as_text
from tests.browser.test_classroom import SMALLEST_TEXT
from tests.browser.test_pictures import COLLISIONS
from tests.ui.test_lesson import BEATS, SLIDES


def headline_of(beat):
    return as_text(beat.headline, USUAL_NOTATION)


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
    assert [h[:5] for h in headlines] == [headline_of(beat)[:5] for beat in BEATS]
    assert place(tab.keys(*["PageUp"] * 3)) == (len(SLIDES) - 3, len(SLIDES[-3].beats) - 1)
    assert tab.settle().traffic == []
    assert tab.page.locator("html.presenting").count() == len(keys)


def test_what_needs_a_mouse_is_played_as_a_motion(visit):
    scene = next(at for at, slide in enumerate(SLIDES) if "Turn w" in headline_of(slide.beats[-1]))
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


PRINTED = """() => {
    const isUsed = ({ width, height }) => width !== 300 || height !== 150;
    const sizes = (page) => [...page.querySelectorAll("canvas")].filter(isUsed).map((canvas) => {
        const { width, height } = canvas.getBoundingClientRect();
        return [width / height, canvas.width / canvas.height];
    });
    return [...document.querySelectorAll(".pages section")].map((p) => [p.innerText, sizes(p)]);
}"""


@pytest.mark.parametrize("window", [(1280, 720), (390, 800)])
def test_a_printed_page_has_every_beats_words_and_keeps_its_pictures_shape(play, window):
    page = play("/lesson", window).page
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    page.emulate_media(media="print")
    page.set_viewport_size({"width": 995, "height": 755})  # US Letter, within its margins
    for slide, (words, shapes) in zip(SLIDES, page.evaluate(PRINTED), strict=True):
        assert [b.headline for b in slide.beats if headline_of(b).split("{")[0] not in words] == []
        assert "{" not in words and shapes
        for printed, drawn in shapes:
            assert printed == pytest.approx(drawn, rel=0.01)


def test_on_a_phone_next_is_always_at_hand(play):
    tab = play("/lesson", (390, 800))
    for _ in BEATS:
        expect(tab.stage.locator(".primary")).to_be_in_viewport(ratio=0.99)
        tab.keys("PageDown")


def test_a_student_can_send_another_input_through_the_layers(play):
    tab = play(f"/lesson?v=2&scene={len(SLIDES) - 2}").press("(0, 0)")
    expect(tab.button("(0, 0)")).to_have_attribute("aria-pressed", "true")
    expect(tab.keys("PageDown").button("(1, 1)")).to_have_attribute("aria-pressed", "true")
