"""A change never silently loses or resets something else."""

import io
from urllib.parse import urlsplit

import pandas as pd
import pytest
from playwright.sync_api import expect

from perceptron_ui.model import links

THREE = "/points?v=2#points=3_3_1~4_3_1~1_1_0"
PETS = b"tall,wide,kind\n1,2,cat\n2,1,cat\n4,5,dog\n5,4,dog\n"
ETA = "Learning rate η"


def start_of(tab):
    return [tab.field(name).input_value() for name in ("w₁", "w₂", "b")]


def type_a_start(tab):
    return tab.choose("Start", "Typed").type("w₁", 2).type("w₂", -1).type("b", 0.5)


def test_labels_of_plus_and_minus_one_outlast_further_changes(visit):
    tab = visit(THREE).click_text("More settings").choose("Labels", "−1 and +1")
    tab.click_at(-2, -2).shows(points=4).type(ETA, 0.5).go("Iris").go("Your points").reload()
    assert tab.shows(points=4).query().items() >= {"labels": "pm", "eta": "0.5"}.items()
    assert "ties" not in tab.query()
    key = pd.read_csv(io.StringIO(tab.click_text("Hand it out").saved("Answer key (CSV)")))
    assert set(key.label) == {-1, 1}


def test_a_second_file_takes_the_place_of_the_first(visit):
    tab = visit("/points").upload("pets.csv", PETS).choose("Positive class", "cat")
    tab.upload("cars.csv", b"mass,power,fast\n7,8,1\n9,6,0\n8,8,1\n").shows(points=3)
    assert tab.points() == [[7, 8, 1], [9, 6, 0], [8, 8, 1]]
    saved = pd.read_csv(io.StringIO(tab.saved("Download the points")))
    assert (list(saved)[:2], saved.to_numpy().tolist()) == (["mass", "power"], tab.points())
    expect(tab.part("plane")).to_contain_text("mass")
    expect(tab.sidebar).to_contain_text("cars.csv")
    expect(tab.sidebar).not_to_contain_text("pets.csv")


def test_a_bad_file_names_the_cause_and_keeps_every_point(visit):
    tab = visit("/points").upload("pets.csv", PETS).click_at(1, 4).click_at(2, 5).shows(points=6)
    points = tab.points()
    tab.upload("bad.csv", b"a,b,label\n1,2,x\n3,oops,y\n5,6,x\n")
    expect(tab.notices).to_contain_text("oops")
    assert tab.shows(points=6).points() == points


def test_a_typed_start_outlasts_an_upload_and_its_corrections(visit):
    tab = type_a_start(visit(THREE))
    assert start_of(tab.upload("pets.csv", PETS)) == ["2", "-1", "0.5"]
    assert start_of(tab.choose("Positive class", "cat")) == ["2", "-1", "0.5"]
    assert tab.query().items() >= {"w": "2,-1", "b": "0.5"}.items()


def test_a_typed_start_outlasts_other_data(visit):
    tab = type_a_start(visit("/?v=2&data=circles"))
    for data in ("Two clouds", "Twenty points"):
        assert start_of(tab.choose("Data", data)) == ["2", "-1", "0.5"]


def test_a_start_of_the_wrong_dimension_goes_whole_and_undo_brings_it_back(visit):
    tab = type_a_start(visit("/xor"))
    assert start_of(tab.click_text("The reason")) == ["2", "-1", "0.5"]
    assert not tab.click_text("Way out: a new feature").query().keys() & {"start", "w", "b"}
    expect(tab.notices).to_contain_text("start")
    assert start_of(tab.press("Undo").settle()) == ["2", "-1", "0.5"]


def test_points_added_to_a_file_go_only_with_a_notice_and_undo(visit):
    tab = visit("/points").upload("pets.csv", PETS).click_at(1, 4).click_at(2, 5).shows(points=6)
    points = tab.points()
    tab.sidebar.get_by_role("checkbox", name="wide").click()
    expect(tab.notices.first).to_contain_text("Undo")
    assert tab.press("Undo").points() == points
    expect(tab.sidebar.get_by_role("checkbox", name="wide")).to_be_checked()
    tab.press("Clear").shows(points=0)
    expect(tab.sidebar).not_to_contain_text("pets.csv")


def test_typed_rows_outlast_a_change_of_labels(visit):
    tab = visit("/points?v=2#points=3_3_1").type_a_row("1", "2", "0").type_a_row("5")
    tab.click_text("More settings").choose("Labels", "−1 and +1")
    assert tab.points() == [[3, 3, 1], [1, 2, 0]]
    assert tab.table_rows() == [["3", "3", "1"], ["1", "2", "-1"], ["5", "", ""]]


def test_rows_of_classes_1_and_2_outlast_folding_the_table(visit):
    tab = visit("/points").type_a_row("1", "1", "1").type_a_row("3", "4", "2")
    tab.press("Table").reload().shows(points=2)
    assert tab.points() == [[1, 1, 0], [3, 4, 1]]
    assert links.read("points", "v=2", urlsplit(tab.page.url).fragment).points.classes == ("1", "2")


@pytest.mark.parametrize("reloads", [False, True])
def test_back_and_forward_return_to_the_frame(visit, reloads):
    tab = visit("/?v=2&data=li-hang&picks=0,2,2").keys("Home", *["PageDown"] * 5).settle()
    address, story = tab.page.url, tab.story.inner_text()
    tab.go("Iris").keys("PageDown", "PageDown").shows(points=100, step=2)
    if reloads:
        tab.reload()
    tab.back().shows(points=3, step=5)
    assert (tab.page.url, tab.story.inner_text()) == (address, story)
    tab.forward().shows(points=100, step=2)


def test_the_answer_key_is_of_a_rate_typed_without_enter(visit, relay):
    tab = visit(f"{relay.url}/?v=2&data=and").click_text("Hand it out")
    for eta, relay.round_trip in zip(range(2, 14), [0, 0, 0.1] * 4, strict=True):
        tab.field(ETA).fill(str(eta))
        key = pd.read_csv(io.StringIO(tab.saved("Answer key (CSV)")))
        assert key.b_after[0] == -eta


@pytest.mark.parametrize("round_trip", [0, 0.3])
def test_a_rate_typed_without_enter_stays_with_its_page(visit, relay, round_trip):
    tab = visit(relay.url)
    relay.round_trip = round_trip
    tab.field(ETA).fill("7")
    expect(tab.go("Iris").shows(points=100).field(ETA)).to_have_value("0.1")
    assert tab.back().query()["eta"] == "7"
    expect(tab.field(ETA)).to_have_value("7")


def test_changing_run_b_keeps_the_picks_of_run_a(visit):
    tab = visit("/experiments?picks=18").click_text("Run B").type(ETA, 3)
    assert tab.query().items() >= {"picks": "18", "B.eta": "3"}.items()
    expect(tab.notices).to_have_count(0)


def test_the_selection_follows_its_point_when_rows_shift(visit):
    tab = visit("/points?points=3_3_1~4_3_1~1_1_0~-1_2_0").click_at(4, 3).settle()
    tab.open_table().get_by_role("button", name="Delete row 0").click()
    assert tab.points() == [[4, 3, 1], [1, 1, 0], [-1, 2, 0]]
    assert tab.press("Delete").points() == [[1, 1, 0], [-1, 2, 0]]


def test_the_presets_can_be_walked_with_the_arrow_keys(visit):
    tab = visit("/points").keys("Tab")
    tab.menu("Start from").focus()
    for _ in range(3):
        tab.keys("ArrowDown").settle()
    expect(tab.shows(points=12).menu("Start from")).to_have_value("spam")


def test_undoing_a_preset_brings_back_points_and_settings(visit):
    tab = visit(THREE).type(ETA, 0.5)
    points = tab.points()
    expect(tab.choose("Start from", "AND gate").shows(points=4).field(ETA)).to_have_value("1")
    assert tab.press("Undo").points() == points
    expect(tab.field(ETA)).to_have_value("0.5")


def test_a_start_in_a_link_is_used_or_named_and_tracking_is_neither(visit):
    tab = visit("/?v=2&data=and&w=1,1&b=-1.5&utm_source=mail&fbclid=1").shows(steps=0)
    assert start_of(tab) == ["1", "1", "-1.5"]
    expect(tab.notices).to_have_count(0)
    expect(visit("/?data=and&w=1,1&b=-1.5").shows(steps=11).notices).to_contain_text("w=1,1")
    expect(visit("/?bias=0&b=-0.5&start=typed").notices).to_contain_text("b=-0.5")


def test_the_start_of_the_second_layer_outlasts_a_reload(visit):
    tab = visit("/xor?v=2&view=layer").press("Reset").settle().reload().shows(step=0)
    visit(tab.page.url).shows(step=0)


def test_a_link_to_the_pockets_best_opens_it(visit):
    tab = visit("/?v=2&data=iris-overlap").press("End", "Show the pocket’s best")
    other = visit(tab.click_text("Hand it out").copy_link()).shows(step=tab.count("step"))
    expect(other.ending).to_contain_text("pocket")
    assert other.ending.inner_text() == tab.ending.inner_text()


@pytest.mark.parametrize("second", ["/points?v=2&eta=3&step=1", None], ids=["query", "fragment"])
def test_back_from_a_second_link_opens_the_first(visit, server, second):
    tab = visit(THREE).click_at(-2, -2).type(ETA, 0.5).keys("Home", "PageDown").settle()
    address, points = tab.page.url, tab.points()
    link = server.url + second if second else address.split("#")[0]
    tab.open(f"{link}#points=1_2_1~2_1_0").shows(points=2)
    expect(tab.notices.first).to_contain_text("Undo")
    expect(tab.field(ETA)).to_have_value("3" if second else "0.5")
    assert tab.back().shows(points=4, step=1).points() == points
    assert tab.page.url == address
    assert tab.forward().shows(points=2).points() == [[1, 2, 1], [2, 1, 0]]
