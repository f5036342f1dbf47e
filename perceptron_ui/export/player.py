"""The stage as one HTML file that plays offline."""

import html

from perceptron_ui import assets
from perceptron_ui.export.bundle import in_script, script
from perceptron_ui.model.frame import Place
from perceptron_ui.scenes.payload import Lesson, Scene, to_json

_PAGE = """<!doctype html>
<html lang="en" class="standalone">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title} · perceptron-simulator</title>
<link rel="icon" href="data:,">
<style>{style}</style>
<main></main>
<script type="application/json" id="scene">{scene}</script>
<script type="module">
const shown = JSON.parse(document.getElementById("scene").text);
{script}.play(document.querySelector("main"), shown, {place});
</script>
</html>
"""


def player_html(scene: Scene | Lesson, place: Place) -> str:
    return _PAGE.format(
        title=html.escape(scene.title),
        style=assets.styles(),
        script=script("hosts/player.js"),
        place=to_json(place),
        scene=in_script(to_json(scene)),
    )
