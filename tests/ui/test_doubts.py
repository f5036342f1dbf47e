"""Where a file has two plausible readings, a button gives the other. Elsewhere there is none."""

import random

import pytest

from perceptron_ui.files import loading
from perceptron_ui.model.events import Loaded


def read(text):
    return loading.load("file", text.replace(" / ", "\n").encode())


def long_file(heading, row):
    """54 rows. In `row`, n counts them, a and b are measurements, and k and j are 0 or 1."""
    draw = random.Random(0)
    values = (
        {"n": n + 1, "a": draw.randrange(999) / 10, "b": draw.randrange(999) / 10}
        | {"k": (k := draw.randrange(2)), "tree": ("ash", "elm")[k], "sign": 2 * k - 1}
        | {"j": (j := draw.randrange(2)), "sex": "mf"[j], "other_sign": 2 * j - 1}
        | {"code": 101 + 7 * n + j, "count": draw.randrange(20)}
        for n in range(54)
    )
    return "\n".join([heading, *(row.format(**value) for value in values)])


def press(loaded, button):
    (doubt,) = (doubt for doubt in loaded.upload.doubts if doubt.button == button)
    return loading.correct(loaded.upload, doubt.question, doubt.answer)


def buttons(loaded):
    return [doubt.button for doubt in loaded.upload.doubts]


@pytest.mark.parametrize(
    ("heading", "row", "dimension", "said"),
    [
        ("", "{k},{a},{b},{tree}", 2, "`column 1` (copy of the label)"),
        ("kind,a,b,target", "{tree},{a},{b},{k}", 2, "`kind` (not numbers)"),
        ("h,w,target,species", "{a},{b},{k},{tree}", 2, "`target` (copy of the label)"),
        ("Roll No,h,w,pass", "{code},{a},{b},{k}", 2, "`Roll No` (id)"),
        ("roll_number,h,pass", "{code},{a},{k}", 1, "`roll_number` (id)"),
        ("", "{n},{a},{b},{k}", 2, "`column 1` (id)"),
        ("Gender,Age,Pay,Bought", "{sex},{a},{b},{k}", 2, "Label `Bought`"),
        ("Survived,Age,Fare,Sex", "{k},{a},{b},{sex}", 2, "Label `Survived`"),
        ("", "{count},{a},{b},{k}", 3, "Label `column 4`"),
        ("", "{a},{b},{j},{k}", 3, "Label `column 4`"),
        ("", "{tree},{a},{b},{count}", 3, "Label `column 1`"),
        ("Room No,h,w,c", "{count},{a},{b},{k}", 3, "Using 54 rows."),
        ("h,w,l,year,label", "{a},{b},{count},200{j},{k}", 3, "`year` (date)"),
    ],
)
def test_one_plausible_reading_raises_no_doubt(heading, row, dimension, said):
    loaded = read(long_file(heading, row))
    assert (loaded.points.dimension, loaded.upload.doubts) == (dimension, ())
    assert said in loaded.upload.summary


@pytest.mark.parametrize(
    ("text", "said", "button", "dimensions"),
    [
        (
            "41250 3.5 0.9 often / 15020 7.1 1.6 rarely / 26480 1.4 0.8 often / "
            "73310 9.2 0.4 rarely",
            "`column 1` is left out, as it may be an id.",
            "Use `column 1` too",
            (2, 3),
        ),
        (
            "hours,sleep,cups,pass / 1,7.5,2,0 / 2,6,0,0 / 3,8,1,1 / 4,5,4,1",
            "`hours` is used as a feature, but it may only number the rows.",
            "Leave `hours` out",
            (3, 2),
        ),
        (
            "1 5 2 1 / 2 3 0 -1 / 3 8 7 1 / 4 1 1 -1",
            "`column 1` is used as a feature, but it may only number the rows.",
            "Leave `column 1` out",
            (3, 2),
        ),
        (
            long_file("hours,sleep,pass", "{n},{a},{k}"),
            "`hours` is left out, as it may only number the rows.",
            "Use `hours` too",
            (1, 2),
        ),
        (
            "1,0.2,1.4,ash / 1,0.3,1.1,ash / 2,1.9,4.2,elm / 2,1.7,4.8,elm",
            "`column 1` is left out, as it matches the label.",
            "Use `column 1` too",
            (2, 3),
        ),
        (
            long_file("Ticket No,h,w,c", "{code},{a},{b},{k}"),
            "`Ticket No` is left out, as it may be an id.",
            "Use `Ticket No` too",
            (2, 3),
        ),
        (
            "red,1.5,2.5,1 / blue,2.5,1.5,2 / red,3.5,0.5,2 / blue,0.5,4.5,1",
            "`column 4` is taken as the label, but `column 1` could be it.",
            "Use `column 1` as the label",
            (2, 3),
        ),
        (
            "category,a,sold / toys,1,1 / food,2,0 / toys,5,0",
            "`category` is taken as the label, but `sold` could be it.",
            "Use `sold` as the label",
            (2, 1),
        ),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_second_reading_is_told_and_its_button_gives_it(text, said, button, dimensions):
    loaded = read(text)
    assert [(doubt.text, doubt.button) for doubt in loaded.upload.doubts] == [(said, button)]
    other = press(loaded, button)
    assert (loaded.points.dimension, other.points.dimension) == dimensions
    assert other.upload.doubts == ()


def test_two_columns_of_signs_at_the_end_are_two_labels():
    text = long_file("", "{a} {b} {other_sign} {sign}")
    loaded = read(text)
    assert buttons(loaded) == ["Use `column 3` as the label", "Use `column 3` too"]
    other = press(loaded, "Use `column 3` as the label").points
    assert loaded.points.features == other.features == ("column 1", "column 2")
    assert other.y.tolist() == [line.split()[2] == "1" for line in text.strip().splitlines()]


TWO_COLUMNS = long_file("hours,Ticket No,h,w,c", "{n},{code},{a},{b},{tree}")
COLUMN_AND_LABEL = long_file("hours,h,w,result,label", "{n},{a},{b},{sex},{tree}")


@pytest.mark.parametrize("text", [TWO_COLUMNS, COLUMN_AND_LABEL], ids=["columns", "label"])
def test_doubts_can_be_answered_in_either_order(text):
    loaded = read(text)
    one, other = buttons(loaded)
    assert (buttons(press(loaded, one)), buttons(press(loaded, other))) == ([other], [one])
    ends = press(press(loaded, one), other), press(press(loaded, other), one)
    assert ends[0] == ends[1]
    assert "hours" in ends[0].points.features
    assert ends[0].upload.doubts == ()


def test_a_choice_of_classes_and_the_doubts_outlast_each_other():
    swapped = loading.correct(read(TWO_COLUMNS).upload, "positive", "ash")
    assert len(buttons(swapped)) == 2
    assert press(swapped, "Use `hours` too").points.classes == ("elm", "ash")


def test_going_back_to_the_guess_does_not_raise_the_doubt_again():
    loaded = press(press(read(COLUMN_AND_LABEL), "Use `hours` too"), "Use `result` as the label")
    for question, answer in (("features", ("h", "w")), ("label", "label"), ("positive", "ash")):
        loaded = loading.correct(loaded.upload, question, answer)
        assert (loaded.points.features, loaded.upload.doubts) == (("h", "w"), ())


def test_answers_given_with_the_file_settle_their_doubts():
    loaded = loading.load("file", COLUMN_AND_LABEL.encode(), {"features": ("h", "w")})
    assert buttons(loaded) == ["Use `result` as the label"]


@pytest.mark.parametrize("seed", range(5))
def test_any_table_has_at_most_two_doubts_and_each_button_works(seed):
    draw, pressed = random.Random(seed), 0
    kinds = ["{n}", "{a}", "{b}", "{j}", "{code}", "{code}00", "1", "{other_sign}", "{sex}", "{k}"]
    names = ["day", "id", "Seat No", "hours", "h", "w", "class", "x"]
    for _ in range(60):
        row = [*draw.choices(kinds, k=draw.randint(2, 5)), draw.choice(["{sign}", "{tree}"])]
        heading = draw.choice(["", ",".join([*draw.sample(names, len(row) - 1), "kind"])])
        lines = long_file(heading, ",".join(row)).splitlines()
        loaded = read("\n".join(lines[: draw.choice([6, 55])]))
        if isinstance(loaded, Loaded):
            assert len(loaded.upload.doubts) <= 2
            for button in buttons(loaded):
                other, pressed = press(loaded, button), pressed + 1
                assert button not in buttons(other)
                assert other.points != loaded.points
    assert pressed
