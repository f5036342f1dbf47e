"""The stage as one HTML file that plays offline."""

import base64
import html
import json
import posixpath
import re
from functools import cache

from perceptron_ui import assets
from perceptron_ui.model.frame import Place
from perceptron_ui.scenes.payload import Lesson, Scene, to_json

_PAGE = """<!doctype html>
<html lang="en" class="standalone">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title} · perceptron-simulator</title>
<link rel="icon" href="data:,">
<style>{style}</style>
<script type="importmap">{imports}</script>
<main></main>
<script type="module">
import {{ play }} from "{entry}";
play(document.querySelector("main"), {scene}, {place});
</script>
</html>
"""
_ENTRY = "hosts/player.js"
_IMPORT = re.compile(r'^(import [^;]* from )"(\..*)";$', re.MULTILINE)


def player_html(scene: Scene | Lesson, place: Place) -> str:
    return _PAGE.format(
        title=html.escape(scene.title),
        style="".join(map(assets.text, assets.STAGE_STYLES)),
        imports=_import_map(),
        place=to_json(place),
        entry=_ENTRY,
        scene=to_json(scene).replace("<", "\\u003c"),  # no name can close the script
    )


@cache
def _import_map() -> str:
    """The same modules that the app serves, inlined: those that the player needs."""
    modules: dict[str, str] = {}

    def inline(name: str) -> str:
        def by_full_name(match: re.Match[str]) -> str:
            # A module in a data: URL has no folder, so it must name the others through the map.
            other = posixpath.normpath(posixpath.join(posixpath.dirname(name), match[2]))
            return f'{match[1]}"{inline(other)}";'

        if name not in modules:
            modules[name] = ""
            source = _IMPORT.sub(by_full_name, assets.text(name)).encode()
            modules[name] = "data:text/javascript;base64," + base64.b64encode(source).decode()
        return name

    inline(_ENTRY)
    return json.dumps({"imports": modules})
