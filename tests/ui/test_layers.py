"""Imports run downward, and each layer needs only what the architecture says."""

import ast
import os
import re
import sys
from graphlib import TopologicalSorter
from importlib.util import resolve_name
from pathlib import Path

import pytest

from perceptron_ui import assets
from tests.harness import ROOT

# The layers, from the top down. A module may import from its own row and from the rows below it.
# A row lists files and folders, with spaces between. A module belongs to the longest path that
# holds it, so a subfolder or a single file can be given a row of its own.
LAYERS = [
    "app.py pages/",
    "perceptron_ui/server/",
    "perceptron_ui/site.py perceptron_ui/javascript_types.py",
    "perceptron_ui/session/",
    "perceptron_ui/__init__.py",
    "perceptron_ui/export/",
    "perceptron_ui/files/",
    "perceptron_ui/scenes/view.py",
    "perceptron_ui/scenes/lesson/",
    "perceptron_ui/scenes/pages/ perceptron_ui/scenes/hand_outs.py perceptron_ui/scenes/below.py",
    "perceptron_ui/scenes/staging.py perceptron_ui/scenes/controls.py",
    "perceptron_ui/scenes/words/",
    "perceptron_ui/scenes/",
    "perceptron_ui/scenes/wire/",
    "perceptron_ui/model/",
    "perceptron_ui/assets.py",
    "perceptron/__init__.py",
    "perceptron/check.py",
    "perceptron/_checking/",
    "perceptron/estimator.py perceptron/sweep.py perceptron/theory.py perceptron/effort.py",
    "perceptron/train.py perceptron/trace.py",
    "perceptron/_fast/",
    "perceptron/datasets.py perceptron/settings.py perceptron/problem.py",
    "perceptron/algorithm.py perceptron/slips.py perceptron/words.py",
    "perceptron/rule.py perceptron/arrays.py",
]

# Paths that only the listed ones may import, even from a higher row.
ONLY_IMPORTED_BY = {
    "perceptron/_fast/": "perceptron/",
    "perceptron/_checking/": "perceptron/check.py",
    "perceptron_ui/files/": "perceptron_ui/session/ perceptron_ui/server/ pages/",
    "perceptron_ui/scenes/": (
        "perceptron_ui/export/ perceptron_ui/session/ perceptron_ui/site.py "
        "perceptron_ui/server/ perceptron_ui/javascript_types.py pages/"
    ),
    "perceptron_ui/assets.py": (
        "perceptron_ui/export/ perceptron_ui/site.py perceptron_ui/server/ "
        "perceptron_ui/javascript_types.py"
    ),
}

# Who may import each library. Every module may import numpy and the standard library.
LIBRARY_USERS = {
    "streamlit": "app.py pages/ perceptron_ui/server/",
    "starlette": "perceptron_ui/server/",
    "plotly": "perceptron_ui/server/",
    "pandas": "perceptron_ui/files/ perceptron_ui/server/",
    "bs4": "perceptron_ui/files/",
    "python_calamine": "perceptron_ui/files/",
    "sklearn": "perceptron/estimator.py",  # only when scikit-learn itself calls
}

NOT_SOURCE = {"tests", "benchmarks", "node_modules", "build", "dist", "site"}  # at the root
ROW_OF = {path: row for row, paths in enumerate(LAYERS) for path in paths.split()}


def source_files():
    """Every Python file outside hidden folders, virtual environments and `NOT_SOURCE`."""
    for folder, folders, files in os.walk(ROOT):
        skipped = NOT_SOURCE if Path(folder) == ROOT else ()
        folders[:] = [name for name in folders if name[0] != "." and name not in skipped]
        if "pyvenv.cfg" in files:
            folders.clear()
        paths = (Path(folder, name).relative_to(ROOT) for name in files if name.endswith(".py"))
        yield from (path.as_posix() for path in paths)


SOURCES = sorted(source_files())
FILE_OF = {re.sub(r"(/__init__)?\.py$", "", file).replace("/", "."): file for file in SOURCES}


def imports_in(path):
    """The dotted name of everything that a file imports, inside its functions too."""
    package = ".".join(path.relative_to(ROOT).parent.parts)
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), package)
            yield from (f"{module}.{alias.name}" for alias in node.names)


def file_of(name):
    """The project's file that this dotted name comes from, or None if it is a library's."""
    while name and name not in FILE_OF:
        name = name.rpartition(".")[0]
    return FILE_OF.get(name)


def files_imported_by(file):
    return set(map(file_of, imports_in(ROOT / file))) - {None}


def is_in(file, paths):
    return file.startswith(tuple(paths.split()))


def row_of(file):
    paths = [path for path in ROW_OF if is_in(file, path)]
    assert paths, f"{file} is in no layer: add it to LAYERS and to docs/architecture.md"
    return ROW_OF[max(paths, key=len)]


@pytest.mark.parametrize("file", SOURCES)
def test_a_module_imports_only_what_its_layer_may(file):
    row, imported = row_of(file), files_imported_by(file)
    assert [other for other in imported if row_of(other) < row] == [], "these are in a higher layer"
    for path, users in ONLY_IMPORTED_BY.items():
        if not is_in(file, f"{path} {users}"):
            assert [other for other in imported if is_in(other, path)] == []
    libraries = {name.partition(".")[0] for name in imports_in(ROOT / file) if not file_of(name)}
    allowed = {library for library, users in LIBRARY_USERS.items() if is_in(file, users)}
    assert libraries - allowed - {"numpy", *sys.stdlib_module_names} == set()


def test_no_modules_import_each_other_in_a_cycle():
    graph = {file: files_imported_by(file) for file in SOURCES}
    TopologicalSorter(graph).prepare()  # raises a CycleError that names the modules


def test_every_path_in_the_tables_holds_a_module():
    paths = " ".join([*LAYERS, *ONLY_IMPORTED_BY, *ONLY_IMPORTED_BY.values()]).split()
    assert [path for path in paths if not any(is_in(file, path) for file in SOURCES)] == []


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
