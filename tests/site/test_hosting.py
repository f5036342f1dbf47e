"""The static site on hosts, and in frames, that are less kind than the plainest."""

import re
from http.server import SimpleHTTPRequestHandler
from pathlib import Path

import pytest
from playwright.sync_api import expect

from perceptron_ui.export.licences import INSIDE_PYODIDE
from tests.browser.driver import Tab
from tests.harness import ROOT
from tests.site.test_site import ready


@pytest.fixture
def no_redirects(monkeypatch):
    """The host serves a folder's index at the folder's name, with or without a slash."""
    usual = SimpleHTTPRequestHandler.translate_path

    def translate(handler, path):
        found = Path(usual(handler, path))
        return str(found / "index.html" if found.is_dir() else found)

    monkeypatch.setattr(SimpleHTTPRequestHandler, "translate_path", translate)


@pytest.mark.parametrize(
    ("path", "title"),
    [("", "Learn"), ("/xor", "XOR"), ("/learn", "Learn"), ("/xor/index.html", "XOR")],
)
def test_a_host_need_not_add_the_slash(no_redirects, visit, site, path, title):
    tab = visit(f"{site}{path}?v=2&step=2").shows(step=2)
    assert tab.page.title().startswith(title)
    links = tab.page.locator("nav.site a").evaluate_all("links => links.map((a) => a.href)")
    assert {f"{site}/", f"{site}/iris/"} <= set(links)
    tab.go("Iris").shows(points=100).back().shows(step=2)


def test_python_loads_on_such_a_host(no_redirects, browser, site):
    with browser.new_page() as page:
        page.goto(f"{site}/points?v=2#points=1_2_1~2_1_0")
        ready(Tab(page)).shows(points=2)
        assert page.url.startswith(f"{site}/points?")


@pytest.fixture
def course(browser, site, folder):
    with browser.new_page() as page:

        def open_course(frame):
            (folder / "framed.html").write_text(f'<link rel="icon" href="data:,">{frame}', "utf-8")
            page.goto(site.split("/course")[0] + "/framed.html")
            return Tab(page, "iframe")

        yield open_course


@pytest.mark.parametrize("path", ["", "learn/", "lesson/"])
def test_without_scripts_a_page_says_what_it_needs(course, site, path):
    frame = course(f'<iframe sandbox src="{site}/{path}" width=900></iframe>').root
    expect(frame.locator("noscript p")).to_be_in_viewport(ratio=1)
    assert "needs JavaScript" in frame.locator("noscript p").inner_text()
    expect(frame.get_by_role("progressbar")).to_be_hidden()


def test_without_its_origin_the_site_says_so_and_still_steps_its_defaults(course, site):
    tab = course(f'<iframe sandbox="allow-scripts" src="{site}/" width=1200 height=680></iframe>')
    expect(tab.root.locator(".failure")).to_contain_text("lacks allow-same-origin")
    expect(tab.root.locator(".failure")).not_to_contain_text("work is kept")
    expect(tab.root.get_by_role("progressbar")).to_be_hidden()
    tab.press("Next update").shows(step=1).root.get_by_role("link", name="Iris").click()
    tab.shows(points=100).press("Next update").shows(step=1)
    assert tab.complaints == []


def test_the_frame_in_the_docs_lets_python_run_and_files_be_saved(course, site):
    frame = re.search("<iframe.*?</iframe>", (ROOT / "docs/serving.md").read_text("utf-8"), re.S)[0]
    tab = ready(course(frame.replace("https://www.example.edu/perceptron", site)))
    tab.stage.locator(".play-bar summary").click()
    with tab.page.expect_download():
        tab.stage.get_by_role("button", name="Save image").click()
    assert tab.complaints == []


def test_the_folder_suits_github_pages_and_credits_what_is_inside_pyodide(folder):
    assert list(folder.rglob(".nojekyll"))
    notice = next(folder.rglob("NOTICE.txt"))
    for library in ("zlib", "bzip2", "libffi", "Expat", "libmpdec", "SQLite", "Zstandard", "HACL"):
        assert library in notice.read_text("utf-8")
    for _, licence, holders in INSIDE_PYODIDE:
        text = notice.with_name(f"{licence}.txt").read_text("utf-8")
        assert "<year>" not in text
        assert holders in text or not licence.startswith(("MIT", "BSD"))
