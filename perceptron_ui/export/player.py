"""The stage as one HTML file that plays offline, and shows a still where scripts do not run."""

import base64
import gzip

from perceptron_ui import assets
from perceptron_ui.export.bundle import in_script, script
from perceptron_ui.export.still import stills
from perceptron_ui.model.position import Place, Position
from perceptron_ui.scenes.wire.payload import Lesson, Scene, to_json

_PAGE = """<!doctype html>
<html lang="en" class="standalone">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title} · perceptron-simulator</title>
<link rel="icon" href="data:,">
<style>{style}</style>
{still}
<main></main>
<script type="application/json" id="scene">{scene}</script>
<script type="module">
const shown = JSON.parse(document.getElementById("scene").text);
{script}.play(document.querySelector("main"), shown, {place});
</script>
</html>
"""
# Not <noscript>, which stays hidden where a host's policy blocks scripts instead of disabling them.
_STILL = """<style>
#still {{ font: 1rem / 1.4 sans-serif }}
#still figure {{ float: left; max-width: min(32rem, 100%); margin: 0 1rem 1rem 0 }}
.has-scripts #still {{ display: none }}
</style>
<script>document.documentElement.classList.add("has-scripts")</script>
<div id="still">
<p><b>{title}.</b> This is a still picture, because scripts do not run here.
Download this file to play it: it opens in any browser, with no connection.</p>
{figures}
</div>"""
_SELF_UNPACKING = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
{still}
<script type="module">
const packed = new Blob([Uint8Array.from(atob("{packed}"), (letter) => letter.charCodeAt(0))]);
const unpacked = packed.stream().pipeThrough(new DecompressionStream("gzip"));
const page = await new Response(unpacked).text();
document.open();
document.write(page);
document.close();
</script>
</html>
"""


def player_html(scene: Scene | Lesson, place: Place) -> str:
    return _page(scene, place, _still_html(scene, place.position))


def compressed_player_html(scene: Scene, place: Place, still_position: Position) -> str:
    """The same player in about a third of the bytes. It unpacks itself as it opens."""
    packed = gzip.compress(_page(scene, place, still="").encode(), compresslevel=6, mtime=0)
    still = _still_html(scene, still_position)
    return _SELF_UNPACKING.format(still=still, packed=base64.b64encode(packed).decode())


def _page(scene: Scene | Lesson, place: Place, still: str) -> str:
    return _PAGE.format(
        title=scene.title,
        style=assets.styles(),
        still=still,
        script=script("hosts/player.js"),
        place=to_json(place),
        scene=in_script(to_json(scene)),
    )


def _still_html(scene: Scene | Lesson, position: Position) -> str:
    figures = "".join(still.inline() for still in stills(scene, position))
    return _STILL.format(title=scene.title, figures=figures)
