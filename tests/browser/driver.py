"""One browser tab, driven as a visitor would, and measured from what is really on screen."""

import re
import time
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

import numpy as np
from playwright.sync_api import expect

from tests.browser.reruns import Reruns

PATIENCE = 15  # seconds
expect.set_options(timeout=1000 * PATIENCE)
LOCAL = re.compile(r"(blob:)?(http|ws)://(127\.0\.0\.1|localhost):|data:|file:")
OUTAGE = re.compile("net::ERR_|WebSocket|Client Error|server is not responding")
AT_REST = """async () => {
    for (let frame = 0; frame < 3; frame++) {
        await new Promise(requestAnimationFrame);
        if (!document.querySelector("[data-testid=stage][data-step]") || document.querySelector(
            `[data-busy], [data-moving], [data-testid=stSkeleton],
            [data-test-script-state]:not([data-test-script-state=notRunning])`
        ) || document.getAnimations().some((slide) => slide.effect.target.matches("details")))
            return false;
    }
    return true;
}"""


def degrees(a, b):
    return np.degrees(np.arccos(np.clip(a @ b / np.linalg.norm(a) / np.linalg.norm(b), -1, 1)))


class Tab:
    def __init__(self, page, frame=None):
        """`frame` selects the iframe that holds the app, if one does."""
        self.page, self.complaints, self.traffic = page, [], []
        self.root = page.frame_locator(frame) if frame else page
        self.reruns = Reruns(page)
        self.stage = self.root.get_by_test_id("stage")
        self.sidebar = self.root.locator("[data-testid=stSidebar], body > aside")
        self.notices = self.stage.get_by_role("alert")
        self.story = self.stage.locator(".main")  # the headline, and all that is said under it
        self.ending = self.root.locator("[data-frame=card] .main")
        page.on("console", lambda m: m.type == "error" and self.complaints.append(m.text))
        page.on("pageerror", lambda error: self.complaints.append(error.stack))
        page.on("request", self._note_request)
        page.on("websocket", lambda ws: ws.on("framesent", lambda sent: self.traffic.append(sent)))

    def _note_request(self, request):
        self.traffic.append(request.url)
        if not LOCAL.match(request.url):
            self.complaints.append(f"outside request: {request.url}")

    def open(self, url):
        self.page.goto(url)
        return self.settle()

    def with_python(self):
        """In the site, once it has loaded."""
        expect(self.root.locator("html")).to_have_attribute("data-python", "ready", timeout=90_000)
        return self.settle()

    def reload(self):
        self.page.reload()
        return self.settle()

    def back(self):
        self.page.go_back()
        return self.settle()

    def forward(self):
        self.page.go_forward()
        return self.settle()

    def go(self, title):
        self.root.get_by_role("link", name=title).click()
        return self.settle()

    def until(self, condition, what):
        deadline = time.monotonic() + PATIENCE
        while not condition():
            assert time.monotonic() < deadline, f"waited in vain for {what}"
            self.page.wait_for_timeout(10)

    def settle(self):
        """Wait until Python has answered, w is at rest and the address is up to date."""
        body = self.root.locator("body")
        self.until(
            lambda: self.reruns.are_done and body.evaluate(AT_REST) and self.reruns.are_done,
            "the page to settle",
        )
        return self

    @contextmanager
    def outage(self, relay):
        """Cut the connection, and afterwards wait only until Streamlit has it back."""
        connected = self.root.locator("[data-test-connection-state=CONNECTED]")
        earlier = len(self.complaints)
        relay.cut()
        expect(connected).to_have_count(0)
        yield
        relay.mend()
        connected.wait_for(state="attached", timeout=70_000)
        self.complaints[earlier:] = [c for c in self.complaints[earlier:] if not OUTAGE.search(c)]

    def part(self, role):
        return self.stage.locator(f"[data-role={role}]")

    def button(self, name):
        return self.root.get_by_role("button", name=name, exact=True)

    def press(self, *names):
        for name in names:
            self.button(name).click()
        return self

    def keys(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
        return self

    def menu(self, label):
        return self.root.get_by_role("combobox", name=label, exact=True)

    def choose(self, label, option):
        self.menu(label).select_option(label=option)
        return self.settle()

    def field(self, label):
        return self.root.get_by_role("spinbutton", name=label, exact=True)

    def type(self, label, value):
        self.field(label).click()
        self.field(label).fill(str(value))
        self.field(label).press("Enter")
        return self.settle()

    def click_text(self, text):
        self.root.get_by_text(text, exact=True).click()
        return self.settle()

    def upload(self, name, content):
        file = {"name": name, "mimeType": "text/plain", "buffer": content}
        chooser = self.root.locator("input[type=file]")
        chooser.set_input_files(file)
        self.until(lambda: not chooser.input_value(), "the file to be sent")
        return self.settle()

    def paste(self, text):
        """Through the real clipboard, to wherever the focus is."""
        self.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
        self.page.evaluate("text => navigator.clipboard.writeText(text)", text)
        self.keys("Control+v").page.wait_for_timeout(50)
        return self.settle()

    def download(self, name, folder):
        with self.page.expect_download() as waiting:
            self.press(name)
        path = folder / waiting.value.suggested_filename
        waiting.value.save_as(path)
        return path

    def saved(self, name):
        """The text of the file that a button gives."""
        with self.page.expect_download() as waiting:
            self.press(name)
        return Path(waiting.value.path()).read_text(encoding="utf-8")

    def saved_points(self):
        rows = [line.split(",") for line in self.saved("Download the points").splitlines()[1:]]
        return [[*map(float, x), label] for *x, label in rows]

    def copy_link(self):
        return self.press("Copy link").root.get_by_role("textbox", name="Link").input_value()

    def open_table(self):
        if self.part("table").is_hidden():
            self.press("Table")
        return self.part("table")

    def cell(self, column, row):
        name = f"{column} of {row if isinstance(row, str) else f'row {row}'}"
        return self.open_table().get_by_label(name, exact=True)

    def type_cells(self, *cells, key="Tab"):
        """As fast as keys can be pressed, from wherever the focus is."""
        for cell in cells:
            self.page.keyboard.type(cell)
            self.keys(key)
        return self

    def type_a_row(self, *cells):
        self.open_table().get_by_label("of the new row").first.click()
        return self.type_cells(*cells).settle()

    def table_rows(self):
        """The text of the rows that have elements, but for the empty one at the end."""
        rows = self.open_table().evaluate(
            """table => [...table.querySelectorAll("[role=rowgroup] > *")]
                .map((row) => [...row.querySelectorAll("input")].map((cell) => cell.value))"""
        )
        return [row for row in rows if any(row)]

    def shows(self, **attributes):
        for name, value in attributes.items():
            expect(self.stage).to_have_attribute(f"data-{name}", str(value))
        return self

    def count(self, name):
        return int(self.stage.get_attribute(f"data-{name}"))

    def query(self):
        self.settle()
        return {name: v[0] for name, v in parse_qs(urlsplit(self.page.url).query).items()}

    def points(self):
        fragment = parse_qs(urlsplit(self.settle().page.url).fragment)
        rows = fragment.get("points", [""])[0].split("~")
        return [[float(cell) for cell in row.split("_")] for row in rows if row]

    def line(self, role):
        """The two ends of an SVG line, in page pixels."""
        ends = self.part(role).first.evaluate(
            """line => [1, 2].map((n) => {
                const at = new DOMPoint(line["x" + n].baseVal.value, line["y" + n].baseVal.value);
                const { x, y } = at.matrixTransform(line.getScreenCTM());
                return [x, y];
            })"""
        )
        return np.array(ends)

    def arrow(self, role):
        """As a vector with y upward."""
        start, end = self.line(role)
        return (end - start) * [1, -1]

    def centre(self, role):
        box = self.part(role).first.bounding_box()
        return np.array([box["x"] + box["width"] / 2, box["y"] + box["height"] / 2])

    def pixel(self, x, y, role="plane"):
        """Where a point of the plane is, going only by the numbers printed along the axes."""
        columns, axis = self.part(role).first.evaluate(
            """plane => [
                [...plane.querySelectorAll(".tick.middle")].map((tick) => {
                    const { x, width } = tick.getBoundingClientRect();
                    return [Number(tick.textContent.replace("−", "-")), x + width / 2];
                }),
                [...plane.querySelectorAll(".axis")].at(-1).getBoundingClientRect().y,
            ]"""
        )
        zoom, left = np.polyfit(*np.transpose(columns), 1)
        return np.array([left + zoom * x, axis - zoom * y])

    def click_at(self, x, y):
        self.part("plane").first.scroll_into_view_if_needed()
        self.page.mouse.click(*self.pixel(x, y))
        return self

    def drag(self, start, end):
        self.page.mouse.move(*start)
        self.page.mouse.down()
        self.page.mouse.move(*end, steps=6)
        self.page.mouse.up()
        return self.settle()

    def overflow(self):
        """Whatever is cut off, or must be scrolled to, within the stage."""
        return self.stage.evaluate(
            """stage => [stage, ...stage.querySelectorAll(".panel, .caption, .play-bar")]
                .filter((e) => e.scrollHeight > e.clientHeight + 2
                    || e.scrollWidth > e.clientWidth + 2
                    || e.getBoundingClientRect().bottom > innerHeight + 1)
                .map((e) => e.className)"""
        )
