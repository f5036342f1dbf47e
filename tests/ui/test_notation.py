"""Every sentence follows the notation, and users' own words never do."""

import ast
import json
import re

import pytest

from perceptron_ui.export.sheets import key_html, sheets_html
from perceptron_ui.export.still import stills
from perceptron_ui.model.position import Position
from perceptron_ui.scenes.view import view
from perceptron_ui.scenes.wire.payload import to_json
from perceptron_ui.scenes.words.notation import TERM_OF, Notation, as_text
from tests.harness import ROOT
from tests.ui.helpers import Visitor

THETA = Notation("θ", "θ₀", "α")
LINKS = [
    path.read_text("utf-8").partition("\n")[0]
    for path in sorted((ROOT / "tests" / "transcripts").iterdir())
]
SCENES = ROOT / "perceptron_ui" / "scenes"
SOURCES = sorted({*SCENES.glob("words/*.py"), SCENES / "lesson" / "script.py"})
# A usual symbol, or a field that was not filled in.
LEFT_OVER = re.compile(r"(?<![a-zA-Z’])(?:[wb]|[Ee]ta)(?![a-zA-Z])|η|\[.*?\]")
# The payload's strings that are no sentences: names for the browser, links and packed numbers.
NOT_WORDS = {
    *("parts", "lit", "link", "digest", "origin", "series", "tied", "visits", "points", "states"),
    *("updates", "epochs", "angles", "misclassified", "wrong", "storyOf", "places", "labels"),
    *("path", "hidden", "output", "reloaders"),
}


def shown_in(notation, visitor):
    return view(visitor.state, visitor.page, notation).scene


def strings_in(value):
    if isinstance(value, str):
        yield value
    elif isinstance(value, list):
        for item in value:
            yield from strings_in(item)
    elif isinstance(value, dict):
        is_slider = "limits" in value  # its name is for the browser
        skipped = (
            NOT_WORDS | ({"name"} if is_slider else set()) | ({"z"} if "angles" in value else set())
        )
        yield from strings_in([item for key, item in value.items() if key not in skipped])


def left_over(texts):
    bare = (
        re.sub(r"<style>.*</style>|<[^>]*>?|\{[^}]*\}?", " ", text, flags=re.S) for text in texts
    )
    return [text for text in bare if LEFT_OVER.search(text)]


@pytest.mark.parametrize("link", LINKS)
def test_no_usual_symbol_is_left_in_a_scene_or_its_stills(link):
    scene = shown_in(THETA, Visitor(link))
    assert left_over(strings_in(json.loads(to_json(scene)))) == []
    positions = Position(), Position(step=2, beat=1, scene=7)
    assert left_over(still.caption for at in positions for still in stills(scene, at)) == []


@pytest.mark.parametrize("more", ["", "&labels=pm&ties=mistake&order=restart", "&bias=0&b=1"])
def test_no_usual_symbol_is_left_on_the_sheets(more):
    setup = Visitor(f"/?v=2&data=exercise{more}").setup
    pages = sheets_html(setup, THETA), key_html(setup, THETA)
    assert left_over(pages) == []
    assert all("New θ₁" in page and "α = 1" in page for page in pages)


@pytest.mark.parametrize("path", SOURCES, ids=lambda path: path.name)
def test_sentences_that_no_link_reaches_have_only_known_fields_and_no_bare_symbols(path):
    nodes = list(ast.walk(ast.parse(path.read_text("utf-8"))))
    docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
    texts = [str(n.value) for n in nodes if isinstance(n, ast.Constant) and n not in docstrings]
    # Leave out the names of terms and parts, links, and regular expressions.
    sentences = [
        text for text in texts if text not in TERM_OF and not re.match(r"/|&eta|.*\\", text)
    ]
    if path.name != "notation.py":
        assert left_over(as_text(sentence, THETA) for sentence in sentences) == []


def test_an_unknown_field_or_a_bare_symbol_would_be_noticed():
    sentences = ["[v] turns", "w turns", "add ηx", "[w] turns toward <b>{w}</b>"]
    assert left_over(as_text(sentence, THETA) for sentence in sentences) == sentences[:3]


def test_the_browser_is_told_the_symbols_and_terms_keep_their_names():
    scene = shown_in(THETA, Visitor("/"))
    assert vars(scene.symbols) == {"w": "θ", "b": "θ₀", "eta": "α"}
    assert '<dfn data-term="b">θ₀</dfn>' in scene.runs[0].start.body
    assert scene.terms["η"].startswith("“Alpha”")
    lesson = shown_in(THETA, Visitor("/lesson"))
    assert {each.scene.symbols for each in lesson.scenes} == {scene.symbols}


def test_a_symbol_stays_text():
    scene = shown_in(Notation("<i>", "{b}", "[w]&"), Visitor("/experiments"))
    assert ">&lt;i&gt;</dfn>" in scene.runs[0].start.body
    assert scene.title == "&#91;w]&amp; and the start"
    assert scene.figure.sliders[0].label == "Learning rate [w]&"


def test_users_own_words_are_no_fields():
    visitor = Visitor("/points").upload("[w],[b],kind\n1,2,[η]\n2,3,[η]\n-1,-2,[x]\n-2,-2,[x]\n")
    scene = shown_in(THETA, visitor)
    assert list(scene.runs[0].points.features) == ["[w]", "[b]"]
    assert "&#91;η]" in scene.lead and "&#91;η]" in stills(scene, Position())[0].caption
    proof = shown_in(THETA, visitor.go("proof").choose(data="own").choose(bias=False))
    assert list(proof.figure.axes) == ["[w]", "[b]"]
    assert as_text("[w] of `[w].csv`", THETA) == "θ of `[w].csv`"
