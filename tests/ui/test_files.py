import io
import subprocess
import sys
import zipfile
from itertools import zip_longest

import numpy as np
import openpyxl
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from perceptron_ui.files import loading, read_table, suggest_columns
from perceptron_ui.model.events import NotLoaded
from tests.harness import ROOT

X = [[1.5, 2.25], [-3.5, 1200.5], [0.5, 4], [2.75, -1]]
ROWS = "1.5,2.25,cat\n-3.5,1200.5,dog\n0.5,4,cat\n2.75,-1,dog\n"
LISTS = [[*x, ("cat", "dog")[at % 2]] for at, x in enumerate(X)]
HEADED = [["x1", "x2", "pet"], *LISTS]
CLEAN = "x1,x2,pet\n" + ROWS
FRACTIONS = "3/2,9/4,cat\n-7/2,2401/2,dog\n1/2,4/1,cat\n11/4,-1/1,dog\n"
EUROPEAN = CLEAN.replace(",", ";").replace(".", ",")


def load(content, name="file.csv"):
    event = loading.load(name, content.encode() if isinstance(content, str) else content)
    if isinstance(event, NotLoaded):
        raise ValueError(event.reason)
    return event.points, event.upload.summary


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


def beside(table, block, gap=1):
    """The block stands to the right of the table, beyond empty columns."""
    rows = zip_longest(table, block, fillvalue=[])
    return [[*(left or [None] * 3), *[None] * gap, *right] for left, right in rows]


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
    "some fractions": CLEAN.replace("1.5", "3/2").replace("-3.5", "−7/2").replace(",4", ",+8 / 2"),
    "only fractions": FRACTIONS,
    "only fractions, between spaces": FRACTIONS.replace(",", " "),
    "only fractions, with a header": "x1,x2,pet\n" + FRACTIONS,
    "only fractions, in xlsx": workbook([row.split(",") for row in FRACTIONS.split()]),
    "fractions and decimal commas": EUROPEAN.replace("1,5", "3/2"),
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
    "lists": "".join(f"{row},\n" for row in LISTS),
    "lists with a header": "".join(f"{row},\n" for row in HEADED),
    "tuples": "".join(f"{tuple(row)}\n" for row in LISTS),
    "a list of lists on one line": f"data = {LISTS}",
    "a program's list": "data = [\n" + "".join(f"  {row},  # a pet\n" for row in LISTS) + "]\n",
    "an array": "data = np.array([" + ",\n    ".join(map(str, LISTS)) + "])",
    "pairs of a point and its class": "".join(f"({row[:2]}, {row[2]!r}),\n" for row in LISTS),
    "points in brackets": "".join(f"({a}, {b}) {pet}\n" for a, b, pet in LISTS),
    "spaced lists": "[" + "\n ".join(f"[{a} {b} {pet}]" for a, b, pet in LISTS) + "]",
    "xlsx with a remark beside": workbook(beside(HEADED, [[], [], ["checked twice"]])),
    "xlsx with a block beside": workbook(beside(HEADED, [["eta", 0.5], ["epochs", 10]])),
    "xlsx with a tall block beside": workbook(beside(HEADED, [[f"w{n}", n] for n in range(7)])),
    "xlsx with a block and no header": workbook(beside(LISTS, [[], ["eta", 0.5]], gap=2)),
    "xlsx with a gap before the label": workbook([[a, b, None, pet] for a, b, pet in HEADED]),
    "CSV with a remark beside": CLEAN.replace("4,cat", "4,cat,,asleep"),
    "xlsx behind a cover sheet": workbook(
        [["Report", 2026]],
        [[], ["x1", "x2", "pet"], *([*x, ("cat", "dog")[i % 2]] for i, x in enumerate(X))],
    ),
}


@pytest.mark.parametrize("form", FORMS)
def test_every_way_of_saving_gives_the_same_points(form):
    points, summary = load(FORMS[form])
    assert (points.X.tolist(), points.y.tolist()) == (X, [0, 1, 0, 1])
    assert "missing" not in summary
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
    points, summary = load(f"x1,x2,pet\n{gap},{gap},cat\n1,{gap},dog\n{ROWS}3,3,{gap}\n")
    assert points.X.tolist() == X
    assert "3 rows with missing cells" in summary


def test_the_summary_names_the_columns_of_fractions():
    points, summary = load("a,b,c\n1/2,1,0\n3/2,2,1\nNA,3,1\n5/2,1/3,0")
    assert points.X.tolist() == [[0.5, 1], [1.5, 2], [2.5, 1 / 3]]
    assert summary.endswith("Fractions read as numbers in `a` and `b`.")


@pytest.mark.parametrize(
    ("heading", "cells"),
    [
        ("seen", "3/4/2024 3/5/2024 4/1/2024 5/1/2024"),
        ("seen", "10/12 11/12 12/12 01/02"),
        ("seen", "1/12 1/13 1/14 2/01"),
        ("seen", "3/2024 4/2024 5/2024 6/2024"),
        ("seen", "2021/22 2022/23 2023/24 2024/25"),
        ("Day", "3/4 3/5 4/1 5/1"),
        ("start_date", "3/4 3/5 4/1 5/1"),
        ("VisitDate", "3/4 3/5 4/1 5/1"),
        ("Blood Pressure", "120/80 126/83 140/90 118/76"),
    ],
)
def test_dates_and_the_like_are_not_fractions(heading, cells):
    points, summary = load(prefixed(heading, cells.split()))
    assert points.X.tolist() == X
    assert f"`{heading}` (not numbers)" in summary


@pytest.mark.parametrize("header", ["", "a,b,class\n", "a,b,size\n"])
@pytest.mark.parametrize("names", [("1/2", "3/4"), ("1/2", "2/4"), ("0/1", "1/0"), ("1", "1/2")])
def test_classes_that_look_like_fractions_keep_their_names(header, names):
    text = header + ROWS.replace("cat", names[0]).replace("dog", names[1])
    points, summary = load(text)
    assert (points.X.tolist(), points.y.tolist(), points.classes) == (X, [0, 1, 0, 1], names)
    assert "Fractions" not in summary
    assert read_table(text.encode(), "file.csv").iloc[:2, -1].tolist() == list(names)


def test_a_column_of_fractions_that_is_chosen_as_the_label_keeps_its_names():
    upload = loading.load("a.csv", prefixed("cut", ["1/2", "1/2", "3/4", "3/4"]).encode()).upload
    assert loading.correct(upload, "label", "cut").points.classes == ("1/2", "3/4")


def packed_zeros():
    with zipfile.ZipFile(out := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", bytes(51 * 2**20))
    return out.getvalue()


BAD_FILES = {
    "empty": lambda: "",
    "no rows of numbers$": lambda: "x1,x2,c\n",
    "only one column": lambda: "1\n2\n3",
    "not text": lambda: bytes(range(256)),
    "not a readable xlsx": lambda: b"PK\x03\x04 broken",
    "row 2: `about 1.5`": lambda: CLEAN.replace("1.5", "about 1.5"),
    "row 4: `inf`": lambda: CLEAN.replace("0.5,4", "inf,4"),
    "row 3: `1/0`": lambda: FRACTIONS.replace("\n1/2", "\n1/0"),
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
        st.sampled_from([*'0123,;\t .\n\n"#-/[]()', "NA", "cat", "label", "1e999", "\r"]),
        max_size=60,
    )
)
def test_any_text_is_read_or_refused_in_our_own_words(pieces):
    try:
        points, _ = load("".join(pieces))
    except ValueError as error:
        assert str(error).startswith(("it ", "the ", "row ", "column ", "no ", "`"))
        assert "the file" not in str(error)  # it may have been pasted
    else:
        assert np.isfinite(points.X).all()


def test_a_refusal_names_a_column_without_a_heading_once():
    with pytest.raises(ValueError, match=r"^`column 2`, row 2: `oops` is not"):
        load("1,2,0\n3,oops,1\n5,6,1")


def test_the_functions_for_data_frames_say_what_they_refuse():
    with pytest.raises(ValueError, match=r"^pets\.csv was not read: it is empty$"):
        read_table(b"", "pets.csv")
    with pytest.raises(ValueError, match=r"^the table does not suit a perceptron: it needs a col"):
        suggest_columns(pd.DataFrame({"a": [1, 2]}))


def test_cells_beside_the_table_are_counted():
    assert "Left out: 4 cells beside the table" in load(FORMS["xlsx with a block beside"])[1]


def test_a_data_frame_from_elsewhere_gets_suggestions():
    frame = pd.DataFrame({0: [1.5, 2.5, None], 1: [4, 9, 2], 2: ["a", "b", "a"]})
    assert suggest_columns(frame) == ([0, 1], 2)


def test_a_data_frame_has_missing_cells_and_problems():
    frame = read_table(b"a,b,pet\n1,2,cat\nNA,oops,?\n3,4,dog", "pets.csv")
    assert frame.isna().sum().tolist() == [1, 0, 1]
    assert frame.attrs["problems"] == {"b": "column `b`, row 3: `oops` is not a finite number"}
    assert suggest_columns(frame) == (["a", "b"], "pet")


def test_the_preview_has_the_first_hundred_rows():
    upload = loading.load("pets.csv", (CLEAN + ROWS * 50).encode()).upload
    assert loading.table_of(upload).to_numpy().tolist() == LISTS * 25


WITHOUT_LIBRARIES = """
import sys
sys.modules.update(pandas=None, python_calamine=None)
from perceptron_ui.files import loading
upload = loading.load("pets.csv", sys.stdin.buffer.read()).upload
print(loading.correct(upload, "positive", "cat").points.y.tolist())
print(loading.load("pets.xlsx", b"PK").reason)
"""


def test_text_is_read_with_only_the_libraries_of_the_static_site():
    command = [sys.executable, "-c", WITHOUT_LIBRARIES]
    printed = subprocess.check_output(command, input=CLEAN, text=True, cwd=ROOT)
    assert printed.splitlines() == [
        "[1, 0, 1, 0]",
        "this site reads only text files: save the workbook as CSV, or use the app",
    ]
