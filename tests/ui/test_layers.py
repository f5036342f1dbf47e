"""Imports run downward, and each layer needs only what the architecture says."""

import ast
import re
import sys

import pytest

from perceptron_ui import assets
from tests.harness import ROOT

ENGINE = {"perceptron", "numpy"}
MODEL = ENGINE | {"perceptron_ui.model"}
SCENES = MODEL | {"perceptron_ui.scenes"}
FILES = MODEL | {"perceptron_ui.files", "pandas", "bs4", "python_calamine"}
EXPORT = SCENES | {"perceptron_ui.export", "perceptron_ui.assets"}
SESSION = EXPORT | {"perceptron_ui.session", "perceptron_ui.files"}
SERVER = SESSION | FILES | {"perceptron_ui.server", "streamlit", "starlette", "plotly"}
MAY_IMPORT = {
    "perceptron": ENGINE | {"sklearn.utils"},  # only when scikit-learn itself calls
    "perceptron_ui/model": MODEL,
    "perceptron_ui/scenes": SCENES,
    "perceptron_ui/files": FILES,
    "perceptron_ui/export": EXPORT,
    "perceptron_ui/session": SESSION,
    "perceptron_ui/server": SERVER,
    "pages": SERVER,
}


def imports_in(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


@pytest.mark.parametrize("folder", MAY_IMPORT)
def test_imports_run_downward(folder):
    allowed = tuple(f"{name}." for name in (*MAY_IMPORT[folder], *sys.stdlib_module_names))
    found = [
        (path.name, name) for path in (ROOT / folder).rglob("*.py") for name in imports_in(path)
    ]
    assert found
    assert [(file, name) for file, name in found if not f"{name}.".startswith(allowed)] == []


def test_streamlits_internals_are_used_in_one_place_on_each_side():
    users = {
        path.name
        for path in (ROOT / "perceptron_ui").rglob("*.py")
        if any(re.match(r"streamlit\.(?!typing)", name) for name in imports_in(path))
    }
    assert users == {"internals.py"}
    scripts = {path.name: path.read_text(encoding="utf-8") for path in assets.WEB.rglob("*.js")}
    assert [name for name in scripts if re.search("testid=st[A-Z]", scripts[name])] == [
        "streamlit.js"
    ]
