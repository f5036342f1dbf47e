"""Python and numpy for the browser, from the registries that npm and pip are set to use."""

import json
import shutil
import subprocess
import sys
import tarfile
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipFile

PYODIDE = "314.0.8"
NUMPY = "2.6.0"
# These two must be what that Pyodide was built for.
PYTHON, PLATFORM = "3.14", "pyemscripten_2026_0_wasm32"
LICENCE_TEXTS = "6.12.0"  # of spdx-license-list, as Pyodide's own package holds none

FOLDER = f"pyodide-{PYODIDE}-numpy-{NUMPY}"

_FILES = ("pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json")
_UNUSED = {"tests", "include", "f2py", "testing", "fft", "polynomial", "_examples", "_pyinstaller"}
_NOTICE = f"""This folder holds other people's work. Two files are renamed, and none is edited.

Pyodide {PYODIDE}: MPL-2.0.txt. Its source is at https://github.com/pyodide/pyodide
Python {PYTHON}, copyright the Python Software Foundation: Python-2.0.1.txt. The libraries
  built into it are credited at https://docs.python.org/{PYTHON}/license.html
Emscripten's runtime, with musl and parts of Node.js: MIT.txt
NumPy {NUMPY}, without the parts that are not used: numpy/
"""
_MIT_HOLDERS = """Copyright (c) 2010-2014 Emscripten authors
Copyright (c) 2005-2020 Rich Felker, et al.
Copyright Joyent, Inc. and other Node contributors"""


def notices(fetched: Path) -> list[tuple[str, bytes]]:
    """Our own words about the runtime, by file. They are not cached, so they are never stale."""
    blank = (fetched / "licences" / "MIT.txt").read_text(encoding="utf-8")
    filled = blank.replace("Copyright (c) <year> <copyright holders>", _MIT_HOLDERS)
    return [("licences/NOTICE.txt", _NOTICE.encode()), ("licences/MIT.txt", filled.encode())]


def runtime(cache: Path) -> Path:
    """A folder with all of it, which is fetched only once."""
    folder = cache / FOLDER
    if not folder.is_dir():
        cache.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=cache) as name:
            work, made = Path(name), Path(name) / FOLDER
            (made / "licences").mkdir(parents=True)
            _fetch(work)
            _take_pyodide(work, made)
            _take_numpy(work, made)
            with suppress(OSError):  # another build got there first
                made.rename(folder)
    return folder


def _fetch(folder: Path) -> None:
    npm = shutil.which("npm")
    if npm is None:
        raise SystemExit("The site needs npm, which comes with Node.js, to fetch Pyodide.")
    packages = f"pyodide@{PYODIDE}", f"spdx-license-list@{LICENCE_TEXTS}"
    wheel = f"numpy=={NUMPY} --platform {PLATFORM} --python-version {PYTHON} --only-binary :all:"
    pip = sys.executable, "-m", "pip", "download", "-qq", "--no-deps"
    for command in ([npm, "pack", "--loglevel=error", *packages], [*pip, *wheel.split()]):
        if subprocess.run(command, cwd=folder, stdout=subprocess.DEVNULL).returncode:
            raise SystemExit(f"The site's runtime could not be fetched by: {' '.join(command)}")


def _take_pyodide(work: Path, made: Path) -> None:
    def read(package: str, name: str) -> bytes:
        with tarfile.open(next(work.glob(f"{package}-*.tgz"))) as archive:
            member = archive.extractfile(f"package/{name}")
            assert member is not None
            return member.read()

    for name in _FILES:
        (made / name).write_bytes(read("pyodide", name))
    # Many hosts do not know that .mjs is JavaScript, and a browser then refuses it.
    for name in ("pyodide", "pyodide.asm"):
        (made / f"{name}.js").write_bytes(read("pyodide", f"{name}.mjs"))
    for name in ("MPL-2.0", "Python-2.0.1", "MIT"):
        text = json.loads(read("spdx", f"licenses/{name}.json"))["licenseText"]
        (made / "licences" / f"{name}.txt").write_text(text, encoding="utf-8")


def _take_numpy(work: Path, made: Path) -> None:
    with ZipFile(next(work.glob("*.whl"))) as wheel, ZipFile(made / "numpy.zip", "w") as slim:
        for name in wheel.namelist():
            path, (_, _, licence) = Path(name), name.partition(".dist-info/licenses/")
            if licence and not name.endswith("/"):
                copy = made / "licences" / "numpy" / licence
                copy.parent.mkdir(parents=True, exist_ok=True)
                copy.write_bytes(wheel.read(name))
            elif path.suffix in (".py", ".so") and not _UNUSED & set(path.parts):
                slim.writestr(name, wheel.read(name), ZIP_DEFLATED)
