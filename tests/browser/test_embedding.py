"""Saved files and a notebook's output, in pages that restrict them."""

import html

import pytest
from playwright.sync_api import expect

from perceptron import datasets, train
from perceptron_ui import show
from perceptron_ui.export.hand_out import hand_out
from tests import harness
from tests.browser.driver import Tab
from tests.ui.helpers import Visitor

ASKING = "/points?v=2&ties=mistake&predict=1&beat=1#points=3_3_1~4_3_1~1_1_0"
NOTE = "If update-0.png was not saved"


@pytest.fixture
def page(browser):
    with browser.new_page(reduced_motion="reduce") as opened:
        yield opened


@pytest.fixture
def framed(page, tmp_path):
    """The saved player, in a course's page that gives its frame these attributes."""
    (tmp_path / "player.html").write_text(hand_out(Visitor(ASKING).view, "player"), "utf-8")
    with harness.static_host(tmp_path) as host:

        def open_course(attributes):
            frame = f'<iframe src="player.html" width=1200 height=680 {attributes}></iframe>'
            (tmp_path / "course.html").write_text(f'<link rel="icon" href="data:,">{frame}')
            page.goto(f"{host}/course.html")
            return Tab(page, "iframe")

        yield open_course


def test_in_a_sandbox_without_scripts_the_player_is_a_still(framed):
    frame = framed("sandbox").root
    expect(frame.get_by_text("Download this file to play it")).to_be_visible()
    expect(frame.locator("figure svg")).to_be_in_viewport(ratio=1)


def test_a_policy_that_blocks_scripts_leaves_the_lessons_still_too(page):
    policy = """<meta http-equiv="Content-Security-Policy" content="script-src 'none'"><title>"""
    page.set_content(hand_out(Visitor("/lesson").view, "lesson").replace("<title>", policy, 1))
    expect(page.get_by_text("Download this file to play it")).to_be_visible()
    expect(page.locator("figure svg")).to_be_visible()


def test_check_and_enter_work_in_a_sandbox_that_allows_only_scripts(framed):
    tab = framed('sandbox="allow-scripts"').settle()
    expect(tab.root.locator("#still")).to_be_hidden()

    def type_in(*weights):
        for name, value in zip(("w₁", "w₂", "b"), weights, strict=True):
            tab.field(f"New {name}").fill(value)
        return tab

    expect(type_in("3", "3", "1").press("Check").shows(step=1).part("reply")).to_have_text("Right.")
    tab.keys("PageDown").shows(frame="ask")
    expect(type_in("2", "2", "0").keys("Enter").shows(step=2).part("reply")).to_have_text("Right.")
    assert tab.complaints == []


def save_image(tab):
    tab.settle().stage.locator(".play-bar summary").click()
    tab.stage.get_by_role("button", name="Save image").click()


@pytest.mark.parametrize("flags", ["allow-scripts", "allow-scripts allow-same-origin"])
def test_a_download_that_may_be_blocked_says_what_is_missing(framed, flags):
    tab = framed(f'sandbox="{flags}"')
    save_image(tab)
    expect(tab.root.get_by_text(NOTE)).to_be_in_viewport(ratio=1)
    expect(tab.root.get_by_text(NOTE)).to_contain_text("allow-downloads")
    expect(tab.keys("Escape").root.get_by_text(NOTE)).to_have_count(0)


def test_a_download_that_is_surely_allowed_has_no_note(framed):
    tab = framed('sandbox="allow-scripts allow-same-origin allow-downloads"')
    with tab.page.expect_download():
        save_image(tab)
    assert tab.root.get_by_text(NOTE).count() == 0


def test_a_notebooks_output_plays_or_else_shows_one_still(page):
    cell = show(train(*datasets.iris()))._repr_html_()
    page.set_content(cell)
    Tab(page, "iframe").press("Next update").shows(step=1)
    expect(page.get_by_role("img")).to_have_count(0)

    page.locator("iframe").evaluate("frame => frame.remove()")  # as GitHub's view does
    assert page.get_by_role("img").evaluate("image => image.naturalWidth") > 0
    expect(page.get_by_text("After 10 updates")).to_be_visible()
    expect(page.get_by_text("Download this file to play it")).to_be_visible()

    page.set_content(f'<iframe sandbox srcdoc="{html.escape(cell)}"></iframe>')
    viewer = page.frame_locator("iframe")
    expect(viewer.get_by_role("img")).to_have_count(0)
    expect(viewer.frame_locator("iframe").locator("figure svg")).to_be_visible()
