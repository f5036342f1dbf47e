"""The tab owns the work: on a slow or lost connection, and in private."""

from contextlib import ExitStack, contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Thread
from urllib.parse import parse_qs, urlsplit

import numpy as np
import pytest
from playwright.sync_api import expect

from perceptron import datasets
from tests import harness
from tests.browser.driver import Tab

THREE = "/points?v=2#points=3_3_1~4_3_1~1_1_0"
MARK = "data-test-connection-state"
SPOTS = [(-2, -2), (-3, 2), (2, -3), (-1, 4)]


def rows(count, dimension=2):
    X, y = datasets.separable(count, dimension=dimension)
    return np.column_stack((X.round(2) + 0.0, y)).tolist()


def as_text(table, between=",", after="\n"):
    return after.join(between.join(f"{cell:g}" for cell in row) for row in table)


def click_quickly(tab, spots):
    for pixel in [tab.pixel(*spot) for spot in spots]:
        tab.page.mouse.click(*pixel)


def assert_added(points, spots):
    assert np.array(points)[3:, :2].astype(float) == pytest.approx(np.array(spots), abs=0.03)


def test_clicks_on_a_slow_connection_outlast_leaving_the_page(visit, relay):
    tab = visit(relay.url + THREE)
    relay.round_trip = 0.3
    click_quickly(tab, SPOTS)
    assert_added(tab.go("Iris").shows(points=100).go("Your points").points(), SPOTS)


@pytest.mark.parametrize("round_trip", [0, 0.3])
def test_clicks_outlast_a_reload_at_once(visit, relay, round_trip):
    tab = visit(relay.url + THREE)
    relay.round_trip = round_trip
    click_quickly(tab, SPOTS)
    assert_added(tab.reload().points(), SPOTS)


def test_clicks_while_disconnected_are_kept_and_can_be_downloaded(visit, relay):
    tab = visit(relay.url + THREE)
    with tab.outage(relay):
        click_quickly(tab, SPOTS[:3])
        expect(tab.notices).to_contain_text("server")
        assert_added(tab.saved_points(), SPOTS[:3])
    assert_added(tab.shows(points=6).points(), SPOTS[:3])
    expect(tab.notices).to_have_count(0)


@contextmanager
def shortcut_held_up(tab, relay):
    """A point is clicked, and its request hangs while the WebSocket works on."""
    tab.click_at(*SPOTS[0]).shows(points=4).settle()
    relay.held = (b"stage/shortcut", arrives := Event())
    try:
        with tab.page.expect_request("**/stage/shortcut"):
            tab.click_at(*SPOTS[1])
        yield
    finally:
        arrives.set()


def test_a_click_whose_shortcut_hangs_goes_the_long_way(visit, relay):
    tab = visit(relay.url + THREE)
    with shortcut_held_up(tab, relay):
        assert_added(tab.points(), SPOTS[:2])
    assert_added(tab.click_at(*SPOTS[2]).points(), SPOTS[:3])


def test_no_control_overtakes_a_click_on_the_shortcut(visit, relay):
    tab = visit(relay.url + THREE)
    with shortcut_held_up(tab, relay):
        tab.menu("Start from").select_option(label="Twenty points")
        tab.shows(points=20)
    assert len(tab.points()) == 20


@pytest.mark.parametrize("first", ["click", "field"])
def test_an_upload_outlasts_the_server_and_so_does_the_next_change(visit, relay, server, first):
    table = rows(3000)
    with ExitStack() as old:
        relay.target = old.enter_context(harness.serve()).port
        tab = visit(f"{relay.url}/points").upload("many.csv", as_text(table).encode())
        empty = tab.shows(points=3000).part("plane").bounding_box()
        with tab.outage(relay):
            old.close()
            assert [[*x, float(y)] for *x, y in tab.saved_points()] == table
            # A server that has never met this tab, and is slow to find that out.
            relay.target, relay.round_trip = server.port, 0.3
    changes = [
        lambda: tab.page.mouse.click(empty["x"] + 60, empty["y"] + empty["height"] / 2),
        lambda: tab.type("Learning rate η", 0.5),
    ]
    for change in changes if first == "click" else reversed(changes):
        change()
    assert tab.shows(points=3001).points()[:3000] == table
    assert tab.query()["eta"] == "0.5"
    expect(tab.field("Learning rate η")).to_have_value("0.5")
    expect(tab.sidebar).to_contain_text("many.csv")


def test_every_page_that_uses_points_too_large_to_keep_says_so(visit):
    labels = np.arange(8000)[:, None] % 2
    noise = np.random.default_rng(0).integers(0, 10, (8000, 100))
    table = np.hstack((noise + 20 * (2 * labels - 1), labels))
    tab = visit("/points").upload("wide.csv", as_text(table).encode()).shows(points=8000)
    warning = tab.notices.filter(has_text="cannot keep")
    expect(warning).to_be_in_viewport(ratio=1)
    for page in ("Learn", "Why it stops", "Experiments"):
        expect(tab.go(page).notices).to_have_count(0)
        tab.choose("Data", "Your points").shows(points=8000)
        expect(warning).to_be_in_viewport(ratio=1)
    assert len(tab.saved("Save them").splitlines()) == 8001


def test_own_points_are_in_no_request_and_no_link_of_another_page(visit, relay):
    secret = b"glucose,age,ill\n7.125,61,1\n4.875,35,0\n"
    tab = visit(f"{relay.url}/points").upload("patients.csv", secret).reload().shows(points=2)
    links = [tab.go("Iris").reload().page.url, tab.click_text("Hand it out").copy_link()]
    tab.go("Learn").choose("Data", "Your points").reload().shows(points=2).back().back()
    assert len(relay.requests) > 10
    for text in (*links, *relay.requests):
        assert not any(word in text for word in ("glucose", "7.125", "points=")), text


def test_a_long_link_of_version_1_arrives_in_pieces_and_is_never_repeated(visit, relay):
    relay.in_pieces = True
    table = rows(3200)
    address = f"/points?points={as_text(table, '_', '~')}"
    assert len(address) >= 39_000
    tab = visit(relay.url + address).shows(points=3200)
    assert tab.reload().shows(points=3200).points() == table
    assert [head[:20] for head in relay.requests if "points=" in head] == [f"GET {address}"[:20]]
    assert max(len(head) for head in relay.requests if "points=" not in head) < 2000


def test_a_new_tab_sees_none_of_the_work(visit, server):
    tab = visit(THREE).click_at(-2, -2).type("Learning rate η", 0.5)
    other = Tab(tab.page.context.new_page()).open(f"{server.url}/points").shows(points=0)
    expect(other.field("Learning rate η")).to_have_value("1")
    assert "3_3_1" not in str(tab.page.context.storage_state(indexed_db=True))
    other.click_at(1, 1).shows(points=1)
    tab.reload().shows(points=4)
    assert other.complaints == []


def test_a_duplicated_tab_keeps_its_points_when_the_original_moves_on(visit, server):
    tab = visit(THREE).click_at(-2, -2).shows(points=4).settle()
    storage, state = tab.page.evaluate("[{ ...sessionStorage }, history.state]")
    address = tab.page.url
    tab.press("Clear").shows(points=0).settle()
    # A duplicate has its original's storage and history entry, and loads as if reloaded.
    copy = Tab(tab.page.context.new_page())
    copy.page.goto(f"{server.url}/_stcore/health")
    copy.page.evaluate(
        """([storage, state, address]) => {
            Object.assign(sessionStorage, storage);
            history.replaceState(state, "", address);
        }""",
        [storage, state, address],
    )
    assert len(copy.reload().shows(points=4).points()) == 4
    copy.press("Undo").shows(points=3)
    tab.reload().shows(points=0)


def test_it_works_with_a_streamlit_that_names_its_connection_otherwise(browser, server):
    def renamed(route):
        response = route.fetch()
        text = response.text()
        found.append(MARK in text)
        route.fulfill(response=response, body=text.replace(MARK, "data-link-state"))

    with browser.new_page() as page:
        found, tab = [], Tab(page)
        page.route("**/static/js/*.js", renamed)
        tab.open(f"{server.url}/iris").shows(points=100).type("Learning rate η", 2)
        assert (tab.query()["eta"], any(found)) == ("2", True)
        page.unroute_all(behavior="ignoreErrors")


@contextmanager
def course_site(page):
    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200)
            self.send_header("Content-Type", "text/html")
            self.end_headers()
            self.wfile.write(page.encode())

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as site:
        Thread(target=site.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{site.server_port}"
        finally:
            site.shutdown()


def test_copy_link_works_in_another_sites_iframe(visit, server):
    page = f'<iframe src="{server.url}/iris?embed=true" width="1200" height="680"></iframe>'
    with course_site(page) as site:
        tab = visit(site, frame="iframe").press("Next update", "Next update").settle()
    inner = parse_qs(urlsplit(tab.page.frames[1].url).query)
    assert (inner["embed"], inner["step"]) == (["true"], ["2"])
    link = tab.click_text("Hand it out").copy_link()
    tab.page.context.grant_permissions(["clipboard-read"])
    assert tab.page.evaluate("navigator.clipboard.readText()") == link
    visit(link).shows(points=100, step=2)


def test_an_upload_works_in_the_iframe_of_a_site_that_gets_no_cookies(visit, server):
    page = f'<iframe src="{server.url}/points?embed=true" width="1200" height="680"></iframe>'
    with course_site(page) as site:
        tab = visit(site.replace("127.0.0.1", "localhost"), frame="iframe")
        tab.upload("pets.csv", b"a,b,pet\n1,2,cat\n3,1,dog\n").shows(points=2)
