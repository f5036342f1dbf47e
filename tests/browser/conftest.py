from contextlib import closing

import pytest

from perceptron_ui.export.player import player_html
from tests import harness
from tests.browser.driver import Tab
from tests.relay import Relay
from tests.ui.helpers import Visitor


@pytest.fixture(scope="session")
def server():
    with harness.serve() as running:
        yield running
        assert "Traceback" not in running.log.read_text()


@pytest.fixture(scope="session")
def browser():
    with harness.chromium() as running:
        yield running


@pytest.fixture
def relay(server):
    with closing(Relay(server.port)) as running:
        yield running


@pytest.fixture
def visit(browser, server, relay):  # the relay must outlast the tabs that use it
    """Opens an address in a new browser, and afterwards demands a clean console and network."""
    tabs = []

    def open_tab(address, size=(1280, 720), frame=None, **options):
        context = browser.new_context(viewport={"width": size[0], "height": size[1]}, **options)
        context.set_default_timeout(20_000)
        tabs.append(Tab(context.new_page(), frame))
        return tabs[-1].open(address if "://" in address else server.url + address)

    yield open_tab
    found = [(tab.complaints, tab.root.get_by_test_id("stException").count()) for tab in tabs]
    for tab in tabs:
        tab.page.context.close()
    assert found == [([], 0)] * len(tabs)


@pytest.fixture
def enter(visit, relay):
    """Opens a page of the app. tests/site runs the same tests on the site, with its own fixture."""
    return lambda address, **options: visit(relay.url + address, **options)


@pytest.fixture
def slow_down(relay):
    """From then on, Python's replies take 300 ms."""
    return lambda _: setattr(relay, "round_trip", 0.3)


@pytest.fixture
def play(browser):
    """Shows a link's scene in the saved player, which needs no server and so is quick."""
    context = browser.new_context(reduced_motion="reduce")
    tabs = []

    def open_player(link, size=(1280, 720)):
        shown, tab = Visitor(link).view, Tab(context.new_page())
        tabs.append(tab)
        tab.page.set_viewport_size({"width": size[0], "height": size[1]})
        tab.page.set_content(player_html(shown.scene, shown.place))
        return tab.settle()

    yield open_player
    context.close()
    assert [tab.complaints for tab in tabs] == [[]] * len(tabs)
