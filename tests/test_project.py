"""The manual's examples, and the installed command."""

import doctest
import subprocess
import sys
from urllib.request import ProxyHandler, build_opener

import psutil
import pytest

from perceptron_ui.model.pages import PAGES
from perceptron_ui.server import routes
from tests import harness


@pytest.mark.parametrize("name", ["README.md", "docs/api.md", "docs/conventions.md"])
def test_the_examples_in_the_docs_are_true(name):
    text = (harness.ROOT / name).read_text(encoding="utf-8").replace("```", "")
    result = doctest.DocTestRunner().run(
        doctest.DocTestParser().get_doctest(text, {}, name, name, 0)
    )
    assert result.attempted > 0 == result.failed


def test_the_wheel_runs_outside_the_checkout_on_loopback_only(tmp_path, monkeypatch):
    install = [sys.executable, "-m", "pip", "install", "--no-deps", "--target", tmp_path]
    subprocess.run([*install, harness.ROOT], check=True)
    app = tmp_path / "perceptron_ui" / "_app"
    assert {path.stem for path in (app / "pages").glob("*.py")} == set(PAGES)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    with harness.serve([str(tmp_path / "bin" / "perceptron-simulator")]) as server:
        sockets = psutil.Process(server.pid).net_connections()
        assert {s.laddr.ip for s in sockets if s.status == "LISTEN"} == {"127.0.0.1"}
        with build_opener(ProxyHandler({})).open(f"{server.url}/{routes.STAGE}") as module:
            assert b"class Stage" in module.read()
