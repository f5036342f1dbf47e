"""Write the static site. See docs/serving.md."""

import argparse
import hashlib
import shutil
from pathlib import Path
from urllib.parse import quote

from perceptron_ui import assets
from perceptron_ui.export.bundle import in_script, script
from perceptron_ui.export.runtime import Files, runtime, zipped
from perceptron_ui.model.pages import HOME, PAGES, Page
from perceptron_ui.model.state import State
from perceptron_ui.scenes.wire.payload import to_json
from perceptron_ui.session.site import default

CACHE = Path(".site_cache")

_PAGE = """<!doctype html>
<html lang="en" data-python="loading">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="referrer" content="strict-origin">
<title>{title} · perceptron-simulator</title>
<link rel="icon" href="data:image/svg+xml,{icon}">
<style>{style}</style>
<body>{without_scripts}
<aside aria-label="Settings"><div id="controls"></div></aside>
<header>
<button id="settings" aria-expanded="false">Settings</button>
<nav class="site" aria-label="Pages">{links}</nav>
<progress aria-label="Python is loading or working"></progress>
</header>
<main><div id="stage"></div><div id="below"></div></main>
<script type="application/json" id="default">{default}</script>
<script type="module">
const {{ Site }} = {script};
const root = new URL("{root}", {here}).href;
new Site({{ root, ...{built} }}, JSON.parse(document.getElementById("default").text));
</script>
</html>
"""
# The page's own folder. Some hosts serve it without the last slash, which relative links need.
_HERE = r'location.href.replace(/(\/index\.html|\/)?([?#].*)?$/, "/")'
_WITHOUT_SCRIPTS = """<noscript><style>body > :not(noscript) { display: none !important }</style>
<p style="position: absolute; margin: 1rem">This page needs JavaScript to show the perceptron.
Switch it on, or open the page in a tab of its own. If the page is in a frame with a sandbox, that
needs <code>allow-scripts</code> and <code>allow-same-origin</code>.</p></noscript>"""
_GO_HOME = f"""<!doctype html>
<script>location.replace(new URL("../", {_HERE}) + location.search + location.hash)</script>
<body>{_WITHOUT_SCRIPTS}
"""
_LEFT_OUT = {"server", "_app", "__pycache__"}


def build(folder: Path, cache: Path = CACHE) -> None:
    """A site that is there already is replaced; anything else in the folder stays."""
    theirs = runtime(cache)
    # These paths change with their files, so that a browser never mixes two versions.
    runtime_folder = f"pyodide-{_fingerprint(theirs)}"
    worker = assets.text("site/worker.js").replace("../runtime/", f"../{runtime_folder}/")
    ours = {"python.zip": _packages(), "worker.js": worker.encode()}
    files = f"assets/{_fingerprint(ours)}/"
    for old in (*folder.glob("assets/*/python.zip"), *folder.glob("assets/pyodide-*/numpy.zip")):
        shutil.rmtree(old.parent)
    written = {
        **{f"assets/{runtime_folder}/{name}": content for name, content in theirs.items()},
        **{f"{files}{name}": content for name, content in ours.items()},
        f"{files}LICENSE": _licence(),
        ".nojekyll": b"",  # or GitHub Pages would leave out each name that begins with _
        f"{HOME}/index.html": _GO_HOME.encode(),
    }
    for page in PAGES.values():
        shown = default(page.path)
        written[f"{files}defaults/{page.path or 'index'}.json"] = shown.encode()
        written[f"./{page.path}/index.html"] = _html(page, shown, files).encode()
    for name, content in written.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def _html(page: Page, shown: str, files: str) -> str:
    usual = {PAGES[name].path: place.position for name, place in State().places.items()}
    return _PAGE.format(
        title=page.title,
        icon=quote(assets.text("icon.svg")),
        style=assets.styles("site"),
        links="".join(f'<a data-path="{p.path}">{p.title}</a>' for p in PAGES.values()),
        default=in_script(shown),
        script=script("site/site.js"),
        without_scripts=_WITHOUT_SCRIPTS,
        root="../" if page.path else "./",
        here=_HERE,
        built=to_json({"files": files, "usual": usual}),
    )


def _licence() -> bytes:
    """A checkout has it at its root, and an installed copy among its metadata."""
    root = Path(__file__).parents[1]
    found = (*root.glob("LICENSE"), *root.glob("perceptron_simulator-*/licenses/LICENSE"))
    return found[-1].read_bytes()


def _packages() -> bytes:
    root, files = Path(__file__).parents[1], {}
    for path in sorted((*root.glob("perceptron/**/*.*"), *root.glob("perceptron_ui/**/*.*"))):
        name = path.relative_to(root)
        if path.is_file() and not _LEFT_OUT & set(name.parts):
            files[name.as_posix()] = path.read_bytes()
    return zipped(files)


def _fingerprint(files: Files) -> str:
    return hashlib.sha256(b"".join(files.values())).hexdigest()[:12]


if __name__ == "__main__":
    parser = argparse.ArgumentParser("python -m perceptron_ui.site", description=__doc__)
    parser.add_argument("folder", nargs="?", default="site", type=Path)
    build(parser.parse_args().folder)
