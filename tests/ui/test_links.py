import json
import re
from itertools import accumulate
from pathlib import Path
from urllib.parse import urlencode

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from perceptron_ui.model import link_points, links
from perceptron_ui.model.pages import PAGES
from perceptron_ui.model.points import Points
from perceptron_ui.model.position import POSITION
from perceptron_ui.model.settings import SETTINGS, Key, keyed
from perceptron_ui.scenes.lesson.script import LESSON
from perceptron_ui.scenes.wire.payload import to_json
from tests.harness import ROOT
from tests.ui.helpers import Visitor

# What the first release opened for each: the step, and each run's data, negative class, updates,
# first and last weights. Never change an entry.
RECORDED = json.loads(Path(__file__).with_name("links_version_1.json").read_text("utf-8"))

# Links that people may have stored, with each run's updates and final weights. Add to these;
# never change one.
VERSION_1 = {
    "/?v=1&step=3": [(8, [3, 2, -2])],
    "/?v=1&data=and&eta=0.1": [(11, [0.2, 0.1, -0.3])],
    "/?v=1&data=li-hang&picks=0,2,2,2,1,2,2,2,0,2,2": [(11, [2, 1, -5])],
    "/?v=1&beat=1&checks=1&predict=1&data=mit": [(2, [-2, 0.5, 0])],
    "/?v=1&data=hagan": [(3, [3, 0.2, 0])],
    "/iris?v=1&step=10": [(10, [-0.35375655, 0.91388244, -0.2])],
    "/points?v=1&ties=mistake&labels=pm&points=3_3_1~4_3_1~1_1_0"
    "&columns=%5B%22a%22,%22b%22%5D&classes=%5B%22no%22,%22yes%22%5D": [(7, [1, 1, -3])],
    "/xor?v=1&view=feature&gate=0110": [(17, [1, 1, -3, -1])],
    "/proof?v=1&data=own&bias=0&start=typed&w=1,-0.8&points=1_2_1~-1_2_0~0_-1_0": [
        (3, [3, 0.2, 0])
    ],
    "/experiments?v=1&data=and&experiment=1": [(11, [0.2, 0.1, -0.3]), (11, [2, 1, -3])],
    "/neuron?v=1&probe=1,1&challenge=OR&w=1,1&b=-0.5": [(0, [1, 1, -0.5])],
    # These depend on seeded generators and recipes, and were recorded from the first release.
    "/?v=1&data=clouds&size=50&margin=0.2&noise=0&draw=7&order=shuffled&seed=3": [
        (20, [-0.74, 7.65, -4.0])
    ],
    "/?v=1&data=circles&order=random&epochs=1&standardise=1": [(60, [-0.063963, 0.540956, 0.0])],
    "/proof?v=1": [(7, [1.93, 4.42, -1.0])],
    "/neuron?v=1": [(16, [1.4, 0.6, -1.6])],
    "/xor?v=1&view=layer": [(9, [2.0, 2.0, -1.0]), (18, [-3.0, -2.0, 4.0]), (22, [2.0, 3.0, -4.0])],
    "/experiments?v=1&experiment=2": [(14, [2.6, 1.6, -0.8]), (7, [4.7, 2.6, -3.0])],
    "/experiments?v=1&experiment=3": [(14, [2.6, 1.6, -0.8]), (14, [26.0, 16.0, -8.0])],
    "/experiments?v=1&experiment=4": [(12, [5.0, 2.9, -2.0]), (283, [0.24, 0.16, -0.14])],
    "/experiments?v=1&experiment=5": [(9, [6.0, 4.0, -3.0]), (4, [2.0, 1.0, -2.0])],
    "/experiments?v=1&experiment=6": [(10, [-3.4, 9.1, -2.0]), (3, [-0.267823, 2.107814, 1.0])],
    "/experiments?v=1&eta2=0.3&start2=random&seed2=5": [
        (9, [0.6, 0.4, -0.3]),
        (9, [1.804412, 1.196691, -0.9]),
    ],
}


def as_recorded(visitor):
    runs = [
        [
            run.points.digest[:8],
            run.class_symbols[0],
            run.trace.updates,
            *run.trace.states[[0, -1]].round(6).tolist(),
        ]
        for run in visitor.view.runs
    ]
    return {"step": visitor.step, "runs": runs}


@pytest.mark.parametrize("link", VERSION_1)
def test_stored_links_open_the_same_runs(link):
    visitor = Visitor(link)
    ends = [(run.trace.updates, run.trace.states[-1].tolist()) for run in visitor.view.runs]
    assert visitor.notices == ""
    assert ends == [(t, pytest.approx(end, abs=1e-6)) for t, end in VERSION_1[link]]


@pytest.mark.parametrize("link", RECORDED)
def test_version_1_opens_as_it_did_and_so_does_the_link_that_it_becomes(link):
    visitor = Visitor(link)
    assert as_recorded(visitor) == RECORDED[link]
    assert as_recorded(Visitor(visitor.link)) == RECORDED[link]


# The first release's notes for lecturers gave these.
TAUGHT = [
    "/neuron?v=1",
    "/?v=1&step=1",
    "/?v=1&step=1&beat=1&predict=1",
    "/?v=1&step=4",
    "/?v=1&data=li-hang",
    "/?v=1&step=11&data=li-hang&picks=0,2,2,2,1,2,2,2,0,2,2",
    "/iris?v=1",
    "/iris?v=1&step=2",
    "/experiments?v=1&experiment=1",
    "/experiments?v=1&experiment=4",
    "/proof?v=1&step=10&data=iris",
    "/proof?v=1&margin=0.05",
    "/xor?v=1&step=10",
    "/xor?v=1&view=why",
    "/xor?v=1&step=17&view=feature",
    "/xor?v=1&view=layer",
    "/points?v=1",
]


def test_the_lessons_links_open_whole():
    lesson = (ROOT / "docs" / "teaching.md").read_text(encoding="utf-8")
    found = re.findall(r"\(http://127.0.0.1:8501(/\S*)\)", lesson)
    assert len(found) > 10
    every = [*found, *TAUGHT]
    assert {link: Visitor(link).notices for link in every} == dict.fromkeys(every, "")


def test_the_notes_link_to_each_chapters_first_scene():
    notes = (ROOT / "docs" / "teaching.md").read_text(encoding="utf-8")
    linked = re.findall(r"\[([^]]+)\]\(\S*/lesson\?v=2&scene=(\d+)\)", notes)
    firsts = accumulate((len(chapter.slides) for chapter in LESSON), initial=0)
    names = Visitor("/lesson").view.scene.chapters
    assert linked == list(zip(names, map(str, firsts), strict=False))


def test_every_field_is_documented():
    formats = (ROOT / "docs" / "formats.md").read_text(encoding="utf-8")
    names = (*(links.name_of(Key(name)) for name in SETTINGS), *POSITION, *link_points.NAMES)
    assert [name for name in names if f"`{name}`" not in formats] == []


@given(
    st.lists(st.tuples(st.floats(1, 1e15), st.floats(-1e15, -1e-9), st.booleans()), min_size=1),
    st.lists(st.text(min_size=1, max_size=20), min_size=2, max_size=2, unique=True),
    st.floats(1e-9, 1e9),
    st.tuples(st.floats(-1e30, 1e30), st.floats(-1, 1)),
)
def test_a_link_reads_back_exactly(rows, names, eta, w):
    table = np.array(rows)
    points = Points(table[:, :2], table[:, 2], names, names)
    chosen = keyed({"eta": eta, "start": "typed", "w": w, "bias": False})
    link = links.read("points", links.write_choices("points", chosen), link_points.write(points))
    assert (link.choices, link.points, link.ignored) == (chosen, points, [])


def test_damage_costs_only_the_damaged_part():
    query = urlencode({"v": "9", "eta": "0", "epochs": "7", "w": "1," * 30_000})
    link = links.read("points", query, "points=1_2_1~nan_2_0~3_4_0~5_&columns=[1]")
    assert (link.choices, link.points.X.tolist()) == (keyed({"epochs": 7}), [[1, 2], [3, 4]])
    for part in ("version `9`", "`eta=0` (outside", "30,001 entries", "2 damaged points", "names"):
        assert part in "; ".join(link.ignored)


def test_a_start_in_a_link_is_used_or_named():
    assert Visitor("/?v=2&data=and&w=1,1&b=-1.5").run.trace.start.tolist() == [1, 1, -1.5]
    assert "`w=1,1` (it needs start=typed)" in Visitor("/?data=and&w=1,1&b=-1.5").notices
    assert "no bias is learnt" in Visitor("/?v=1&bias=0&b=-0.5&start=typed").notices


def test_what_trackers_add_is_no_damage_and_leaves_an_address_bare():
    assert Visitor("/proof?utm_source=a&fbclid=b&embed=true").state == Visitor("/proof").state


def test_own_points_are_only_after_the_hash_of_pages_that_show_them():
    visitor = Visitor("/iris?v=1&points=7_3_1~1_1_0")
    assert "7_3" not in visitor.link
    assert visitor.go("points").link.endswith("#points=7_3_1~1_1_0")
    assert "#" not in visitor.go("learn").link
    assert visitor.choose(data="own").link.split("#")[1:] == ["points=7_3_1~1_1_0"]


def test_points_too_many_for_a_link_are_missed_by_name():
    visitor = Visitor("/points").upload("\n".join(f"{i}.25,{i % 7}.5,{i % 2}" for i in range(9000)))
    assert "points were too many" in Visitor(visitor.link).notices
    link = visitor.link
    assert (visitor.open(link).notices, len(visitor.points)) == ("", 9000)
    assert len(visitor.open("/points#points=1_1_1").open(link).points) == 9000


ODD = [
    "",
    "0",
    "1",
    "2",
    "-1",
    "1e-9",
    "1e9",
    "1e30,-1e30",
    "1e-300,0",
    "nan",
    "0,0",
    "3,1,2",
    "[]",
    "é`<",
]
SENSIBLE = {
    "data": ["clouds", "circles", "own", "own", "own", "xor", "mit-one-class", "needs-bias"],
    "start": ["typed", "random"],
    "order": ["shuffled", "random"],
    "ties": ["negative", "mistake"],
    "view": ["why", "feature", "layer"],
    "gate": ["0000", "1111", "1001", "0010"],
    "experiment": [*"23456", "weights", "weights", "fan", "pair"],
    "kept": ["run", "ratio"],
    "v": ["1", "2"],
    "features": ["petal_width", "petal_width,petal_width,sepal_width", ""],
    "points": ["0_0_1", "0_0_1~0_0_0", "1_1~2_0", "1e15_1e-15_1~-3_0_0", "1_2_3_1~0_0_0_0~1_2_3_0",
               "1_2_3_4_1~4_3_2_1_0", "1_1_1~2_2_1", "1e-15_0_1~0_1e-15_0"],
}  # fmt: skip


@pytest.mark.parametrize("name", PAGES)
@settings(max_examples=40)
@given(data=st.data())
def test_no_link_breaks_a_page(name, data):
    names = (*map(links.name_of, PAGES[name].keys), *POSITION, *link_points.NAMES, "v", "w2")
    values = {
        field: st.sampled_from(SENSIBLE.get(field.removeprefix("B."), ODD)) for field in names
    }
    query = data.draw(st.fixed_dictionaries({}, optional=values)) | {"epochs": "20"}
    visitor = Visitor(f"/{name}?{urlencode(query)}")
    if name == "lesson":
        assert visitor.view.scene.scenes
        return
    sizes = [run["points"]["size"] for run in json.loads(to_json(visitor.view.scene))["runs"]]
    assert set(sizes) == {len(visitor.points)}
    assert all(run.training.max_epochs == 20 for run in visitor.view.runs)
