"""What the site's build fetches, from the registries that npm and pip are set to use."""

import hashlib
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Literal

# These two must be what the pinned Pyodide was built for.
PYTHON, PLATFORM = "3.14", "pyemscripten_2026_0_wasm32"


@dataclass(frozen=True)
class Package:
    client: Literal["npm", "pip"]
    name: str
    version: str
    sha256: str


PYODIDE = Package(
    "npm", "pyodide", "314.0.8", "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb"
)
# Pyodide's own package holds no licence texts.
LICENCE_TEXTS = Package(
    "npm",
    "spdx-license-list",
    "6.12.0",
    "54cc8d13086187333ca1457c8edaa06d9a412144f076aa7f7c1b59c4f3b0a1ef",
)
NUMPY = Package(
    "pip", "numpy", "2.6.0", "25d2d483a1f15de63ea4a840f2ba0995bcf6e752a51394d67d3460632022a7fc"
)
# Beautiful Soup decodes text files, and it imports the other two.
TEXT_READERS = (
    Package(
        "pip",
        "beautifulsoup4",
        "4.15.0",
        "d6f88de62e1d4e38ecb1077eb9724cd0eff29d2a08ca16a401e9b9e93f117cf9",
    ),
    Package(
        "pip",
        "soupsieve",
        "4.1.6",
        "85558f511c7d71e6695637939f3ff5997d54100abeca44df0d02903fe9368808",
    ),
    Package(
        "pip",
        "typing_extensions",
        "4.16.0",
        "481caa481374e813c1b176ada14e97f1f67a4539ce9cfeb3f350d78d6370c2e8",
    ),
)


def fetched(package: Package, cache: Path) -> Path:
    """The package's archive. Its hash is checked on every use, so the cache cannot be stale."""
    kept = cache / f"{package.name}-{package.version}"
    if kept.is_file() and _sha256(kept) == package.sha256:
        return kept
    cache.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=cache) as folder:
        archive = _download(package, Path(folder))
        if (found := _sha256(archive)) != package.sha256:
            raise SystemExit(
                f"{archive.name} is not the file that was pinned, so the site was not built. "
                f"Its SHA-256 is {found}, and should be {package.sha256}."
            )
        archive.replace(kept)
    return kept


def _download(package: Package, folder: Path) -> Path:
    if package.client == "pip":
        target = f"--platform {PLATFORM} --python-version {PYTHON} --only-binary :all:"
        command = [sys.executable, "-m", "pip", "download", "-qq", "--no-deps", *target.split()]
        command.append(f"{package.name}=={package.version}")
    elif npm := shutil.which("npm"):
        command = [npm, "pack", "--loglevel=error", f"{package.name}@{package.version}"]
    else:
        raise SystemExit("The site needs npm, which comes with Node.js, to fetch Pyodide.")
    if subprocess.run(command, cwd=folder, stdout=subprocess.DEVNULL).returncode:
        raise SystemExit(f"The site's runtime could not be fetched by: {' '.join(command)}")
    return next(folder.iterdir())


def _sha256(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()
