"""The manual's examples, the direction of imports, and the installed command."""

import doctest
import re
import subprocess
import sys
from urllib.request import ProxyHandler, build_opener

import psutil
import pytest
from perceptron_ui.fields import PAGE_FIELDS

from perceptron_ui import assets
from tests import harness


@pytest.mark.parametrize("name", ["README.md", "docs/api.md", "docs/conventions.md"])
def test_the_examples_in_the_docs_are_true(name):
    text = (harness.ROOT / name).read_text(encoding="utf-8").replace("```", "")
    result = doctest.DocTestRunner().run(
        doctest.DocTestParser().get_doctest(text, {}, name, name, 0)
    )
    assert result.attempted > 0 == result.failed


def test_nothing_imports_a_page_or_a_benchmark():
    for path in (harness.ROOT / "perceptron_ui").rglob("*.py"):
        source = path.read_text(encoding="utf-8")
        assert not re.search(r"^\s*(from|import) (app|pages|benchmarks|tests)\b", source, re.M)


def test_the_wheel_runs_outside_the_checkout_on_loopback_only(tmp_path, monkeypatch):
    install = [sys.executable, "-m", "pip", "install", "--no-deps", "--target", tmp_path]
    subprocess.run([*install, harness.ROOT], check=True)
    app = tmp_path / "perceptron_ui" / "_app"
    assert {path.stem for path in (app / "pages").glob("*.py")} == set(PAGE_FIELDS)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    with harness.serve([str(tmp_path / "bin" / "perceptron-simulator")]) as server:
        sockets = psutil.Process(server.pid).net_connections()
        assert {s.laddr.ip for s in sockets if s.status == "LISTEN"} == {"127.0.0.1"}
        with build_opener(ProxyHandler({})).open(
            f"{server.url}/{assets.FOLDER}/stage.js"
        ) as module:
            assert b"export class Stage" in module.read()
