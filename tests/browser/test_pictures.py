"""Does every picture make its point? Legible labels, the live rule, terms and closing frames."""

import random
import re
from pathlib import Path

import numpy as np
import pytest
from playwright.sync_api import expect

from tests.browser.driver import degrees

COLLISIONS = (
    Path(__file__).with_name("collisions.js").read_text("utf-8").partition("\n")[2].strip("\n;")
)
EVERY_FRAME = f"""async (stage) => {{
    const found = [], collisions = {COLLISIONS};
    const press = (key) => dispatchEvent(new KeyboardEvent("keydown", {{ key }}));
    for (const key of ["Home", ...Array(9).fill("PageDown"), "End"]) {{
        press(key);
        found.push(...collisions(stage).map((fault) => `step ${{stage.dataset.step}}: ${{fault}}`));
    }}
    return found;
}}"""


def seeded_link(seed):
    rng = random.Random(seed)
    data = f"data=clouds&size={rng.choice([8, 30, 300])}&draw={seed}&noise={rng.choice([0, 10])}"
    start = f"w={rng.uniform(-3, 3):.1f},{rng.uniform(-3, 3):.1f}&eta={rng.choice([0.01, 1, 50])}"
    return f"/{rng.choice(['', '', 'proof'])}?v=2&epochs=5&{data}&{start}"


CROWDED = [
    *("/", "/?picks=19,16,12", "/iris", "/neuron", "/proof", "/proof?data=iris", "/xor"),
    *("/xor?v=2&view=feature", "/xor?view=layer", "/experiments", "/?data=li-hang"),
    *(f"/experiments?v=2&experiment={name}" for name in ("order", "standardise", "fan")),
    *map(seeded_link, range(10)),
]


@pytest.mark.parametrize("size", [(1280, 720), (800, 450), (390, 800)])
def test_no_label_covers_another_or_is_struck_through(play, size):
    found = {link: play(link, size).stage.evaluate(EVERY_FRAME) for link in CROWDED}
    assert {link: faults for link, faults in found.items() if faults} == {}


def test_the_search_for_collisions_finds_each_kind(play):
    def after_moving_w_to(x, y):
        tab = play("/?step=1")
        move = f"""(w) => {{
            const line = document.querySelector("[data-role=boundary]");
            const other = [...w.parentNode.children].find((e) => e.textContent === "x");
            const half = (xy) => (line[xy + 1].baseVal.value + line[xy + 2].baseVal.value) / 2;
            Object.entries({{ x: {x}, y: {y} }}).forEach((pair) => w.setAttribute(...pair));
        }}"""
        tab.stage.locator("text.label").get_by_text("w", exact=True).evaluate(move)
        return tab.stage.evaluate(COLLISIONS)

    assert "boundary strikes w" in after_moving_w_to("half('x')", "half('y') + 5")
    assert "w covers x" in after_moving_w_to("other.getAttribute('x')", "other.getAttribute('y')")
    assert "w is cut off" in after_moving_w_to(-100, 100)


def test_the_rule_is_stated_with_its_live_line(play):
    tab = play("/?v=2&predict=1")
    live = tab.part("rule").locator("[aria-current]")
    expect(live).to_have_text("for each point x, of class y:")
    tab.keys("PageDown")
    expect(live).to_have_text("ŷ = 1 if z ≥ 0, else 0")
    expect(tab.stage.locator(".tracks")).to_be_hidden()
    assert "of 8" not in tab.stage.inner_text()
    tab.keys("PageDown")
    expect(live).to_have_text(["w ← w + η(y − ŷ)x", "b ← b + η(y − ŷ)"])
    expect(play("/?data=mit").part("rule")).to_contain_text(re.compile("y·z ≤ 0.*w ← w \\+ ηyx"))


def test_each_term_explains_itself_and_lights_its_part(play):
    tab = play("/?data=and&step=1")
    look = "stage => [...stage.querySelectorAll('.plane *')].map((e) => getComputedStyle(e))"
    look += ".map((style) => style.filter + style.fillOpacity).join()"
    unlit = tab.stage.evaluate(look)
    for term in ("w", "b", "z", "ŷ", "η", "epoch", "row", "tie"):
        tab.stage.locator(f"dfn[tabindex][data-term={term}]").focus()
        expect(tab.stage.get_by_role("tooltip")).to_have_text(re.compile(r".{20}"))
        assert tab.stage.evaluate(look) != unlit, term
    tab = play("/xor").keys("End").press("Show the pocket’s best")
    tab.stage.locator("dfn[data-term=pocket]").first.hover()
    expect(tab.stage.get_by_role("tooltip")).to_contain_text("best weights")


def test_the_closing_frame_is_no_update_and_has_no_scaffolding(play):
    tab = play("/?step=8").shows(frame="update").press("Next update").shows(step=8, frame="card")
    expect(tab.stage.locator("h2")).to_contain_text("Converged after 8 updates")
    for role in ("old-w", "step", "chosen", "previous-boundary", "rule"):
        expect(tab.part(role)).to_be_hidden()
    tab.keys("PageDown", "PageUp").shows(step=8, frame="update")


@pytest.mark.parametrize(
    "link",
    ["/xor?view=layer", "/experiments?experiment=4", "/experiments?v=2&kept=run&B.eta=0.1"],
)
def test_runs_on_one_timeline_count_up_to_the_longest(play, link):
    tab = play(link).keys("Home", "PageDown")
    expect(tab.stage.locator(".where")).to_have_text(f"Update 1 of {tab.count('steps')}")


def test_xor_goes_round_for_ever_counting_laps(play):
    tab = play("/xor").keys("End", *["PageDown"] * 9).shows(step=19)
    expect(tab.story).to_contain_text("Update 19 · epoch 6 · lap 4")
    assert tab.line("w") == pytest.approx(play("/xor?step=7").line("w"))


def test_the_proofs_picture_has_true_lengths(play):
    tab = play("/proof").keys("PageDown")
    origin = tab.pixel(0, 0)
    zoom = tab.pixel(1, 0)[0] - origin[0]
    for role, true in (("margin", 1.08465), ("radius", 5)):
        drawn = tab.part(role).evaluate("line => line.getTotalLength()")
        assert drawn / zoom == pytest.approx(true, abs=0.01)
    tab = play("/proof?v=2&step=7")
    origin = tab.pixel(0, 0)
    zoom = tab.pixel(1, 0)[0] - origin[0]
    best = tab.arrow("best") / np.linalg.norm(tab.arrow("best"))
    assert (tab.line("wall") - origin) * [1, -1] @ best / zoom == pytest.approx(
        [7.59] * 2, abs=0.02
    )
    circle = tab.part("circle").evaluate("circle => circle.getBBox().width")
    assert circle / 2 / zoom == pytest.approx(5 * 7**0.5, abs=0.02)
    assert degrees(tab.arrow("w"), best) == pytest.approx(
        np.degrees(np.arccos(8.35 / 8.6)), abs=0.2
    )
    assert tab.keys("End").part("cap").evaluate("cap => cap.getBBox().width") < 1


def test_present_shows_its_controls_only_while_the_pointer_moves(play):
    tab = play("/").keys("f")
    controls = tab.stage.locator(".play-bar")
    expect(controls).to_have_css("opacity", "0")
    tab.page.mouse.move(300, 300)
    expect(controls).to_have_css("opacity", "1")
