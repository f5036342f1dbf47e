"""Every sentence of every frame, for links that cover all pages, endings and conventions.

`make transcripts` rewrites the files in tests/transcripts. Read the diff before you commit it.
"""

import os
from pathlib import Path

import pytest

from perceptron_ui import assets
from perceptron_ui.export.bundle import in_script, script
from perceptron_ui.scenes.wire.payload import to_json
from perceptron_ui.session.items import as_data
from tests.harness import ROOT
from tests.ui.helpers import Visitor

FOLDER = ROOT / "tests" / "transcripts"
LINKS = {
    "lesson": "/lesson",
    "learn": "/",
    "learn-li-hang-point-by-point": "/?v=2&data=li-hang&checks=1",
    "learn-no-bias": "/?v=2&data=hagan&labels=pm",
    "learn-fixed-threshold": "/?v=2&data=threshold",
    "learn-fixed-threshold-cycle": "/?v=2&data=and&bias=0&b=-0.5",
    "learn-needs-a-bias": "/?v=2&data=needs-bias&bias=0&labels=01",
    "learn-cut-short": "/?v=2&data=iris-slow&epochs=2&order=reshuffled",
    "learn-exercise": "/?v=2&data=exercise&draw=7&order=restart&eta=0.5",
    "neuron": "/neuron",
    "iris": "/iris",
    "iris-four-features-overlap": (
        "/iris?v=2&species=versicolor-virginica&epochs=2&standardise=1&start=zero"
        "&features=sepal_length,sepal_width,petal_length,petal_width"
    ),
    "points-empty": "/points",
    "points-one-class": "/points?v=2&ties=negative#points=1_2_1~2_1_1",
    "points-twins-random-order": "/points?v=2&order=random&epochs=1#points=1_2_1~1_2_0~0_0_1",
    "xor": "/xor",
    "xor-reason": "/xor?v=2&view=why",
    "xor-feature": "/xor?v=2&view=feature&ties=positive",
    "xor-layer": "/xor?v=2&view=layer&ties=positive&w=1,-1&b=1.5&step=0",
    "proof": "/proof",
    "proof-with-a-bias-and-a-start": "/proof?v=2&data=starter&eta=0.5",
    "proof-inseparable": "/proof?v=2&data=xor&epochs=1",
    "experiments-weights": "/experiments?v=2&step=0",
    "experiments-kept": "/experiments?v=2&kept=run&eta=3&B.w=-6,-3&step=0",
    "experiments-order": "/experiments?v=2&experiment=order",
    "experiments-standardise": "/experiments?v=2&experiment=standardise",
    "experiments-final-lines": "/experiments?v=2&experiment=fan",
}
PAGE = """<!doctype html><style>{style}</style><main></main>
<script>
const nothing = () => "";
const host = {{ send: nothing, sendFile: nothing, points: nothing, pending: () => [] }};
window.stage = new ({script}.Stage)(document.querySelector("main"), host);
stage.show({scene}, {position});
</script>"""


@pytest.fixture(scope="module")
def context(browser):
    with browser.new_context(reduced_motion="reduce") as opened:
        yield opened


def frames_of(context, shown):
    """The stage alone, with a host that does nothing: this needs no server."""
    scene, position = in_script(to_json(shown.scene)), to_json(shown.place.position)
    style = assets.styles()
    with context.new_page() as page:
        page.set_content(
            PAGE.format(style=style, script=script("stage.js"), scene=scene, position=position)
        )
        reader = Path(__file__).with_name("read_frames.js").read_text("utf-8").rstrip(";\n")
        return page.evaluate(reader, page.evaluate_handle("stage"))


def lines_of(items, indent="  "):
    for item in items:
        titles = dict(item.choices)
        value = titles.get(item.value, item.value) if isinstance(item.value, str) else item.value
        if item.look == "hand-outs":
            value = " | ".join(titles.values())
        if item.look == "code":
            value = "(Python)"
        if words := ": ".join(str(part) for part in (item.label, value) if part not in ("", None)):
            yield indent + " ".join(words.split())
        yield from lines_of(item.items, indent + "  " * bool(item.label))


def transcript(context, link, shown):
    lines = [link, *(f"notice: {notice.text}" for notice in shown.notices)]
    lines += ["", "sidebar", *lines_of(as_data(shown.controls, shown.notation))]
    if shown.below:
        lines += ["", "below", *lines_of(as_data(shown.below, shown.notation))]
    lines += ["", "terms", *(f"  {term}: {text}" for term, text in shown.scene.terms.items())]
    before = {}
    for name, sections in frames_of(context, shown):
        lines += ["", name]
        for section, words in sections:
            # What stays on screen from the frame before is not repeated, but for the story.
            if words != before.get(section, []) or (words and section in ("headline", "story")):
                first, *rest = words or ["(none)"]
                lines += [f"  {section + ':':10}{first}", *(" " * 12 + line for line in rest)]
        before = dict(sections)
    return "\n".join(lines) + "\n"


@pytest.mark.parametrize("name", LINKS)
def test_the_words_are_those_of_the_transcript(context, name):
    path, text = FOLDER / f"{name}.txt", transcript(context, LINKS[name], Visitor(LINKS[name]).view)
    if os.environ.get("REWRITE_TRANSCRIPTS"):
        path.write_text(text, "utf-8", newline="\n")
    assert text.splitlines() == path.read_text("utf-8").splitlines()


def test_every_transcript_has_a_link():
    assert {path.stem for path in FOLDER.iterdir()} == LINKS.keys()
