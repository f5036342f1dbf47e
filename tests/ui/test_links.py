import base64
import re
from urllib.parse import parse_qsl, urlencode

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from perceptron_ui import links
from perceptron_ui.model.points import Points
from perceptron_ui.model.settings import FIELDS, FRAME, PAGE_FIELDS
from tests.ui.helpers import ROOT, open_link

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


def ends_of(scene):
    for run in scene["runs"]:
        states = np.frombuffer(base64.b64decode(run["states"])).reshape(-1, run["dimension"] + 1)
        yield len(states) - 1, states[-1].tolist()


@pytest.mark.parametrize("link", VERSION_1)
def test_stored_links_open_the_same_runs(link):
    page, scene = open_link(link)
    assert not page.warning
    assert list(ends_of(scene)) == [(t, pytest.approx(end, abs=1e-6)) for t, end in VERSION_1[link]]


def test_the_lessons_links_open_whole():
    lesson = (ROOT / "docs" / "teaching.md").read_text(encoding="utf-8")
    found = re.findall(r"\(http://127.0.0.1:8501(/\S*)\)", lesson)
    assert len(found) > 10
    for link in found:
        page, scene = open_link(link)
        assert (link, [warning.value for warning in page.warning], bool(scene)) == (link, [], True)


def test_every_field_is_documented():
    formats = (ROOT / "docs" / "formats.md").read_text(encoding="utf-8")
    names = {name.removesuffix("2") for name in (*FIELDS, *FRAME, *links.POINT_FIELDS)}
    assert {name for name in names if f"`{name}`" not in formats} == set()


@given(
    st.lists(st.tuples(st.floats(1, 1e15), st.floats(-1e15, -1e-9), st.booleans()), min_size=1),
    st.lists(st.text(min_size=1, max_size=20), min_size=2, max_size=2, unique=True),
    st.floats(1e-9, 1e9),
    st.tuples(st.floats(-1e30, 1e30), st.floats(-1, 1)),
)
def test_a_link_reads_back_exactly(rows, names, eta, w):
    table = np.array(rows)
    points, chosen = (
        Points(table[:, :2], table[:, 2], names, names),
        {"eta": eta, "w": w, "bias": False},
    )
    link = links.read("points", dict(parse_qsl(links.write(chosen, points))))
    assert (link.settings, link.points, link.ignored) == (chosen, points, [])


def test_damage_costs_only_the_damaged_part():
    query = {
        "v": "9",
        "eta": "0",
        "epochs": "7",
        "w": "1," * 30_000,
        "points": "1_2_1~nan_2_0~3_4_0~5_",
    }
    link = links.read("points", query | {"columns": "[1]"})
    assert (link.settings, link.points.X.tolist()) == ({"epochs": 7}, [[1, 2], [3, 4]])
    for part in (
        "version `9`",
        "`eta=0` (outside",
        "`w` (over 40,000",
        "2 damaged points",
        "names",
    ):
        assert part in "; ".join(link.ignored)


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
    "experiment": list("23456"),
    "features": ["petal_width", "petal_width,petal_width,sepal_width", ""],
    "points": ["0_0_1", "0_0_1~0_0_0", "1_1~2_0", "1e15_1e-15_1~-3_0_0", "1_2_3_1~0_0_0_0~1_2_3_0",
               "1_2_3_4_1~4_3_2_1_0", "1_1_1~2_2_1", "1e-15_0_1~0_1e-15_0"],
}  # fmt: skip


@pytest.mark.parametrize("name", PAGE_FIELDS)
@settings(max_examples=30)
@given(data=st.data())
def test_no_link_breaks_a_page(name, data):
    values = {
        field: st.sampled_from(SENSIBLE.get(field.removesuffix("2"), ODD))
        for field in (*PAGE_FIELDS[name], *FRAME, *links.POINT_FIELDS)
        if field != "epochs"
    }
    query = data.draw(st.fixed_dictionaries({}, optional=values)) | {"epochs": "20"}
    page, scene = open_link(f"/{name}?{urlencode(query)}")
    assert scene["runs"] if scene else page.info
