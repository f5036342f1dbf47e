from contextlib import closing

import pytest

from tests import harness
from tests.browser.driver import Tab
from tests.relay import Relay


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
