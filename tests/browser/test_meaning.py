"""Does the picture tell the truth? What is on screen, against runs worked out in fractions."""

import csv
import io
import random
import re
from itertools import product

import numpy as np
import pytest
from PIL import Image
from scipy import ndimage

from tests import oracle
from tests.harness import ROOT

# Labels, ties, η and whether b is learnt.
CONVENTIONS = [("01", "positive", 1, 1), ("pm", "mistake", 0.5, 1), ("01", "negative", 2, 0)]
SYMBOLS = {"01": ("0", "1"), "pm": ("−1", "+1")}
XOR = np.array([[0, 0], [0, 1], [1, 0], [1, 1]]), np.array([0, 1, 1, 0])


class Screen:
    """A screenshot, and where the plane's coordinates lie in it."""

    def __init__(self, tab):
        self.tab = tab
        self.image = np.asarray(Image.open(io.BytesIO(tab.page.screenshot())).convert("RGB"), int)
        self.box = tab.part("plane").bounding_box()
        self.origin = tab.pixel(0, 0)
        self.zoom = (tab.pixel(1, 0)[0] - self.origin[0]) * np.array([1, -1])

    def pixels(self, places):
        return self.origin + self.zoom * np.asarray(places, float)

    def places(self, pixels):
        return (pixels - self.origin) / self.zoom

    def colour(self, places):
        """The median, which looks past grid lines, arrows and labels."""
        x, y = self.pixels(places).astype(int).reshape(-1, 2).T
        assert len(x), "there is nowhere to look"
        return np.median(self.image[y, x], axis=0)

    def everywhere(self):
        shares = np.array(list(product(np.linspace(0.02, 0.98, 60), repeat=2)))
        x, y, width, height = (self.box[name] for name in ("x", "y", "width", "height"))
        return self.places([x, y] + shares * [width, height])

    def key(self, words):
        """The colour of the mark before these words of the legend."""
        entry = self.tab.stage.get_by_text(re.compile(f"^{re.escape(words)}$")).last
        box = entry.bounding_box()
        return self.image[int(box["y"] + 0.55 * box["height"]), int(box["x"] + 5)]

    def rings(self):
        canvas = self.tab.part("rings")
        drawn = canvas.evaluate(
            """async (canvas) => [...new Uint8Array(
                await (await new Promise((done) => canvas.toBlob(done))).arrayBuffer())]"""
        )
        shapes, _ = ndimage.label(np.asarray(Image.open(io.BytesIO(bytes(drawn))))[..., 3] > 99)
        middles = [
            [self.box["x"] + (x.start + x.stop) / 2, self.box["y"] + (y.start + y.stop) / 2]
            for y, x in ndimage.find_objects(shapes)
        ]
        assert canvas.is_visible()
        return sorted(self.places(np.array(middle)).round().tolist() for middle in middles)


def class_of(colour, classes):
    """Which of the classes' colours this one is, or is a paler form of."""
    hues = [np.subtract(each, np.mean(each)) for each in (colour, *classes)]
    assert np.ptp(colour) > 5, f"{colour} is grey"
    return int(np.argmax([hues[0] @ hue / np.linalg.norm(hue) for hue in hues[1:]]))


def seeded_points(seed):
    """Two apart, so that rings never touch, and none at the origin, where the arrows start."""
    rng = random.Random(seed)
    places = [place for place in product(range(-4, 5, 2), repeat=2) if any(place)]
    return np.array(rng.sample(places, 8)), np.array(rng.sample([0, 1] * 4, 8))


def written(X, y):
    return "~".join("_".join(map(str, [*x, label])) for x, label in zip(X, y, strict=True))


def floats(state):
    return np.array(state[0], float), float(state[1])


def tooltip(tab, pixel):
    tab.page.mouse.move(*pixel)
    return plain(tab.stage.get_by_role("status").filter(has_text="Row").inner_text())


def plain(text):
    """Without the invisible marks that keep a name's direction of writing to itself."""
    return re.sub("[\u2066-\u2069]", "", text)


def number(value):
    return f"{float(value):g}".replace("-", "−")


def assert_on_the_line(places, w, b):
    assert (places @ w + b) / np.linalg.norm(w) == pytest.approx([0, 0], abs=0.03)


@pytest.mark.parametrize("seed", range(len(CONVENTIONS)))
def test_each_update_is_drawn_as_it_was_made(play, seed):
    (X, y), (labels, ties, eta, bias) = seeded_points(seed), CONVENTIONS[seed]
    rows, states, *_ = oracle.by_hand(
        X, y, eta=eta, w0=[1, -1], fit_bias=bias, ties=ties, max_epochs=2
    )
    query = f"labels={labels}&ties={ties}&eta={eta}&bias={bias}&w=1,-1&b=0&epochs=2&step=0"
    tab, symbols = play(f"/points?v=2&{query}#points={written(X, y)}"), SYMBOLS[labels]
    assert set(y[rows[:4]]) == {0, 1}, "both signs must be seen"

    for step, row in enumerate(rows[:4], 1):
        tab.keys("PageDown").settle().shows(step=step)
        screen, (old_w, old_b), (w, b) = Screen(tab), *map(floats, states[step - 1 : step + 1])
        zs = [oracle.net(*states[step], x) for x in X]
        wrong = [oracle.wrong(z, label, ties) for z, label in zip(zs, y, strict=True)]

        classes = [screen.key(f"class {symbol}") for symbol in symbols]
        around = np.array(list(product([-4, 0, 4], repeat=2))) / screen.zoom
        assert [class_of(screen.colour(x + around), classes) for x in X] == y.tolist()
        places = screen.everywhere()
        for side, symbol in enumerate(symbols):
            assert class_of(screen.colour(places[(places @ w + b > 0) == side]), classes) == side
            assert class_of(screen.key(f"predicted {symbol}"), classes) == side
        assert screen.rings() == sorted(X[wrong].tolist())

        assert_on_the_line(screen.places(tab.line("boundary")), w, b)
        assert_on_the_line(screen.places(tab.line("previous-boundary")), old_w, old_b)
        words = tab.part("plane").text_content()
        assert re.findall("[+−]ηx", words) == ["+ηx" if y[row] else "−ηx"]
        scale = float(note[1]) if (note := re.search(r"drawn ×([\d.]+)", words)) else 1
        for role, ends in {"step": [old_w, w], "old-w": [0 * w, old_w], "w": [0 * w, w]}.items():
            assert tab.part(role).evaluate("line => line.getClientRects().length"), role
            assert tab.line(role) == pytest.approx(screen.pixels(scale * np.array(ends)), abs=2)
        assert tab.centre("chosen") == pytest.approx(screen.pixels(X[row]), abs=2)

        for at in (wrong.index(True), wrong.index(False), row):
            verdict = "a tie, " * (zs[at] == 0) + ("wrong" if wrong[at] else "right")
            assert tooltip(tab, screen.pixels(X[at])).splitlines() == [
                f"Row {at}: class {symbols[y[at]]}",
                f"x = ({number(X[at, 0])}, {number(X[at, 1])})",
                f"z = {number(zs[at])}, {verdict}",
            ]
        tab.page.mouse.move(0, 0)


def test_each_species_has_the_colour_and_class_that_the_legend_gives_it(play):
    _, *table = csv.reader((ROOT / "perceptron" / "iris.csv").read_text("utf-8").splitlines())
    tab = play("/iris?v=2").keys("End").settle()
    screen, species = Screen(tab), ["setosa", "versicolor"]
    entries = tab.stage.get_by_text(re.compile("^class .: ")).all_text_contents()
    assert sorted(map(plain, entries)) == ["class 0: setosa", "class 1: versicolor"]
    classes = [screen.key(entry) for entry in sorted(entries)]
    for label, name in enumerate(species):
        flowers = np.array([[row[0], row[2]] for row in table if row[-1] == name], float)
        assert class_of(screen.colour(flowers), classes) == label
        assert f"class {label}, {name}" in tooltip(tab, screen.pixels(flowers[0]))


def test_two_layers_tint_each_corner_with_its_class(play):
    screen = Screen(play("/xor?v=2&view=layer&ties=positive&w=1,-1&b=1.5").keys("End").settle())
    classes = [screen.key(f"class {label}") for label in (0, 1)]
    beside = 0.13 * np.array(list(product([-1, 1], repeat=2)))
    assert [class_of(screen.colour(x + beside), classes) for x in XOR[0]] == XOR[1].tolist()


def test_each_hull_joins_the_points_of_its_class_in_their_colour(play):
    screen = Screen(play("/xor?v=2&view=why"))
    classes = [screen.key(f"class {label}") for label in (0, 1)]
    for label in (0, 1):
        diagonal = np.linspace(*XOR[0][XOR[1] == label], 21)[2:8]
        assert class_of(screen.colour(diagonal), classes) == label


def test_each_bar_has_the_sign_and_size_of_its_weight(play):
    X, y = np.array([[1, -2, 3, 1], [2, 1, -1, 3]]), [0, 1]
    w, b = floats(oracle.by_hand(X, y, max_epochs=9)[1][-1])
    tab = play(f"/points?v=2#points={written(X, y)}").keys("End").settle()
    # From the middle of its track, each bar reaches out to one side.
    measure = """(name) => {
        const track = name.nextElementSibling;
        const [all, bar] = [track, track.firstElementChild].map((e) => e.getBoundingClientRect());
        return bar.left + bar.right - all.left - all.right;
    }"""
    names = tab.part("numbers").get_by_text(re.compile("^(x.|bias b)$"))
    reaches, weights = np.array([name.evaluate(measure) for name in names.all()]), np.append(w, b)
    assert reaches / abs(reaches).max() == pytest.approx(weights / abs(weights).max(), abs=0.02)


def test_the_proofs_chart_names_the_straight_line_the_wall_and_the_root_the_circle(play):
    chart = play("/proof").keys("End").settle().part("race")
    curves = chart.locator("polyline").evaluate_all(
        """(curves) => Object.fromEntries(curves.map((curve) =>
            [getComputedStyle(curve).stroke, [...curve.points].map(({ x, y }) => [x, y])]))"""
    )
    for name, power in (("tγ", 1), ("R√t", 0.5)):
        colour = chart.get_by_text(name, exact=True).evaluate("e => getComputedStyle(e).color")
        t, height = np.transpose(np.subtract(curves[colour], curves[colour][0]))
        assert height / height[-1] == pytest.approx((t / t[-1]) ** power, abs=0.01), name


@pytest.mark.parametrize("ties", ["positive", "negative", "mistake"])
def test_the_rule_for_labels_of_either_sign_adds_y_times_the_step(play, ties):
    rule = play(f"/?v=2&labels=pm&ties={ties}").part("rule").inner_text()
    assert re.findall("[wb] ←.*", rule) == ["w ← w + ηyx", "b ← b + ηy"]
