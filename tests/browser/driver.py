"""One browser tab, driven as a visitor would, and measured from what is really on screen."""

import re
from urllib.parse import parse_qs, urlsplit

import numpy as np
from playwright.sync_api import expect

expect.set_options(timeout=15_000)
LOCAL = re.compile(r"(blob:)?(http|ws)://127\.0\.0\.1:|data:|file:")


def degrees(a, b):
    return np.degrees(np.arccos(np.clip(a @ b / np.linalg.norm(a) / np.linalg.norm(b), -1, 1)))


class Tab:
    def __init__(self, page):
        self.page, self.complaints, self.traffic = page, [], []
        self.stage = page.get_by_test_id("stage")
        self.story, self.ending = self.part("story"), self.part("ending")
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
        expect(self.stage).to_have_attribute("data-step", re.compile(r"\d"))
        return self.settle()

    def settle(self):
        """Wait until Python has answered, w is at rest and the address is up to date."""
        for _ in range(2):
            self.page.wait_for_timeout(150)
            busy = "[data-moving], [data-test-script-state=running], [data-testid=stSkeleton]"
            expect(self.page.locator(busy)).to_have_count(0)
        return self

    def part(self, role):
        return self.stage.locator(f"[data-role={role}]")

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def press(self, *names):
        for name in names:
            self.button(name).click()
        return self

    def keys(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
        return self

    def choose(self, label, option):
        self.page.get_by_role("combobox", name=re.compile(f"{label}$")).click()
        self.page.get_by_role("option", name=option, exact=True).click()
        return self.settle()

    def field(self, label):
        return self.page.get_by_role("spinbutton", name=label, exact=True)

    def type(self, label, value):
        self.field(label).fill(str(value))
        self.field(label).press("Enter")
        return self.settle()

    def click_text(self, text):
        self.page.get_by_text(text, exact=True).click()
        return self.settle()

    def upload(self, name, content):
        file = {"name": name, "mimeType": "text/plain", "buffer": content}
        self.page.locator("input[type=file]").set_input_files(file)
        self.page.wait_for_timeout(400)
        return self.settle()

    def download(self, name, folder):
        with self.page.expect_download() as waiting:
            self.press(name)
        path = folder / waiting.value.suggested_filename
        waiting.value.save_as(path)
        return path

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
        rows = self.query().get("points", "").split("~")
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

    def pixel(self, x, y):
        """Where a point of the plane is, going only by the numbers printed along the axes."""
        columns, axis = self.part("plane").first.evaluate(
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
            """stage => [stage, ...stage.querySelectorAll(".panel, .caption, .transport")]
                .filter((e) => e.scrollHeight > e.clientHeight + 2
                    || e.scrollWidth > e.clientWidth + 2
                    || e.getBoundingClientRect().bottom > innerHeight + 1)
                .map((e) => e.className)"""
        )
