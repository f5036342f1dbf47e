import pytest

from perceptron_ui import site as builder
from tests import harness
from tests.browser.conftest import browser, relay, server, visit  # noqa: F401


@pytest.fixture(scope="session")
def folder(tmp_path_factory):
    root = tmp_path_factory.mktemp("host")
    builder.build(root / "course" / "week 3", harness.ROOT / builder.CACHE)
    return root


@pytest.fixture(scope="session")
def site(folder):
    with harness.static_host(folder) as address:
        yield f"{address}/course/week%203"


@pytest.fixture
def enter(visit, site):  # noqa: F811
    def open_page(address, **options):
        path, mark, rest = address.partition("?")
        return visit(f"{site}{path.rstrip('/')}/{mark}{rest}", **options).with_python()

    return open_page


@pytest.fixture
def slow_down():
    delayed = """() => {
        const post = Worker.prototype.postMessage;
        Worker.prototype.postMessage = function (text) {
            setTimeout(() => post.call(this, text), 300);
        };
    }"""
    return lambda tab: tab.page.evaluate(delayed)
