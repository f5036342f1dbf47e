"""Any events in any order: no exception, nothing lost without a word, and Undo restores."""

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

from perceptron_ui.files import loading
from perceptron_ui.model import events, saved
from perceptron_ui.model.pages import PAGES
from perceptron_ui.model.position import Position
from perceptron_ui.model.settings import FACTS, OF_A_RUN, SNAPSHOT, START
from perceptron_ui.scenes.wire.payload import to_json
from perceptron_ui.session.requests import event_for
from tests.ui.helpers import Visitor

SMALL = st.integers(-4, 4).map(float)
FILES = st.sampled_from(
    [
        b"a,b,pet\n1.5,2,cat\n3,4.5,dog\n0,1,cat\n5,5,owl\n",
        b"p,q,r,kind\n1.5,2,7,-1\n3,4.5,1,1\n0,1,2,-1\n",
        b"x,y,z,label\n1,2,3,n\n3,oops,4,y\n5,6,0,n\n",
        b"x,label\n1.5,0\n3,1\n2,1\n",
        b"\0",
    ]
)
CELLS = st.sampled_from([1.0, 0.0, 2.5, None, 1e-20])
CLASSES = st.sampled_from(["1", "0", "-1", "2", "", "cat", "?"])


def values_for(control):
    options = list(control.choices)
    match control.look:
        case "select" | "radio":
            return st.sampled_from(options)
        case "multiselect":
            return st.lists(st.sampled_from(options), unique=True).map(tuple)
        case "toggle" | "button":
            return st.booleans()
    low, high, step = control.limits.low, control.limits.high, control.limits.step
    if isinstance(step, int):
        return st.integers(low, min(high, 30))
    return st.sampled_from([v for v in (low, -2.0, 0.1, 1.0, 2.0, high) if low <= v <= high])


def runs_of(visitor):
    return [(run.points, run.training, run.label_style) for run in visitor.view.runs]


class AnyOrder(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.visitor, self.links, self.gestures = Visitor(), ["/"], 0

    def change(self, event, meant=()):
        """`meant` names the settings that the event is there to change."""
        visitor, before = self.visitor, self.visitor.state
        event = event_for(before, event)
        after = visitor.do(event).state
        for page, old in before.work.settings.items():
            new = after.work.settings[page]
            lost = {key.name for key in old.chosen if old.value(key) != new.value(key)}
            assert lost <= set(meant if page == event.page else ()) or after.notices
        if before.work.own.points != after.work.own.points:
            assert isinstance(event, events.PointsEvent | events.Opened)
            is_replaced = isinstance(event, events.Loaded | events.StartedFrom | events.Opened)
            keeps_edits = after.work.own.has_handiwork
            assert (
                after.notices or keeps_edits or not (is_replaced and before.work.own.has_handiwork)
            )
        if after.work != before.work:
            assert visitor.undo().state.work == before.work
            assert visitor.redo().state.work == after.work
            visitor.state = after

    def gesture(self):
        self.gestures += 1
        return self.gestures

    @rule(page=st.sampled_from([*PAGES, "points", "points"]))
    def go(self, page):
        self.visitor.go(page)

    @precondition(lambda self: self.visitor.controls)
    @rule(data=st.data())
    def use_some_controls(self, data):
        for _ in range(3):
            controls = self.visitor.controls
            control = controls[data.draw(st.sampled_from(list(controls)))]
            if control.look == "multiselect" and not control.choices:
                continue
            value = data.draw(values_for(control))
            name = control.name.removeprefix("B.").split("-")[0]
            self.change(
                control.event(value), {"output": ["gate"], "forget": ["picks"]}.get(name, [name])
            )
            if control.look != "button" and name not in ("preset", "file"):
                assert self.visitor.controls[control.name].value == value

    @precondition(lambda self: self.visitor.view.runs and self.visitor.view.scene.runs[0].steerable)
    @rule(data=st.data(), weights=st.tuples(SMALL, SMALL, SMALL))
    def steer(self, data, weights):
        page, runs = self.visitor.page, self.visitor.view.runs
        at = data.draw(st.integers(0, len(runs) - 1))
        if data.draw(st.booleans()):
            self.change(events.DraggedStart(page, at, weights, self.gesture()), START)
        else:
            rows = (*runs[at].trace.indices[:2].tolist(), data.draw(st.integers(0, 3)))
            self.change(events.Picked(page, at, rows), ["picks"])

    @rule(point=st.tuples(SMALL, SMALL, st.integers(0, 1)), how=st.sampled_from("++~-"))
    def edit(self, point, how):
        points = self.visitor.go("points").points
        was = (*points.X[0].tolist(), points.y[0]) if how != "+" and len(points) else None
        self.change(events.Edited(0, was, None if how == "-" else point, self.gesture()))
        if points.dimension == 2:
            assert len(self.visitor.points) == len(points) - bool(was) + (how != "-")

    @rule(data=st.data(), value=st.sampled_from([0.0, 0.1, 3.0, 1e9]))
    def explore(self, data, value):
        page = self.visitor.go("experiments").page
        dials = [events.Slid(page, dial, value, self.gesture()) for dial in ("eta", "size")]
        kept = [events.Kept(page, what) for what in ("", "run", *FACTS)]
        self.change(data.draw(st.sampled_from(dials + kept)), (*OF_A_RUN, *SNAPSHOT, "kept"))

    @rule()
    def clear(self):
        self.visitor.go("points")
        self.change(events.Cleared())

    @rule(content=FILES)
    def upload(self, content):
        self.visitor.go("points")
        self.change(loading.load("file.csv", content))

    @rule(data=st.data())
    def correct(self, data):
        state = self.visitor.go("points").state
        if upload := state.refused or state.work.own.upload:
            question = data.draw(st.sampled_from(upload.questions))
            answers = st.sampled_from(question.options or [""])
            if isinstance(question.answer, tuple):
                answers = st.lists(answers, unique=True, max_size=len(question.options)).map(tuple)
            self.change(events.Answered(question.name, data.draw(answers)))

    @rule(data=st.data())
    def type_a_row(self, data):
        def count():
            return len(self.visitor.points) + len(self.visitor.state.work.own.unfinished)

        width, before = self.visitor.go("points").points.dimension, count()
        row = (*data.draw(st.lists(CELLS, min_size=width, max_size=width)), data.draw(CLASSES))
        self.change(events.Edited(0, None, row, self.gesture()))
        assert count() == before + 1

    @rule(forward=st.booleans())
    def travel(self, forward):
        self.visitor.redo() if forward else self.visitor.undo()

    @rule(step=st.integers(0, 5), predict=st.booleans())
    def step(self, step, predict):
        visitor, position = self.visitor, Position(step=step, predict=predict)
        visitor.do(events.Stepped(visitor.page, visitor.view.place.cue, position))
        assert visitor.view.place.position == position

    @rule()
    def share_the_link(self):
        self.links.append(self.visitor.link)
        if self.visitor.view.runs:
            stranger = Visitor(self.visitor.link)
            assert stranger.notices == ""
            assert (runs_of(stranger), stranger.step) == (runs_of(self.visitor), self.visitor.step)

    @rule(data=st.data())
    def open_an_earlier_link(self, data):
        link = data.draw(st.sampled_from(self.links))
        page, (query, _, fragment) = Visitor(link).page, link.partition("?")[2].partition("#")
        self.visitor.go(page)
        self.change(events.Opened(page, query, fragment), PAGES[page].offers)

    @rule()
    def restart_the_server(self):
        before = self.visitor.state
        texts = {name: part.text() for name, part in saved.attachments(before.work.own).items()}
        after = self.visitor.state = saved.read(saved.write(before), texts)
        assert (after.work, after.notices) == (before.work, ())
        for page, place in before.places.items():
            assert (after.places[page].position, after.places[page].cue) == (
                place.position,
                place.cue,
            )

    @invariant()
    def the_page_can_be_shown(self):
        assert to_json(self.visitor.view.scene)
        for control in self.visitor.controls.values():
            assert control.look not in ("select", "radio") or control.value in (
                None,
                "",
                *control.choices,
            )


TestAnyOrder = AnyOrder.TestCase
TestAnyOrder.settings = settings(
    max_examples=60, stateful_step_count=30, suppress_health_check=[HealthCheck.too_slow]
)
