import pytest

from tests import harness
from tests.tour.browsers import BROWSERS
from tests.tour.window import Window


@pytest.fixture(scope="session")
def server():
    with harness.serve() as running:
        yield running
        assert "Traceback" not in running.log.read_text()


@pytest.fixture(
    scope="session",
    params=[pytest.param(name, marks=pytest.mark.xdist_group(name)) for name in BROWSERS],
)
def driver(request, server):
    with BROWSERS[request.param]() as running:
        yield running


@pytest.fixture
def window(driver):
    yield Window(driver)
    # The tab keeps its work, which the next test must not find.
    used = driver.current_window_handle
    driver.switch_to.new_window("window")
    fresh = driver.current_window_handle
    driver.switch_to.window(used)
    driver.close()
    driver.switch_to.window(fresh)
