import io
import zipfile

import numpy as np
import openpyxl
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from perceptron_ui.export.points_file import csv_form
from perceptron_ui.files import classes, read_table, suggest_columns, typed
from perceptron_ui.model import cells
from perceptron_ui.model.points import Points

X = [[1.5, 2.25], [-3.5, 1200.5], [0.5, 4], [2.75, -1]]
ROWS = "1.5,2.25,cat\n-3.5,1200.5,dog\n0.5,4,cat\n2.75,-1,dog\n"
CLEAN = "x1,x2,pet\n" + ROWS
EUROPEAN = CLEAN.replace(",", ";").replace(".", ",")


def load(content, name="file.csv"):
    table = read_table(content.encode() if isinstance(content, str) else content, name)
    features, label = suggest_columns(table)
    return classes.to_points(table, features, label, *classes.suggest_classes(table, label))


def prefixed(heading, names, separator=","):
    lines = zip([heading, *names], CLEAN.replace(",", separator).splitlines(), strict=True)
    return "\n".join(name + separator * bool(name) + line for name, line in lines)


def workbook(*sheets, far_cell=None):
    book, out = openpyxl.Workbook(), io.BytesIO()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    if far_cell:
        sheet[far_cell] = 1
    book.save(out)
    return out.getvalue()


FORMS = {
    "clean": CLEAN,
    "no header": ROWS + "\n",
    "tabs": CLEAN.replace(",", "\t"),
    "runs of spaces": CLEAN.replace(",", "   ").replace("\n", "\n  "),
    "spaces, then a tab": ROWS.replace(",c", "\tc").replace(",d", "\td").replace(",", " "),
    "comma and space": CLEAN.replace(",", ", "),
    "decimal commas": EUROPEAN,
    "decimal commas, no header": EUROPEAN.partition("\n")[2],
    "decimal commas and tabs": EUROPEAN.replace(";", "\t"),
    "decimal commas and spaces": EUROPEAN.replace(";", " "),
    "thousands points": EUROPEAN.replace("1200", "1.200"),
    "thousands commas": CLEAN.replace("1200.5", '"1,200.5"'),
    "typographic minus": CLEAN.replace("-", "−"),
    "BOM and CRLF": CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
    "UTF-16": CLEAN.encode("utf-16"),
    "Windows-1252": CLEAN.replace("x1", "Größe").encode("cp1252"),
    "titles and footnotes": f"Pets, 2026\nRows:,4\n\n{CLEAN},,\nSource: the vet\n",
    "a title over spaced text": "My pets\n\n" + ROWS.replace(",", " "),
    "units": CLEAN.replace("pet\n", "pet\n(cm),(kg),\n"),
    "comments": "# made by hand\n" + CLEAN.replace("0.5,4", "# check\n\n0.5,4"),
    "commented header": "# " + CLEAN.replace(",", " "),
    "stray case and spaces": CLEAN.replace("4,cat", "4, CAT "),
    "label first": "\n".join(",".join(np.roll(line.split(","), 1)) for line in CLEAN.splitlines()),
    "ids": prefixed("PetId", ["7", "3", "9", "1"]),
    "unnamed counter": prefixed("n", "1234").partition("\n")[2],
    "R's write.csv": prefixed('""', ['"1"', '"2"', '"3"', '"4"']),
    "R's write.table": prefixed("", ["a", "b", "c", "d"], " "),
    "pandas' numbered header": "0,1,2\n" + ROWS,
    "xlsx behind a cover sheet": workbook(
        [["Report", 2026]],
        [[], ["x1", "x2", "pet"], *([*x, ("cat", "dog")[i % 2]] for i, x in enumerate(X))],
    ),
}


@pytest.mark.parametrize("form", FORMS)
def test_every_way_of_saving_gives_the_same_points(form):
    points, left_out = load(FORMS[form])
    assert (points.X.tolist(), points.y.tolist(), left_out) == (X, [0, 1, 0, 1], 0)
    assert points.classes == ("cat", "dog")


@pytest.mark.parametrize(
    ("text", "features", "label"),
    [
        ("x,y,out\n0,0,0\n0,1,1\n1,0,1\n1,1,0", ["x", "y"], "out"),
        ("x,y,c\n1,0,0\n2,1,1\n3,0,1\n4,1,0", ["x", "y"], "c"),
        ("y,x1,x2\n+1,3,3\n+1,4,3\n-1,1,1", ["x1", "x2"], "y"),
        ("3 3 1\n4 3 1\n1 1 -1", ["column 1", "column 2"], "column 3"),
        ("0,1,1\n1,0,1\n1,1,0\n0,0,0", ["column 1", "column 2"], "column 3"),
        (
            "kind,isle,a,b,year\nA,p,1,5,2007\nB,q,7,2,2008\nC,p,3,3,2007\nA,q,4,9,2008",
            ["a", "b"],
            "kind",
        ),
        ("größe,größe,label\n1,2,0\n5,3,1", ["größe", "größe (2)"], "label"),
    ],
)
def test_suggested_columns(text, features, label):
    assert suggest_columns(read_table(text.encode(), "file.txt")) == (features, label)


@pytest.mark.parametrize("gap", ["", "NA", "?", "#DIV/0!"])
def test_rows_with_missing_cells_are_counted_even_at_the_top(gap):
    points, left_out = load(f"x1,x2,pet\n{gap},{gap},cat\n1,{gap},dog\n{ROWS}3,3,{gap}\n")
    assert (points.X.tolist(), left_out) == (X, 3)


def packed_zeros():
    with zipfile.ZipFile(out := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", bytes(51 * 2**20))
    return out.getvalue()


BAD_FILES = {
    "empty": lambda: "",
    "no rows of numbers": lambda: "a,b,c\n",
    "only one column": lambda: "1\n2\n3",
    "not text": lambda: bytes(range(256)),
    "not a readable xlsx": lambda: b"PK\x03\x04 broken",
    "row 2: `about 1.5`": lambda: CLEAN.replace("1.5", "about 1.5"),
    "row 4: `inf`": lambda: CLEAN.replace("0.5,4", "inf,4"),
    "row 4 has 4 cells": lambda: CLEAN.replace("0.5,4", "0,5,4"),
    "row 3 has 2 cells": lambda: ROWS.replace("0.5,4", "4").replace(",", " "),
    "row 4 cannot be read": lambda: CLEAN.replace("4,cat", '4,"cat'),
    "could be 1.234 or 1234": lambda: "1,234\t2\ta\n5\t6\tb\n7\t8\ta",
    "no column looks like a class": lambda: "1.5,2.5\n2.5,3.1\n3.5,9",
    "outside the limits": lambda: CLEAN.replace("1.5", "1e99"),
    "10 MB": lambda: bytes(10 * 2**20 + 1),
    "100,000 rows": lambda: "1,2,0\n" * 100_001,
    "200 columns": lambda: ("1," * 200 + "0\n") * 2,
    "unpacks to more than 50 MB": packed_zeros,
    "more than 100,000": lambda: workbook([[1, 2, 0]], far_cell="XFD1048576"),
}


@pytest.mark.parametrize("cause", BAD_FILES)
def test_a_bad_file_names_its_cause(cause):
    with pytest.raises(ValueError, match=cause):
        load(BAD_FILES[cause]())


@given(
    st.lists(
        st.sampled_from([*'0123,;\t .\n\n"#-', "NA", "cat", "label", "1e999", "\r"]), max_size=60
    )
)
def test_any_text_is_read_or_refused_in_our_own_words(pieces):
    try:
        points, _ = load("".join(pieces))
    except ValueError as error:
        assert str(error).startswith(("the ", "row ", "column ", "no ", "`"))
    else:
        assert np.isfinite(points.X).all()


NAMES = st.sampled_from(
    ["a", "b c", "=1+1", "@x", "-z", "'=q", "% fat", 'say "hi"', "é,ü", "u;v", "<b>"]
)
NUMBERS = st.floats(-1e12, 1e12).filter(lambda v: v == 0 or abs(v) > 1e-12) | st.integers(-2, 4)


@given(
    st.lists(st.tuples(NUMBERS, NUMBERS, st.booleans()), min_size=1, max_size=8),
    st.lists(NAMES, min_size=2, max_size=2, unique=True) | st.just([]),
    st.lists(NAMES | st.sampled_from("12"), min_size=2, max_size=2, unique=True) | st.just([]),
    st.sampled_from(["01", "pm"]),
)
def test_a_download_reads_back_identically_and_holds_no_formula(rows, features, names, notation):
    table = np.array(rows, dtype=float)
    points = Points(table[:, :2], table[:, 2], features, names)
    heading, written = csv_form(points, notation)
    lines = (f"{a!r},{b!r},{written[int(y)]}" for a, b, y in table.tolist())
    text = "\n".join((heading, *lines))
    assert load(text)[0] == points
    words = pd.read_csv(io.StringIO(text), header=None, dtype=str).to_numpy().ravel()
    assert all(cells.is_number(word) or word[0] not in "=+-@" for word in words)


def test_the_table_takes_numbers_as_typed_and_waits_for_unfinished_rows():
    read = typed.read_rows(
        [["1,5", "−2", "Dog"], ["3", "", "cat"], ["0", "1", "cat"]], Points.none()
    )
    assert (read.points.X.tolist(), read.points.y.tolist()) == ([[1.5, -2], [0, 1]], [1, 0])
    assert [(row.at, row.problem) for row in read.unfinished] == [(1, "")]
    (owl,) = typed.read_rows([["1", "1", "owl"]], read.points).unfinished
    assert "`owl` should be `cat` or `Dog`" in owl.problem
