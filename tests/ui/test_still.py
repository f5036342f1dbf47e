"""The picture that stands in for the player, and the size of a notebook's cell."""

import base64
import gzip
import html
import json
import re

import numpy as np
import pytest

from perceptron import check, datasets, train
from perceptron_ui import show
from perceptron_ui.export.hand_out import hand_out
from perceptron_ui.export.still import stills
from perceptron_ui.export.still_plot import SIZE
from perceptron_ui.model.pages import PAGES
from tests.ui.helpers import Visitor, unpacked


def stills_of(link):
    shown = Visitor(link).view
    return stills(shown.scene, shown.place.position)


def to_plane(svg, pixels):
    """Pixels as points of the plane, going only by the numbers printed along the axes."""
    svg = svg.replace("−", "-")
    across = re.findall(rf'x="(\d+)" y="{SIZE[1] + 18}">(.*?)<', svg)
    upward = [(int(y) - 5, text) for y, text in re.findall(r'x="-5" y="(\d+)".*?>(.*?)<', svg)]
    scales = [np.polyfit(*np.array(ticks, dtype=float).T, 1) for ticks in (across, upward)]
    pixels = np.array(pixels, dtype=float).reshape(-1, 2)
    return np.column_stack([np.polyval(scale, pixels[:, at]) for at, scale in enumerate(scales)])


@pytest.mark.parametrize("link", ["/?v=2&step=3", "/iris?v=2&step=7", "/?v=2&data=clouds&step=1"])
def test_the_still_has_the_points_and_line_of_the_saved_frame(link):
    run, step, (still,) = Visitor(link).run, int(link[-1]), stills_of(link)
    X, y, (*w, b) = run.points.X, run.points.y, run.trace.states[step]
    tolerance = 0.02 * np.ptp(X, axis=0).max()
    for label in (0, 1):
        path = re.search(rf'data-label="{label}" d="(.*?)"', still.svg)[1]
        corners = np.array(re.findall(r"M(\d+) (\d+)", path), dtype=float)
        drawn = to_plane(still.svg, corners + 4 * (label == 0))
        gaps = np.linalg.norm(drawn[:, None] - X[y == label], axis=2)
        assert len(drawn) == (y == label).sum()
        assert max(gaps.min(axis=0).max(), gaps.min(axis=1).max()) < tolerance
    for colour, sign in (("#0068a5", 1), ("#bf4f00", -1)):
        for outline in re.findall(f'<polygon points="([^"]*)" fill="{colour}"', still.svg):
            heights = to_plane(still.svg, re.split("[ ,]", outline)) @ w + b
            assert (
                (sign * heights / np.linalg.norm(w)).min() > -tolerance < 0 < sign * heights.sum()
            )
    for ends in re.findall('<polyline points="(.*?)"', still.svg):
        heights = to_plane(still.svg, re.split("[ ,]", ends)) @ w + b
        assert np.abs(heights).max() / np.linalg.norm(w) < tolerance
    assert ("<polyline" in still.svg) == (still.svg.count("<polygon") == 2)
    assert f"After {step} update" in still.caption
    assert f"Misclassified: {run.trace.misclassified[step]} of {len(y)}." in still.caption


@pytest.mark.parametrize(
    ("link", "words"),
    [
        ("/points?v=2&ties=mistake&step=7#points=3_3_1~4_3_1~1_1_0", "w = (1, 1), b = −3"),
        ("/?v=2&w=0.123456789,1&b=0&step=0", "At the start: w ≈ (0.1235, 1), b = 0"),
        ("/points?v=2#points=1_2_3_1~3_2_1_0", "first two features are drawn, so there is no line"),
        ("/points?v=2#points=1_1~-1_0", "Points with 1 feature are not drawn"),
        ("/?v=2&data=clouds&size=3000", "Only 1,000 of the points are drawn"),
    ],
)
def test_the_caption_says_what_is_shown_and_what_is_not(link, words):
    (still,) = stills_of(link)
    assert words in still.caption
    assert len(still.svg) < 20_000


def test_each_of_several_runs_has_a_still_with_its_name():
    units = Visitor("/xor?v=2").choose(view="layer").view
    names = [still.caption.split(".")[0] for still in stills(units.scene, units.place.position)]
    assert names == ["<b>Unit h₁</b>", "<b>Unit h₂</b>", "<b>The output</b>"]


def test_a_later_lap_of_a_cycle_and_the_pocket_have_their_own_weights():
    trace = Visitor("/xor?v=2").run.trace
    *_, b = trace.repeated_until(100).states[101]
    assert re.match(
        f"After 101 updates: .*b = {b:g}\\.".replace("-", "−"),
        stills_of("/xor?v=2&step=101")[0].caption,
    )
    caption = stills_of(f"/xor?v=2&step={trace.updates}&pocket=1")[0].caption
    assert f"Misclassified: {trace.misclassified.min()} of 4" in caption


@pytest.mark.parametrize("page", PAGES.values(), ids=PAGES)
def test_every_page_hands_out_a_file_with_a_still(page):
    file = hand_out(Visitor(f"/{page.path}?v=2").view, "player")
    assert "Download this file to play it" in file
    assert ("<figure><svg" in file) == (page.name != "points")


def test_the_whole_lesson_opens_at_the_start():
    later, first = (Visitor(f"/lesson?v=2&scene={at}").view for at in (12, 0))
    assert later.place.position.scene == 12
    assert hand_out(later, "lesson") == hand_out(first, "lesson")
    assert "<polyline" not in stills(first.scene, first.place.position)[0].svg


def noisy(size, dimension=2):
    rng = np.random.default_rng(0)
    X = rng.normal(size=(size, dimension))
    return X, (X[:, 0] + X[:, 1] > 0) ^ (rng.random(size) < 0.1)


def scene_in(page):
    return json.loads(re.search(r'id="scene">(.*?)</script>', page)[1])


def scene_in_cell(player):
    packed = re.search(r'atob\("(.*?)"\)', html.unescape(player._repr_html_()))[1]
    return scene_in(gzip.decompress(base64.b64decode(packed)).decode())


@pytest.mark.parametrize(
    ("size", "dimension", "least"), [(100, 2, 10_000), (1_000, 2, 4_000), (20_000, 3, 500)]
)
def test_a_cell_is_under_a_megabyte_and_says_where_it_was_cut(size, dimension, least):
    trace = train(*noisy(size, dimension))
    player, counts = show(trace), []
    assert len(json.dumps(player._repr_html_())) < 1_000_000
    for scene in (scene_in_cell(player), scene_in(player.page)):
        states = unpacked(scene["runs"][0]["states"], "<f8").reshape(-1, dimension + 1)
        assert np.array_equal(states, trace.states[: len(states)])
        counts.append(len(states) - 1)
        words = f"Only the first {counts[-1]:,} of {trace.updates:,} updates are here"
        assert words in scene["lead"]
        assert scene["after"][-1]["story"]["title"] == words
    assert least <= counts[0] < counts[1]
    assert f"holds {counts[1]:,}." in scene_in_cell(player)["after"][-1]["story"]["body"]


def test_a_run_that_converges_after_the_cut_is_not_called_unfinished():
    trace = train(*datasets.separable(3_000, margin=0.0005), w0=(3e4, -2e4), max_epochs=10**5)
    ending = scene_in_cell(show(trace))["after"][-1]["story"]
    assert f"goes on, and converges at update {trace.updates:,}" in ending["body"]


def test_a_run_that_fits_is_whole_in_the_cell():
    for shown in (train(*noisy(100), max_epochs=100), check(*datasets.iris(), [[9, 9, 9]])):
        player = show(shown)
        assert scene_in_cell(player) == scene_in(player.page)
        assert "Only the first" not in player.page
