"""Points that the app saved open whole, whatever their features and classes are called."""

import csv
import io

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from perceptron_ui.export.points_file import csv_form
from perceptron_ui.files import loading
from perceptron_ui.model import cells
from perceptron_ui.model.points import Points
from tests.ui.test_files import workbook

AWKWARD = [
    "day", "year", "id", "index", "#", "No", "Roll No", "label", "class", "target", "y", "NA", "?",
    "0", "1", "2", "-1", "2020", "1.5", "1,5", "a", "A", "b c", "=1+1", "@x", "-z", "'=q", "% fat",
    "// x", 'say "hi"', "é,ü", "u;v", "<b>", "[1]", "(cm)", "x₁", "the rest", "@data", "sep=",
]  # fmt: skip
NAMES = st.sampled_from(AWKWARD)
# A link can give a feature or a class any name at all.
ANY_NAMES = NAMES | st.text(st.sampled_from("aB1 \t\n'\",;=#é"), max_size=4)
NUMBERS = st.floats(-1e12, 1e12).filter(lambda v: v == 0 or abs(v) > 1e-12) | st.integers(-1, 2)


@st.composite
def point_sets(draw, names):
    size, dimension = draw(st.sampled_from([1, 2, 4, 25])), draw(st.integers(1, 4))
    y = draw(st.lists(st.integers(0, 1), min_size=size, max_size=size))
    # In any other file, these would be taken for a counter, a constant or a copy of the label.
    suspect = st.sampled_from([list(range(1, size + 1)), [1] * size, y])
    column = suspect | st.lists(NUMBERS, min_size=size, max_size=size)
    X = np.transpose([draw(column) for _ in range(dimension)])
    features = st.lists(names, min_size=dimension, max_size=dimension, unique=True)
    classes = st.lists(names, min_size=2, max_size=2, unique=True)
    return Points(X, y, draw(features | st.just([])), draw(classes | st.just([])))


def saved(points, notation="01"):
    heading, classes = csv_form(points, notation)
    pairs = zip(points.X.tolist(), points.y, strict=True)
    return "".join(
        [f"{heading}\n", *(f"{','.join(map(repr, x))},{classes[y]}\n" for x, y in pairs)]
    )


def rows_in(text):
    return list(csv.reader(io.StringIO(text)))


@settings(max_examples=400, derandomize=True, deadline=None)
@given(point_sets(ANY_NAMES), st.sampled_from(["01", "pm"]))
def test_saved_points_read_back_identically_and_hold_no_formula(points, notation):
    text = saved(points, notation)
    assert loading.load("points.csv", text.encode()).points == points
    words = [word for row in rows_in(text) for word in row]
    assert all(cells.is_number(word) or not word.startswith(tuple("=+-@")) for word in words)


def saved_again(text, form):
    """As a spreadsheet writes it: with quotes only where needed, a byte-order mark and CRLF."""
    heading, *rows = rows_in(text)
    if form == "xlsx":
        return workbook([heading, *rows])
    if form == ";":
        rows = [[cell.replace(".", ",") for cell in row] for row in rows]
    csv.writer(out := io.StringIO(), delimiter=form).writerows([heading, *rows])
    return out.getvalue().encode("utf-8-sig")


@pytest.mark.parametrize("form", [",", ";", "\t", "xlsx"])
@settings(max_examples=60, derandomize=True, deadline=None)
@given(point_sets(NAMES))
def test_a_heading_of_ours_is_still_known_after_a_spreadsheet_saves_it(form, points):
    named = Points(points.X, points.y, points.features, ("dog", "cat"))
    for original in (named, Points(points.X, points.y)):
        assert loading.load("points", saved_again(saved(original), form)).points == original


@pytest.mark.parametrize(
    ("text", "points"),
    [
        (
            '"day","year","kg","class"\n1,2007,1e-07,cat\n2,2008,3.5,dog\n',
            Points(
                [[1, 2007, 1e-7], [2, 2008, 3.5]], [0, 1], ("day", "year", "kg"), ("cat", "dog")
            ),
        ),
        (
            '"class","\'=id","label (0 = z; 1 = NA)"\n1,1e-7,0\n0,2,1\n',
            Points([[1, 1e-7], [0, 2]], [0, 1], ("class", "=id"), ("z", "NA")),
        ),
        ('"x₁","x₂","class"\n1,2,-1\n3,2,1\n4,2,1\n', Points([[1, 2], [3, 2], [4, 2]], [0, 1, 1])),
    ],
)
def test_files_that_people_have_stored_open_whole_with_no_doubt(text, points):
    loaded = loading.load("points.csv", text.encode())
    assert (loaded.points, loaded.upload.doubts) == (points, ())


def test_a_file_from_r_is_not_taken_for_ours_without_a_word():
    heading = '"id","a","b","class"\n'
    words = loading.load("r.csv", f'{heading}1,5,2,"no"\n2,1,4,"yes"\n'.encode())
    assert words.points.features == ("a", "b")
    numbers = loading.load("r.csv", f"{heading}1,5,2,0\n2,1,4,1\n".encode())
    assert [doubt.button for doubt in numbers.upload.doubts] == ["Leave `id` out"]
