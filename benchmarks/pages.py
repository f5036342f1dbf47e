"""The app, the site and saved files in Chromium at 1280 × 720, against TensorFlow Playground."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack
from dataclasses import dataclass
from functools import partial
from itertools import cycle
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import numpy as np
from playwright.sync_api import Browser, Page

from benchmarks.files import saved
from benchmarks.painting import at_rest, first_picture, input_to_paint, stepping
from benchmarks.timing import alternate, row, table, times
from perceptron import datasets
from perceptron_ui import site
from perceptron_ui.export.hand_out import hand_out
from perceptron_ui.model import link_points
from perceptron_ui.model.points import Points
from perceptron_ui.model.state import State
from perceptron_ui.scenes.view import view
from tests import harness

# A copy of its public build, without analytics and web fonts.
PLAYGROUND = harness.ROOT.parent / "shared" / "playground"
FRAME_RATE = """async (scrub) => {
  const stage = document.querySelector("[data-step]"), slider = stage.querySelector("[type=range]");
  const began = await new Promise(requestAnimationFrame);
  for (let frames = 1; ; frames++) {
    if (scrub) {
      slider.value = (frames * 37) % (Number(slider.max) + 1);
      slider.dispatchEvent(new Event("input"));
    } else if (!stage.hasAttribute("data-moving")) stage.querySelector(".primary").click();
    const elapsed = (await new Promise(requestAnimationFrame)) - began;
    if (elapsed > 2500) return (1000 * frames) / elapsed;
  }
}"""


@dataclass(frozen=True)
class Hosts:
    browser: Browser
    app: str
    site: str  # which also holds the saved files
    peer: str | None

    def against_the_peer(
        self, name: str, url: str, measure: Callable[[str], float], rounds: int
    ) -> None:
        urls = [url, *filter(None, [self.peer])]
        mine, *theirs = alternate(*(partial(measure, each) for each in urls), rounds=rounds)
        row(name, mine, *((theirs[0], times(theirs[0], mine)) if theirs else "––"))


def own(size: int, dimension: int = 2) -> str:
    X, y = datasets.separable(size, margin=0.1, dimension=dimension, seed=2027)
    return "v=2#" + link_points.write(Points(X.round(2), y))


def steps(hosts: Hosts) -> None:
    table("From a click to its paint", "Where", "ms", "Playground, ms", "Faster by")
    pages: dict[str, Page] = {}

    def measure(url: str) -> float:
        if url not in pages:
            pages[url] = at_rest(hosts.browser, url)
        return stepping(pages[url])

    for name, url in {
        "App, Learn": f"{hosts.app}/",
        "App, 2,000 points": f"{hosts.app}/?v=2&data=clouds&size=2000",
        "App, the proof": f"{hosts.app}/proof?v=2&step=1",
        "App, the plane of weights": f"{hosts.app}/experiments?v=2&step=0",
        "Site, Learn": f"{hosts.site}/",
        "Saved player": f"{hosts.site}/learn.html",
    }.items():
        hosts.against_the_peer(name, url, measure, rounds=15)
        pages.pop(url).close()
    for page in pages.values():
        page.close()


def arrivals(hosts: Hosts) -> None:
    def measure(url: str) -> float:
        page, took = first_picture(hosts.browser, url)
        page.context.close()
        return took

    table("First picture, with an empty cache", "Where", "ms", "Playground, ms", "Faster by")
    for name, url in {
        "App": f"{hosts.app}/",
        "Site": f"{hosts.site}/",
        "Site, the lesson": f"{hosts.site}/lesson/",
        "Lesson file": f"{hosts.site}/lesson.html",
        "Saved player": f"{hosts.site}/learn.html",
        "Site, a link that needs Python": f"{hosts.site}/?v=2&eta=2",
    }.items():
        hosts.against_the_peer(name, url, measure, rounds=3 if "Python" in name else 9)


def _placing(page: Page) -> Iterator[float]:
    rng, plane = np.random.default_rng(0), page.locator(".plane")
    box = plane.bounding_box() or {"x": 0, "y": 0}
    while True:
        page.mouse.move(box["x"] + 5 + 30 * rng.random(), box["y"] + 10 + 340 * rng.random())
        if not plane.evaluate("plane => plane.style.cursor"):  # or it is over a point
            page.mouse.down()
            yield input_to_paint(page, page.mouse.up)


def _sliding(page: Page) -> Iterator[float]:
    page.get_by_role("slider", name="Learning rate").hover()
    box = page.get_by_role("slider", name="Learning rate").bounding_box()
    assert box
    page.mouse.down()
    for share in cycle(np.linspace(0.3, 0.8, 11)):
        move = partial(
            page.mouse.move, box["x"] + share * box["width"], box["y"] + box["height"] / 2
        )
        yield input_to_paint(page, move, pause=100)


def _typing(page: Page) -> Iterator[float]:
    for rate in cycle(np.arange(0.11, 0.9, 0.01).round(2)):
        page.get_by_role("spinbutton", name="Learning rate").fill(str(rate))
        yield input_to_paint(page, partial(page.keyboard.press, "Enter"))


def _editing(page: Page) -> Iterator[float]:
    """The first cell of the first row, by a little, so that the run stays about as long."""
    page.get_by_role("button", name="Table").click()
    page.keyboard.press("Control+ArrowUp")
    first = float(page.locator(":focus").input_value())
    for shift in cycle((0.01, 0.02)):
        page.locator(":focus").fill(f"{first + shift:.2f}")
        yield input_to_paint(page, partial(page.keyboard.press, "ArrowUp"))


def tables(hosts: Hosts) -> None:
    table("From a typed cell to the new run painted, in ms", "Rows", "App", "Site")
    for size in (100, 5000):
        link = f"/points?{own(size)}"
        pages = [at_rest(hosts.browser, host + link) for host in (hosts.app, hosts.site)]
        row(size, *alternate(*(_editing(page).__next__ for page in pages), rounds=15))
        for page in pages:
            page.close()


def changes(hosts: Hosts) -> None:
    table("From a change to the new run painted, in ms", "Change", "Points", "App", "Site")
    for size in (100, 2000):
        for name, link, measure in (
            ("A placed point", f"/points?{own(size)}", _placing),
            ("The slider of η", f"/experiments?v=2&data=clouds&size={size}", _sliding),
            ("η, typed in the sidebar", f"/?v=2&data=clouds&size={size}", _typing),
        ):
            pages = [at_rest(hosts.browser, host + link) for host in (hosts.app, hosts.site)]
            row(name, size, *alternate(*(measure(page).__next__ for page in pages), rounds=15))
            for page in pages:
                page.close()


def crossings(hosts: Hosts) -> None:
    table("Crossing to the lesson's next scene, in ms", "Where", "Median", "Slowest")
    for name, url in ("App", f"{hosts.app}/lesson"), ("Lesson file", f"{hosts.site}/lesson.html"):
        page, took = at_rest(hosts.browser, url), list[float]()
        scene = partial(page.get_by_test_id("stage").get_attribute, "data-scene")
        while page.locator(".primary").get_attribute("aria-disabled") == "false":
            before = scene()
            press = input_to_paint(page, partial(page.keyboard.press, "PageDown"), pause=200)
            took += [press] * (scene() != before)
        row(name, median(took), max(took))
        page.close()


def frame_rates(hosts: Hosts) -> None:
    table("Frames a second", "Scene", "Tween", "Scrub")
    noisy = "v=2&data=clouds&size=2000&noise=10"
    for name, address in {
        "2,000 points, 12,500 updates": f"/?{noisy}",
        "Two such runs side by side": f"/experiments?{noisy}&experiment=order",
        "The plane of weights, 100 points": "/experiments?v=2&data=clouds&size=100&step=0",
        "The plane of weights, 2,000 points": f"/experiments?{noisy}&step=0",
        "The proof, 2,000 points": "/proof?v=2&data=clouds&size=2000&margin=0.05&step=1",
        "3-D, 2,000 points": f"/points?{own(2000, 3)}",
    }.items():
        page = at_rest(hosts.browser, hosts.app + address)
        row(name, *(round(page.evaluate(FRAME_RATE, scrub)) for scrub in (False, True)))
        page.close()


def uploads(hosts: Hosts) -> None:
    def measure(host: str, content: bytes) -> float:
        with at_rest(hosts.browser, f"{host}/points") as page:
            page.evaluate(
                "watch(); addEventListener('change', (e) => (inputAt = e.timeStamp), true)"
            )
            file = page.locator("input[type=file]")
            file.set_input_files({"name": "points.csv", "mimeType": "text/csv", "buffer": content})
            return float(page.evaluate("painted"))

    table("From choosing a noisy file to its run painted, in ms", "Rows", "App", "Site")
    for rows in (1_000, 100_000):
        row(rows, *(measure(host, saved(rows, 2, "CSV")) for host in (hosts.app, hosts.site)))


def main(*parts: Callable[[Hosts], None]) -> None:
    with ExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory()))
        site.build(folder, harness.ROOT / site.CACHE)
        for page in ("learn", "lesson"):
            (folder / f"{page}.html").write_text(hand_out(view(State(), page), "player"), "utf-8")
        hosts = Hosts(
            stack.enter_context(harness.chromium()),
            stack.enter_context(harness.serve()).url,
            stack.enter_context(harness.static_host(folder)),
            stack.enter_context(harness.static_host(PLAYGROUND)) if PLAYGROUND.is_dir() else None,
        )
        for part in parts or (steps, arrivals, changes, tables, crossings, frame_rates, uploads):
            part(hosts)
