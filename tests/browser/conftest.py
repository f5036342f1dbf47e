import pytest

from tests import harness
from tests.browser.driver import Tab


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
def visit(browser, server):
    """Opens an address in a new browser, and afterwards demands a clean console and network."""
    tabs = []

    def open_tab(address, size=(1280, 720), **options):
        context = browser.new_context(viewport={"width": size[0], "height": size[1]}, **options)
        tabs.append(Tab(context.new_page()))
        return tabs[-1].open(address if "://" in address else server.url + address)

    yield open_tab
    for tab in tabs:
        exceptions = tab.page.get_by_test_id("stException").count()
        tab.page.context.close()
        assert (tab.complaints, exceptions) == ([], 0)
