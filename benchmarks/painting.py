"""The time from a real input to the paint that shows it, in our pages and in the peer's."""

import random
from collections.abc import Callable

from playwright.sync_api import Browser, Page

# What is on show, in either; and the moment just after the next change of it is painted.
_PROBE = """
const showing = () => {
  const stage = document.querySelector("[data-step]"), bars = stage?.querySelector(".bars");
  if (bars) bars.mark ??= Math.random(); // each new run gets a new timeline
  if (stage) return `${stage.dataset.step} ${stage.dataset.beat} ${bars?.mark}`;
  const hasPicture = document.querySelector("#heatmap circle");
  return hasPicture && document.querySelector("#iter-number").innerHTML;
};
for (const type of ["pointerup", "pointermove", "keydown"]) {
  addEventListener(type, (event) => (window.inputAt = event.timeStamp), true);
}
window.watch = (before = showing()) => void (window.painted = new Promise((resolve, fail) => {
  setTimeout(fail, 60_000, "nothing changed");
  const observer = new MutationObserver(() => {
    if (!showing() || showing() === before) return;
    observer.disconnect();
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(performance.now() - (window.inputAt ?? 0));
    requestAnimationFrame(() => port2.postMessage(0));
  });
  const changes = { childList: true, attributes: true, characterData: true };
  observer.observe(document, { subtree: true, ...changes });
})).catch(() => {});
watch();
"""


def first_picture(browser: Browser, url: str) -> tuple[Page, float]:
    """With an empty cache."""
    page = browser.new_page(viewport={"width": 1280, "height": 720})
    page.add_init_script(_PROBE)
    page.goto(url, wait_until="commit")
    page.wait_for_function("window.painted !== undefined")
    return page, float(page.evaluate("painted"))


def at_rest(browser: Browser, url: str) -> Page:
    page, _ = first_picture(browser, url)
    page.wait_for_selector("[data-python=loading]", state="detached", timeout=60_000)
    page.wait_for_timeout(1500)
    return page


def input_to_paint(page: Page, act: Callable[[], object], pause: float = 600) -> float:
    page.wait_for_timeout(pause + 17 * random.random())  # at any point between two frames
    page.evaluate("watch()")
    act()
    return float(page.evaluate("painted"))


def stepping(page: Page) -> float:
    page.locator("#next-step-button, .play-bar .primary").hover()
    page.mouse.down()
    took = input_to_paint(page, page.mouse.up)
    page.keyboard.press("PageUp")  # which also ends our tween, before it is the peer's turn
    return took
