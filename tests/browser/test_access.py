"""WCAG 2.2 AA: what axe-core can check, and what it cannot."""

import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from perceptron_ui.model.pages import PAGES

RULES = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
PHONE = {"size": (390, 720), "has_touch": True, "is_mobile": True}
OPEN_SIDEBAR = "#settings, [data-testid=stExpandSidebarButton]"


def violations(tab):
    found = []
    for scheme in ("light", "dark"):
        tab.page.emulate_media(color_scheme=scheme)
        tab.settle().page.wait_for_timeout(300)  # Streamlit's colours fade
        result = Axe().run(tab.page, options={"runOnly": RULES}).response["violations"]
        found += [(scheme, v["id"], node["html"][:200]) for v in result for node in v["nodes"]]
    return found


def test_axe_finds_nothing_on_any_page(enter):
    tab = enter("/", reduced_motion="reduce")
    for page in PAGES.values():
        tab.go(page.title).keys("PageDown", "PageDown")
        for fold in tab.sidebar.locator("summary").all():
            fold.click()
        assert (page.name, violations(tab)) == (page.name, [])


@pytest.mark.parametrize(
    "address",
    [
        "/iris?v=2&features=sepal_length,sepal_width,petal_length,petal_width&step=1",
        "/xor?v=2&view=why",
        "/xor?v=2&view=layer",
        "/experiments?v=2&experiment=order&step=1",
        "/experiments?v=2&experiment=fan&beat=1",
    ],
)
def test_axe_finds_nothing_in_the_other_figures(enter, address):
    assert violations(enter(address, reduced_motion="reduce")) == []


def test_axe_finds_nothing_in_a_verdict_a_table_or_a_refusal(enter):
    tab = enter("/?v=2&data=exercise", reduced_motion="reduce")
    tab.button("Away from x").press("Enter")
    expect(tab.part("reply")).to_contain_text("Not so.")
    expect(tab.button("Next update")).to_be_focused()  # the answer's button has gone
    assert violations(tab) == []
    tab.go("Your points").upload("a.csv", b"a,b,c\n1,2,x\n3,1,y\n").type_a_row("5", "6", "owl", "?")
    assert violations(tab) == []


def test_a_plot_states_its_points_and_its_line(enter):
    tab = enter("/?v=2&data=li-hang&step=7")
    expect(tab.part("plane")).to_have_accessible_name(
        "Plot of x₁ and x₂. Class +1 has 2 points: (3, 3), (4, 3). Class −1 has 1 point: (1, 1). "
        "The line is where w·x + b = 0, with w = (1, 1) and b = −3."
    )
    expect(tab.keys("PageUp").part("plane")).to_have_accessible_name(
        re.compile(r"w = \(2, 2\) and b = −2\. Misclassified: 1\.")
    )
    for title, role, words in (
        ("Iris", "plane", "Class 0, setosa, has 50 points, between (4.3, 1) and (5.8, 1.9)."),
        ("Why it stops", "plane", "(3, 2), (3, −1), (4, −2), (0, 4)"),
        ("Experiments", "weight-space", "a walk from w = (−6, −3) to w = (9, 8)."),
    ):
        expect(tab.go(title).part(role)).to_have_accessible_name(re.compile(re.escape(words)))


def test_letter_keys_work_only_while_the_focus_is_on_the_stage(enter):
    tab = enter("/")
    mode = tab.stage.get_by_text("Your turn is on")
    expect(tab.keys("p").stage.get_by_text("Your turn is on")).to_be_visible()
    tab.click_text("More settings").keys("p", "f", "?")
    expect(mode).to_be_visible()
    expect(tab.page.locator(".presenting, dialog")).to_have_count(0)
    tab.stage.locator("h2").click()
    tab.keys("p")
    expect(mode).to_be_hidden()


def test_what_can_be_dragged_can_also_be_clicked(enter):
    tab = enter("/neuron").click_at(0.5, -0.5)
    assert [float(x) for x in tab.query()["probe"].split(",")] == pytest.approx(
        [0.5, -0.5], abs=0.06
    )
    before = tab.go("XOR").click_text("Way out: a new feature").keys("End").settle().arrow("w")
    tab.part("plane").click(position={"x": 5, "y": 150})
    assert tab.arrow("w") != pytest.approx(before)


def test_a_tap_that_closes_the_sidebar_or_a_menu_does_nothing_else(enter):
    tab = enter("/points", **PHONE)
    plane, eta = tab.part("plane").bounding_box(), tab.field("Learning rate η")
    spot = plane["x"] + plane["width"] - 15, plane["y"] + 40
    tab.page.locator(OPEN_SIDEBAR).tap()
    expect(eta).to_be_in_viewport(ratio=1)
    for _ in range(25):
        assert not tab.keys("Tab").page.evaluate("document.activeElement.closest('.stage')")
    tab.page.touchscreen.tap(*spot)
    expect(eta).not_to_be_in_viewport()
    tab.settle().shows(points=0).click_text("Options").page.touchscreen.tap(*spot)
    expect(tab.button("Save image")).to_be_hidden()
    tab.settle().shows(points=0).page.touchscreen.tap(*spot)
    tab.shows(points=1)
