"""Python and its libraries for the browser, as the files of one folder of the site."""

import io
import json
import tarfile
from collections.abc import Iterable
from pathlib import Path, PurePosixPath
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from perceptron_ui.export.downloads import (
    LICENCE_TEXTS,
    NUMPY,
    PYODIDE,
    PYTHON,
    TEXT_READERS,
    Package,
    fetched,
)

Files = dict[str, bytes]

_OF_PYODIDE = {
    "pyodide.asm.wasm": "pyodide.asm.wasm",
    "python_stdlib.zip": "python_stdlib.zip",
    "pyodide-lock.json": "pyodide-lock.json",
    # Many hosts do not know that .mjs is JavaScript, and a browser then refuses it.
    "pyodide.js": "pyodide.mjs",
    "pyodide.asm.js": "pyodide.asm.mjs",
}
_UNUSED = {"tests", "include", "f2py", "testing", "fft", "polynomial", "_examples", "_pyinstaller"}
_NOTICE = f"""This folder holds other people's work. Two files are renamed, and none is edited.

Pyodide {PYODIDE.version}: MPL-2.0.txt. Its source is at https://github.com/pyodide/pyodide
Python {PYTHON}, copyright the Python Software Foundation: Python-2.0.1.txt. The libraries
  built into it are credited at https://docs.python.org/{PYTHON}/license.html
Emscripten's runtime, with musl and parts of Node.js: MIT.txt
""" + "".join(f"{p.name} {p.version}: {p.name}/\n" for p in (NUMPY, *TEXT_READERS))
_MIT_HOLDERS = """Copyright (c) 2010-2014 Emscripten authors
Copyright (c) 2005-2020 Rich Felker, et al.
Copyright Joyent, Inc. and other Node contributors"""


def runtime(cache: Path) -> Files:
    with tarfile.open(fetched(PYODIDE, cache)) as archive:
        pyodide = {ours: _member(archive, theirs) for ours, theirs in _OF_PYODIDE.items()}
    return {
        **pyodide,
        "numpy.zip": _modules([NUMPY], cache),
        "text-readers.zip": _modules(TEXT_READERS, cache),
        **{f"licences/{name}": text for name, text in _licences(cache).items()},
    }


def zipped(files: Files) -> bytes:
    """The archive holds no dates, so the same files always give the same bytes."""
    out = io.BytesIO()
    with ZipFile(out, "w") as archive:
        for name, content in files.items():
            archive.writestr(ZipInfo(name), content, ZIP_DEFLATED)
    return out.getvalue()


def _modules(packages: Iterable[Package], cache: Path) -> bytes:
    modules: Files = {}
    for package in packages:
        with ZipFile(fetched(package, cache)) as wheel:
            for path in map(PurePosixPath, wheel.namelist()):
                if path.suffix in (".py", ".so") and not _UNUSED & set(path.parts):
                    modules[str(path)] = wheel.read(str(path))
    return zipped(modules)


def _licences(cache: Path) -> Files:
    licences = {"NOTICE.txt": _NOTICE.encode()}
    with tarfile.open(fetched(LICENCE_TEXTS, cache)) as archive:
        for name in ("MPL-2.0", "Python-2.0.1", "MIT"):
            text = json.loads(_member(archive, f"licenses/{name}.json"))["licenseText"]
            text = text.replace("Copyright (c) <year> <copyright holders>", _MIT_HOLDERS)
            licences[f"{name}.txt"] = text.encode()
    for package in (NUMPY, *TEXT_READERS):
        with ZipFile(fetched(package, cache)) as wheel:
            for name in wheel.namelist():
                licence = name.partition(".dist-info/licenses/")[2]
                if licence and not name.endswith("/"):
                    licences[f"{package.name}/{licence}"] = wheel.read(name)
    return licences


def _member(archive: tarfile.TarFile, name: str) -> bytes:
    member = archive.extractfile(f"package/{name}")
    assert member is not None
    return member.read()
