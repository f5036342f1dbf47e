"""A seeded walk through every widget of every page. Set WALK_SEED to take another."""

import os
import random
from dataclasses import replace
from urllib.parse import urlsplit

import pytest

from perceptron_ui.export.answer_key import answer_key_csv
from perceptron_ui.export.points_file import csv_form
from perceptron_ui.model import links
from perceptron_ui.model.apply import apply
from perceptron_ui.model.events import Opened
from perceptron_ui.model.pages import LESSON, PAGES, YOUR_POINTS
from perceptron_ui.model.position import END
from perceptron_ui.model.state import State
from perceptron_ui.scenes.controls import Control, Group, Tabs
from perceptron_ui.scenes.view import view
from perceptron_ui.scenes.words.notation import USUAL_NOTATION, as_text
from tests.browser import widgets

MOST_ACTIONS = 70
FIRST_POINTS = "points=3_3_1~4_3_1~1_1_0"
KEYS = ["PageDown", "PageDown", "PageUp", "End", "Home", "p"]


def controls_in(items, section=""):
    found = {}
    for item in items:
        match item:
            case Control():
                titles = {
                    key: as_text(title, USUAL_NOTATION) for key, title in item.choices.items()
                }
                found[section, as_text(item.label, USUAL_NOTATION)] = replace(item, choices=titles)
            case Group():
                found |= controls_in(item.items, section)
            case Tabs():
                for title, inner in item.items.items():
                    found |= controls_in(inner, title)
    return found


def as_shown(control):
    if control.look == "multiselect":
        return sorted(control.choices[value] for value in control.value)
    if control.choices or control.look == "button":
        return control.choices.get(control.value)
    return control.value


class Walk:
    """What is expected comes from the link alone, read by the model as a stranger's would be."""

    def __init__(self, tab, relay, page):
        self.tab, self.relay, self.page = tab, relay, page
        self.rng = random.Random(f"{os.environ.get('WALK_SEED', 0)} {page}")
        self.state = apply(State(), Opened(YOUR_POINTS, "v=2", FIRST_POINTS))
        self.points = tab.points()
        self.worked, self.explored = set(), set()

    def run(self):
        self.tab.go(PAGES[self.page].title)
        self.check()
        upsets = [self.reload, self.leave_and_come_back, self.lose_the_connection, self.step]
        if self.page == YOUR_POINTS:
            upsets += [self.add_a_point] * 3 + [self.type_a_row]
        if self.page == LESSON:
            upsets += [self.step, self.choose_a_chapter] * 2
        if self.page == "experiments":
            self.work_the_stage()
        self.rng.shuffle(upsets)
        for _ in range(MOST_ACTIONS):
            move = self.next_move()
            if upsets and (not move or self.rng.random() < 0.25):
                print((upset := upsets.pop()).__name__)
                upset()
                self.check()
            elif move:
                print(*move)
                self.work(*move)
            else:
                break
        else:
            pytest.fail("the walk did not end")
        assert self.tab.go(PAGES[YOUR_POINTS].title).points() == self.points

    def check(self):
        """The sidebar, the stage, the link and the downloads agree."""
        tab = self.tab.settle()
        self.found = widgets.find(tab)
        link = urlsplit(tab.page.url)
        assert link.path == f"/{PAGES[self.page].path}"
        self.state = apply(self.state, Opened(self.page, link.query, link.fragment))
        shown = view(self.state, self.page)
        assert [notice.text for notice in shown.notices if not notice.undo] == []
        self.controls = controls_in(shown.controls)  # a link has no file, so no questions on one

        sections = {"", *(widget.section for widget in self.found)}
        expected = {name: as_shown(c) for name, c in self.controls.items() if name[0] in sections}
        found = {w.name: w.value for w in self.found if w.name in self.controls}
        preset = {("", "Start from"): None}  # a link does not say where its points came from
        assert found | preset == expected | preset
        frame = shown.place.position
        if self.page == LESSON:
            tab.shows(scene=frame.scene, beat=frame.beat)
        else:
            steps = max((run.trace.updates for run in shown.runs), default=0) * shown.scene.plays
            step = steps if frame.step == END else frame.step
            tab.shows(points=len(shown.setup.points), steps=steps, step=step)
        if shown.setup.explores_weights:
            eta = float(tab.field("Learning rate η").input_value())
            assert eta == pytest.approx(shown.runs[0].trace.eta)
        assert tab.points() == (self.points if shown.setup.shows_own else [])
        if shown.runs:
            assert tab.saved("Answer key (CSV)") == answer_key_csv(
                shown.runs, shown.setup.settings.visits
            )
        if self.page == YOUR_POINTS:
            own = shown.setup.points
            _, classes = csv_form(own, shown.setup.settings.labels)
            assert tab.saved_points() == [[*x, classes[int(y)]] for *x, y in self.points]

    def next_move(self):
        """A widget not yet worked, or else a choice that brings out one, or else another tab."""
        fresh = [w for w in self.found if w.name not in self.worked]
        if here := [w for w in fresh if w.kind != "tab"]:
            return self.rng.choice(here), None
        sections = {"", *(widget.section for widget in self.found)}
        for widget in self.found:
            control = self.controls.get(widget.name)
            for value, title in control.choices.items() if control else ():
                is_tried = value == control.value or (widget.name, value) in self.explored
                if control.look == "multiselect" or is_tried:
                    continue
                after = view(apply(self.state, control.event(value)), self.page)
                names = controls_in(after.controls).keys() - self.worked
                if any(section in sections for section, _ in names):
                    return widget, title
                self.explored.add((widget.name, value))
        return (fresh[0], None) if fresh else None

    def work(self, widget, wanted):
        self.worked.add(widget.name)
        if widget.kind == "file":
            return self.upload()
        value = widgets.change(self.tab, widget, self.rng, wanted)
        if control := self.controls.get(widget.name):
            return self.check_effect(control, value)
        if value is not None:
            return self.check_correction(widget, value)
        return self.check()

    def check_effect(self, control, shown):
        """It did what the model says, and nothing else."""
        values = {title: value for value, title in control.choices.items()}
        if control.look == "multiselect":
            value = tuple(value for value in control.value if control.choices[value] in shown)
        else:
            value = round(shown, 9) if control.limits else values.get(shown, shown)
        expected = apply(self.state, control.event(value)).work.setup(self.page)
        own = expected.own.points
        self.points = [[*x, y] for x, y in zip(own.X.tolist(), own.y.tolist(), strict=True)]
        self.check()
        assert links.query(self.state.work.setup(self.page)) == links.query(expected)

    def check_correction(self, widget, value):
        """A file is read another way. Undo must bring back the points as they were."""
        assert {w.name: w.value for w in widgets.find(self.tab)}[widget.name] == value
        before, self.points = self.points, self.tab.points()
        self.check()
        if self.points != before:
            self.points = before
            self.tab.press("Undo")
            self.check()

    def upload(self):
        self.points = [[*self.rng.sample(range(1, 9), 2), row % 2] for row in range(5)]
        lines = (f"{a},{b},{label}\n" for a, b, label in self.points)
        self.tab.upload("walk.csv", f"a,b,label\n{''.join(lines)}".encode())
        self.check()

    def type_a_row(self):
        setup = self.state.work.setup(self.page)
        positive = setup.points.written_classes(setup.settings.labels)[1]
        self.tab.type_a_row("1.5", "2.5", positive)
        self.points.append([1.5, 2.5, 1])
        self.check()

    def add_a_point(self):
        if self.state.work.settings[self.page].runs[0].standardise:
            self.work(next(w for w in self.found if w.label == "Standardise"), None)
        plane = self.tab.part("plane")
        box = plane.bounding_box()
        # Along the top edge, where the view leaves a margin free of points.
        plane.click(position={"x": self.rng.uniform(0.2, 0.9) * box["width"], "y": 6})
        *kept, added = self.tab.points()
        assert kept == self.points
        self.points.append(added)

    def work_the_stage(self):
        """The sliders, fields and buttons under the plane of weights."""
        inputs = self.tab.stage.locator(".explorer :is(input, button)").all()
        for element in self.rng.sample(inputs, len(inputs)):
            address = self.tab.settle().page.url
            print(element.get_attribute("aria-label") or element.inner_text())
            if element.get_attribute("role") == "spinbutton":
                element.fill(str(self.rng.choice([0.37, 3.7, 37])))
                element.press("Enter")
            elif element.get_attribute("type") == "range":
                element.press("ArrowRight")
            else:
                element.click()
            self.check()
            assert self.tab.page.url != address

    def choose_a_chapter(self):
        self.rng.choice(self.tab.stage.locator(".chapters button").all()).click()

    def step(self):
        self.tab.stage.locator("h2").click()
        self.tab.keys(*self.rng.choices(KEYS, k=4))

    def reload(self):
        address = self.tab.page.url
        assert self.tab.reload().page.url == address

    def leave_and_come_back(self):
        address = self.tab.page.url
        title = self.rng.choice([page.title for page in PAGES.values() if page.name != self.page])
        elsewhere = self.tab.go(title).page.url
        assert self.tab.back().page.url == address
        assert self.tab.forward().page.url == elsewhere
        assert self.tab.back().page.url == address

    def lose_the_connection(self):
        with self.tab.outage(self.relay):
            self.step()
            counts = ("scene", "beat") if self.page == LESSON else ("step",)
            place = {name: self.tab.count(name) for name in counts}
        self.tab.settle().shows(**place)


@pytest.mark.parametrize("page", PAGES)
def test_every_widget_keeps_sidebar_stage_link_and_downloads_in_agreement(visit, relay, page):
    tab = visit(f"{relay.url}/points?v=2#{FIRST_POINTS}", reduced_motion="reduce")
    Walk(tab, relay, page).run()
