"""The app in Chromium at 1280 × 720, against the baseline page."""

import random
from collections.abc import Callable
from functools import partial
from itertools import cycle

import numpy as np
from playwright.sync_api import Browser, Page

from benchmarks.files import saved
from benchmarks.timing import alternate, row, table, times
from perceptron import datasets
from perceptron_ui.model import link_points
from perceptron_ui.model.points import Points
from tests import harness

BASELINE = (
    *harness.STREAMLIT,
    str(harness.ROOT / "benchmarks" / "baseline.py"),
    "--server.address=127.0.0.1",
    "--browser.gatherUsageStats=false",
)

BARE_PAGE = (
    "data:text/html,<button onclick='this.nextSibling.textContent++'>Next update</button>"
    "<p class=gtitle>0</p>"
)

# What is on show, in either app; and the moment just after the next change of it is painted.
PROBE = """
const showing = () => {
  const stage = document.querySelector("[data-step]"), bars = stage?.querySelector(".bars");
  if (bars) bars.mark ??= Math.random(); // each new run gets a new timeline
  if (stage) return `${stage.dataset.step} ${bars?.mark}`;
  return document.querySelector(".gtitle")?.textContent;
};
for (const type of ["pointerup", "keydown"]) {
  addEventListener(type, (event) => (window.inputAt = event.timeStamp), true);
}
window.watch = (before = showing()) => void (window.painted = new Promise((resolve) => {
  const observer = new MutationObserver(() => {
    if (!showing() || showing() === before) return;
    observer.disconnect();
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(performance.now() - (window.inputAt ?? 0));
    requestAnimationFrame(() => port2.postMessage(0));
  });
  const changes = { childList: true, attributes: true, characterData: true };
  observer.observe(document, { subtree: true, ...changes });
}));
watch();
"""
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


def new_page(browser: Browser, url: str) -> Page:
    page = browser.new_page(viewport={"width": 1280, "height": 720})
    page.add_init_script(PROBE)
    page.goto(url)
    page.evaluate("painted")
    return page


def input_to_paint(page: Page, act: Callable[[], object]) -> float:
    page.wait_for_timeout(600 + 17 * random.random())  # at any point between two frames
    page.evaluate("watch()")
    act()
    return float(page.evaluate("painted"))


def stepping(page: Page) -> float:
    page.get_by_role("button", name="Next update").hover()
    page.mouse.down()
    took = input_to_paint(page, page.mouse.up)
    if page.get_by_test_id("stage").count():
        page.keyboard.press("Home")
    return took


def own(size: int, dimension: int = 2) -> str:
    X, y = datasets.separable(size, margin=0.1, dimension=dimension, seed=2027)
    return "v=2#" + link_points.write(Points(X.round(2), y))


def against_baseline(
    browser: Browser, baseline: str, url: str, size: int, measure: Callable[[Page], float]
) -> list[object]:
    ours, theirs = new_page(browser, url), new_page(browser, f"{baseline}/?size={size}")
    ours.wait_for_timeout(1500)
    mine, plain = alternate(partial(measure, ours), partial(stepping, theirs), rounds=9)
    ours.close()
    theirs.close()
    return [size, mine, plain, times(plain, mine)]


def responses(browser: Browser, app: str, baseline: str) -> None:
    compare = partial(against_baseline, browser, baseline)
    headings = "Points", "ms", "Baseline, ms", "Faster by"
    table("A step, from input to paint", "Page", *headings)
    row("A bare HTML button: the floor", *compare(BARE_PAGE, 100, stepping))
    for name, size in (("iris", 100), ("xor", 4), ("neuron", 4)):
        row(f"/{name}", *compare(f"{app}/{name}", size, stepping))
    for size in (100, 2000):
        for name in ("", "proof", "experiments"):
            row(f"/{name}", *compare(f"{app}/{name}?data=clouds&size={size}", size, stepping))
        row("/points", *compare(f"{app}/points?{own(size)}", size, stepping))
        row("/points, 3-D", *compare(f"{app}/points?{own(size, 3)}", size, stepping))

    rates, rng = cycle(np.arange(0.11, 0.9, 0.01).round(2)), np.random.default_rng(0)

    def new_rate(page: Page) -> float:
        field = page.get_by_role("spinbutton", name="Learning rate")
        field.fill(str(next(rates)))
        return input_to_paint(page, partial(page.keyboard.press, "Enter"))

    def new_point(page: Page) -> float:
        spot = 310 + 30 * rng.random(), 180 + 340 * rng.random()
        page.mouse.move(*spot)
        while page.locator(".plane").evaluate("plane => plane.style.cursor"):  # over a point
            page.mouse.move(*(spot := (spot[0], 180 + 340 * rng.random())))
        page.mouse.down()
        return input_to_paint(page, page.mouse.up)

    table("A change, to the new run painted", "Change", *headings)
    for size in (100, 2000):
        row("η on /", *compare(f"{app}/?data=clouds&size={size}", size, new_rate))
        url = f"{app}/experiments?data=clouds&size={size}"
        row("η on /experiments", *compare(url, size, new_rate))
        row("A placed point", *compare(f"{app}/points?{own(size)}", size, new_point))


def frame_rates(browser: Browser, app: str) -> None:
    table("Frames a second", "Scene", "Tween", "Scrub")
    noisy = "data=clouds&size=2000&noise=10"
    for name, address in {
        "2,000 points, 12,500 updates": f"/?{noisy}",
        "Two such stages side by side": f"/experiments?{noisy}",
        "The proof, 2,000 points": "/proof?size=2000&margin=0.05",
        "3-D, 2,000 points": f"/points?{own(2000, 3)}",
    }.items():
        page = new_page(browser, app + address)
        page.wait_for_timeout(3000)
        row(name, *(round(page.evaluate(FRAME_RATE, scrub)) for scrub in (False, True)))
        page.close()


def arrivals(browser: Browser, app: str, baseline: str) -> None:
    def first_picture(url: str) -> float:
        page = new_page(browser, url)
        took = float(page.evaluate("painted"))
        page.close()
        return took

    def charts(visits: int) -> float:
        page = new_page(browser, app)
        for _ in range(visits):
            page.get_by_role("link", name="Learn").click()
            page.wait_for_timeout(800)
            page.get_by_role("link", name="Experiments").click()
            page.wait_for_function("document.querySelector('.js-plotly-plot .point')")
        took = float(page.evaluate("performance.now() - inputAt"))
        page.close()
        return took

    table("Arriving with an empty cache", "Until", "ms", "Baseline, ms", "Faster by")
    arrive = {f"First picture of {p}": partial(first_picture, app + p) for p in ("/", "/iris")}
    arrive["Charts, from the first click on Experiments"] = partial(charts, 1)
    arrive["Charts, from a later click"] = partial(charts, 2)
    for name, measure in arrive.items():
        mine, plain = alternate(measure, partial(first_picture, baseline), rounds=5)
        row(name, mine, plain, times(plain, mine))

    page = new_page(browser, app)
    names = "Neuron", "Iris", "Your points", "XOR", "Why it stops", "Experiments", "Learn"
    clicks = (page.get_by_role("link", name=name).click for name in names)
    table("Switching to a page, in ms", *names)
    row(*alternate(*(partial(input_to_paint, page, click) for click in clicks), rounds=3))


def uploads(browser: Browser, app: str) -> None:
    table("From choosing a noisy file to its run painted", "Rows", "ms")
    for rows in (1_000, 10_000, 100_000):
        page, content = new_page(browser, f"{app}/points"), saved(rows, 2, "CSV")
        chooser = page.locator("input[type=file]")
        chooser.wait_for(state="attached")
        page.evaluate("watch(); addEventListener('change', (e) => (inputAt = e.timeStamp), true)")
        chooser.set_input_files({"name": "points.csv", "mimeType": "text/csv", "buffer": content})
        row(rows, float(page.evaluate("painted")))
        page.close()


def main() -> None:
    with harness.serve() as app, harness.serve(BASELINE) as plain, harness.chromium() as browser:
        responses(browser, app.url, plain.url)
        frame_rates(browser, app.url)
        arrivals(browser, app.url, plain.url)
        uploads(browser, app.url)
