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
    TEXT_READERS,
    Package,
    fetched,
)
from perceptron_ui.export.licences import notices

Files = dict[str, bytes]

_OF_PYODIDE = {
    "pyodide.asm.wasm": "pyodide.asm.wasm",
    "python_stdlib.zip": "python_stdlib.zip",
    "pyodide-lock.json": "pyodide-lock.json",
    # Many hosts do not know that .mjs is JavaScript, and a browser then refuses it.
    "pyodide.js": "pyodide.mjs",
    "pyodide.asm.js": "pyodide.asm.mjs",
}
# Folders and modules of numpy that neither our code nor numpy's own import loads.
_UNUSED = {
    "tests", "include", "f2py", "testing", "fft", "polynomial", "_examples", "_pyinstaller",
    "lapack_lite", "recfunctions", "mrecords", "testutils", "conftest",
    "_umath_tests", "_rational_tests", "_struct_ufunc_tests", "_operand_flag_tests", "_simd",
}  # fmt: skip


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
                names = {part.partition(".")[0] for part in path.parts}
                if path.suffix in (".py", ".so") and not _UNUSED & names:
                    modules[str(path)] = wheel.read(str(path))
    return zipped(modules)


def _licences(cache: Path) -> Files:
    with tarfile.open(fetched(LICENCE_TEXTS, cache)) as archive:
        texts = notices(
            lambda name: json.loads(_member(archive, f"licenses/{name}.json"))["licenseText"]
        )
    licences = {name: text.encode() for name, text in texts.items()}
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
