"""The static site, under a path of the plainest host, against the app."""

import json
import re
from http.server import SimpleHTTPRequestHandler

import pytest
from playwright.sync_api import expect

from perceptron_ui.model.pages import PAGES
from perceptron_ui.scenes.view import view
from perceptron_ui.session.site import Site
from tests.browser.driver import Tab
from tests.harness import ROOT
from tests.ui.helpers import Visitor

STORED = list(json.loads((ROOT / "tests" / "ui" / "links_version_1.json").read_text("utf-8")))
NEWER = [
    "/?v=2&data=exercise&draw=4000000000",
    "/?v=2&data=threshold&step=3&checks=1&beat=1",
    "/?v=2&data=clouds&size=900&noise=5&order=reshuffled&step=500",
    "/iris?v=2&order=restart&standardise=1&step=3",
    "/experiments?v=2&experiment=fan&beat=1",
    "/experiments?v=2&kept=ratio&B.eta=2&step=3",
    "/proof?v=2&data=clouds&w=1e30,-1e30&order=random&step=2",
    "/points?v=2&step=2&ties=mistake#points=3_3_1~4_3_1~1_1_0",
    "/lesson?v=2&scene=12&beat=1",
]
FRAME = """stage => [
    ["step", "steps", "points", "frame", "scene"].map((name) => stage.dataset[name]),
    [...stage.querySelectorAll(".headline, .story, .caption, .notices")].map((e) => e.textContent),
    stage.querySelector(".timeline input").ariaValueText,
]"""
PYTHON = "**/python.zip"


ready = Tab.with_python


def follow(tab, url):
    """As a link within the page would, so that Python need not load again."""
    tab.page.evaluate(
        "url => { history.pushState(null, '', url); dispatchEvent(new PopStateEvent('popstate')) }",
        url,
    )
    return tab.settle()


@pytest.fixture
def waiting(browser):
    """A tab whose Python is held back."""
    context, held = browser.new_context(viewport={"width": 1280, "height": 720}), []
    context.route(PYTHON, lambda route: held.append(route))
    tab = Tab(context.new_page())

    def release(how="continue_"):
        tab.until(lambda: held, "the request for Python")
        getattr(held.pop(), how)()

    yield tab, release
    context.close()


def test_the_folder_is_small_and_has_its_licences(folder):
    files = [path for path in folder.rglob("*") if path.is_file()]
    assert sum(path.stat().st_size for path in files) < 20_000_000
    assert {"MPL-2.0.txt", "Python-2.0.1.txt", "LICENSE.txt", "LICENSE"} <= {p.name for p in files}
    assert "Emscripten authors" in next(folder.rglob("MIT.txt")).read_text("utf-8")


def test_stored_links_give_the_same_frames_as_in_the_app(visit, site, server):
    ours, app = ready(visit(f"{site}/?v=2&eta=2")), visit("/")
    for link in (*STORED, *NEWER):
        frames = follow(ours, site + link), app.open(server.url + link)
        assert frames[0].stage.evaluate(FRAME) == frames[1].stage.evaluate(FRAME), link
        assert ours.query() == app.query()


def test_every_default_shows_and_steps_before_python_and_edits_wait(waiting, site):
    tab, release = waiting
    tab.open(f"{site}/learn?v=2&step=2").shows(step=2).keys("PageDown").shows(step=3)
    expect(tab.page.get_by_role("progressbar")).to_be_visible()
    for page in PAGES.values():
        before = tab.go(page.title).story.inner_text()
        assert tab.page.title().startswith(page.title)
        if page.name != "points":
            key = "PageUp" if page.name == "experiments" else "PageDown"
            assert tab.keys(key).settle().story.inner_text() != before
    tab.go("Your points").click_at(1, 1).keys("c").click_at(-2, -1)
    expect(tab.menu("Start from")).to_have_value("")
    tab.field("Learning rate η").fill("0.5")
    tab.keys("Enter")
    assert [label for *_, label in tab.saved_points()] == ["1", "0"]
    release()
    assert ready(tab).shows(points=2).query()["eta"] == "0.5"
    expect(tab.page.get_by_role("progressbar")).to_be_hidden()
    tab.go("Learn").shows(step=4)
    assert tab.complaints == []


@pytest.mark.parametrize(
    "link", ["/?v=2&data=and", "/proof?step=1", "/points?v=2#points=1_2_1~2_1_0"]
)
def test_a_link_to_another_run_never_shows_the_default(waiting, site, link):
    tab, release = waiting
    for arrive in (lambda: tab.page.goto(site + link), tab.page.reload):
        arrive()
        expect(tab.page.get_by_role("progressbar")).to_be_visible()
        tab.page.wait_for_timeout(300)
        assert tab.stage.count() == 0
        release()
        ready(tab).shows(steps=Visitor(link).run.trace.updates)


def test_a_link_that_waits_holds_up_only_the_pages_that_it_may_change(waiting, site):
    tab, release = waiting
    tab.page.goto(f"{site}/?v=2&data=own#points=1_2_1~2_1_0")
    for title, stages in (("Lesson", 1), ("Your points", 0), ("XOR", 1), ("Your points", 0)):
        tab.page.get_by_role("link", name=title).click()
        tab.page.wait_for_timeout(300)
        expect(tab.stage).to_have_count(stages)
    release()
    ready(tab).shows(points=2)


def test_a_file_is_of_the_page_on_which_it_was_asked_for(waiting, site):
    tab, release = waiting
    tab.open(f"{site}/xor/").click_text("Hand it out").press("Offline player (HTML)")
    tab.page.get_by_role("link", name="Iris").click()
    with tab.page.expect_download(timeout=90_000) as download:
        release()
    assert "<title>XOR" in download.value.path().read_text("utf-8")


def test_before_python_each_undo_takes_a_point_and_a_file_is_asked_for_once(waiting, site):
    tab, release = waiting
    files = []
    tab.page.on("download", lambda file: files.append(file.suggested_filename))
    tab.open(f"{site}/points/")
    for at in range(4):
        tab.click_at(at, 1)
    for left in (3, 2, 1):
        expect(tab.press("Undo").part("plane")).to_have_accessible_name(re.compile(f"has {left} p"))
        assert len(tab.table_rows()) == left
    assert len(tab.press("Redo").table_rows()) == 2
    tab.page.get_by_role("link", name="Iris").click()
    tab.page.wait_for_url("**/iris/?*")
    tab.page.get_by_text("Hand it out").click()
    tab.press(*["Answer key (CSV)"] * 3)
    expect(tab.sidebar.get_by_role("status")).to_contain_text("Waiting")
    release()
    expect(ready(tab).sidebar.get_by_role("status")).to_have_count(0)
    tab.go("Your points").shows(points=2)
    assert files == ["answer-key.csv"]


def test_a_change_that_meets_a_fault_is_refused_and_the_others_stand(monkeypatch):
    def faulty(state, page):
        assert state.work.setup(page).settings.runs[0].eta != 13
        return view(state, page)

    monkeypatch.setattr("perceptron_ui.session.site.view", faulty)
    changes = [("eta", 2), ("eta", 13), ("epochs", 7)]
    events = [
        {"type": "Operated", "name": name, "value": value, "path": "", "number": number}
        for number, (name, value) in enumerate(changes, 1)
    ]
    python = Site()
    message = {
        "to": python.token,
        "path": "",
        "kept": None,
        "holds": [],
        "positions": {},
        "asks": {},
    }

    def showing(count):
        text = json.dumps({**message, "serial": count, "events": events[:count]})
        return json.loads(python.answer(text))["reply"]["showing"]

    assert "refused" in showing(2)["notices"][0]["text"]
    assert {"eta=2", "epochs=7"} <= set(showing(3)["link"]["query"].split("&"))


def test_a_failed_load_says_so_and_loses_nothing(waiting, site):
    tab, release = waiting
    tab.open(f"{site}/points/").click_at(1, 1)
    release("abort")
    expect(tab.page.get_by_role("alert")).to_contain_text("could not be loaded", timeout=60_000)
    assert len(tab.saved_points()) == 1
    tab.page.reload()
    release()
    ready(tab).shows(points=1)


@pytest.mark.parametrize("name", ["pyodide.asm.wasm", "pyodide-lock.json", "python_stdlib.zip"])
def test_a_missing_file_of_the_runtime_is_a_failed_load(browser, site, name):
    with browser.new_page() as page:
        page.context.route(f"**/{name}", lambda route: route.fulfill(status=404))
        page.goto(f"{site}/")
        expect(page.locator(".failure")).to_contain_text("could not be loaded", timeout=60_000)


def test_it_runs_on_a_host_that_does_not_know_wasm(visit, site, monkeypatch):
    monkeypatch.setitem(SimpleHTTPRequestHandler.extensions_map, ".wasm", "text/plain")
    ready(visit(f"{site}/"))


def test_opened_as_a_file_it_says_what_it_needs(browser, folder):
    with browser.new_page() as page:
        page.goto(next(folder.rglob("xor/index.html")).as_uri())
        expect(page.locator(".failure")).to_contain_text("needs a web server")


def test_each_control_does_what_it_does_in_the_model(visit, site):
    tab, model = ready(visit(f"{site}/")), Visitor()
    tab.click_text("More settings").click_text("Hand it out")

    def agrees(**choices):
        model.choose(**choices)
        query = dict(re.findall(r"([^?&]+)=([^&]*)", model.link.replace("%2C", ",")))
        assert {**tab.query(), "step": 0} == {**query, "step": 0}
        tab.shows(steps=model.run.trace.updates)

    def select(label, option):
        tab.page.get_by_role("combobox", name=label, exact=True).select_option(label=option)

    select("Data", "Two clouds")
    tab.page.get_by_role("slider", name="Margin").fill("0.45")
    agrees(data="clouds", margin=0.45)
    select("Start", "Typed")
    tab.type("w₂", -3).type("Points", 30).click_text("Learn a bias")
    agrees(start="typed", w_1=-3.0, size=30, bias=False)
    assert tab.saved("Answer key (CSV)").count("\n") == model.run.trace.updates + 1
    assert 'id="scene"' in tab.saved("Offline player (HTML)")
    assert tab.copy_link() == tab.page.url
    ready(tab.reload()).shows(points=30)

    tab.go("Iris").click_text("sepal length").click_text("petal width")
    model.go("iris")
    agrees(features=("petal_length", "petal_width"))
    expect(tab.click_text("This run in Python").page.locator(".code")).to_contain_text(
        "petal_width"
    )
    tab.back().shows(points=30)


def test_students_drag_slide_pick_and_do_exercises_in_another_pages_frame(visit, site, folder):
    page = f'<iframe src="{site}/points/?v=2#points=1_1_1~-2_-1_0" width=1200 height=680></iframe>'
    (folder / "course.html").write_text(f'<link rel="icon" href="data:,">{page}')
    tab = ready(visit(site.split("/course")[0] + "/course.html", frame="iframe"))
    corner = [tab.page.locator("iframe").bounding_box()[axis] + 2 for axis in "xy"]
    tab.drag(tab.pixel(1, 1) + corner, tab.pixel(3, 2) + corner)
    assert tab.saved_points()[0][:2] == pytest.approx([3, 2], abs=0.1)

    tab.go("Experiments").root.get_by_role("slider", name="Learning rate").press("ArrowLeft")
    expect(tab.settle().root.get_by_role("spinbutton", name="Learning rate")).to_have_value("0.91")
    tab.go("Learn").page.mouse.click(*tab.pixel(-5, 2) + corner)
    expect(tab.shows(step=1).story).to_contain_text("Row 19")
    tab.root.get_by_role("combobox", name="Data").select_option(label="Exercise")
    expect(tab.shows(frame="ask").press("Toward x").part("reply")).to_have_text("Right.")
    assert tab.click_text("Hand it out").saved("Sheets for a class (HTML)").count("<h1>") == 60


@pytest.mark.parametrize("size", [(1280, 720), (800, 450)])
def test_each_page_fits(waiting, site, size):
    tab, _ = waiting
    tab.page.set_viewport_size({"width": size[0], "height": size[1]})
    for page in PAGES.values():
        assert tab.open(f"{site}/{page.path}").overflow() == [], page.name


def test_on_a_phone_the_settings_open_over_the_stage(visit, site):
    tab = ready(visit(f"{site}/", size=(390, 800), has_touch=True, is_mobile=True))
    assert tab.page.evaluate("document.documentElement.scrollWidth") == 390
    expect(tab.field("Learning rate η")).to_be_hidden()
    assert tab.press("Settings").type("Learning rate η", 2).query()["eta"] == "2"
    tab.page.touchscreen.tap(370, 90)
    expect(tab.field("Learning rate η")).to_be_hidden()
    follow(tab, f"{site}/experiments/")
    expect(tab.page.get_by_role("link", name="Experiments")).to_be_in_viewport(ratio=0.9)
