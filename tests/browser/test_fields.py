"""What is typed into a number field is what runs."""

import pytest
from playwright.sync_api import expect

ETA = "Learning rate η"


def type_over(tab, label, text):
    """Key by key, which is where a browser's own number field drops characters."""
    tab.field(label).click()
    tab.keys("Control+a").page.keyboard.type(text)
    return tab


def test_a_number_is_read_as_it_is_typed_in_the_sidebar_and_beside_a_slider(enter):
    tab = enter("/")
    for label, text, name, value in (
        (ETA, "1/2", "eta", "0.5"),
        (ETA, "1e-3", "eta", "0.001"),
        (ETA, "0,5", "eta", "0.5"),
        ("w₁", "-3/2", "w", "-1.5,2"),
        ("b", "−1.5", "b", "-1.5"),
    ):
        assert type_over(tab, label, text).keys("Enter").query()[name] == value
    tab.field(ETA).click()
    assert tab.keys("ArrowUp", "ArrowUp", "ArrowDown", "ArrowUp").query()["eta"] == "0.7"
    assert tab.keys("Control+z").query()["eta"] == "0.5"
    tab.go("Experiments")
    assert type_over(tab, ETA, "1/4").keys("Tab").query()["eta"] == "0.25"
    expect(tab.field(ETA)).to_have_value("0.25")


def test_a_refused_value_stays_with_its_cause_and_nothing_runs_until_it_is_corrected(enter):
    tab = enter("/?v=2&data=needs-bias").click_text("More settings").shows(steps=13)
    type_over(tab, "Epoch cap", "50000")
    tab.sidebar.get_by_role("checkbox", name="Learn a bias").click(delay=80)
    expect(tab.field("Epoch cap")).to_have_accessible_description(
        "“Epoch cap” must be a whole number from 1 to 10,000."
    )
    tab.keys("PageDown").page.wait_for_timeout(600)
    expect(tab.shows(step=0, steps=13).field("Epoch cap")).to_have_value("50000")
    expect(tab.notices).to_contain_text("paused")
    assert "bias" not in tab.query()
    query = type_over(tab, "Epoch cap", "5").keys("Enter").query()
    assert (query["epochs"], query["bias"]) == ("5", "0")

    type_over(tab, ETA, "abc").keys("Enter")
    expect(tab.sidebar).to_contain_text("must be a number, such as 0.5 or 1/2")
    tab.press("Go back to 1", "Next update").shows(step=1)
    expect(tab.field(ETA)).to_have_value("1")
    type_over(tab, ETA, "-1").keys("Enter")
    tab.go("Iris").press("Next update").shows(points=100, step=1)


def test_nothing_is_handed_out_while_a_value_is_refused(enter):
    tab, files = enter("/?v=2&data=exercise").click_text("Hand it out"), []
    tab.page.on("download", lambda file: files.append(file))
    for label, text, button in (
        ("Students", "600", "Sheets for a class (HTML)"),
        (ETA, "0", "Answer key (CSV)"),
        (ETA, "1,500", "Copy link"),
    ):
        type_over(tab, label, text).press(button).settle()
        expect(tab.sidebar.get_by_role("status")).to_contain_text(f"Correct this first: “{label}”")
        tab.field(label).press("Escape")
        expect(tab.sidebar.get_by_role("status")).to_have_count(0)
    assert files == []
    assert type_over(tab, "Students", "3").saved("Sheets for a class (HTML)").count("<h1>") == 3


@pytest.mark.parametrize("page", ["/", "/experiments"])
def test_a_reply_never_changes_a_field_that_is_being_typed_in(enter, slow_down, page):
    tab = enter(page)
    slow_down(tab)
    type_over(tab, ETA, "3").keys("Enter")
    type_over(tab, ETA, "0.").settle()
    assert tab.keys("5", "Enter").query()["eta"] == "0.5"

    tab.keys("Control+z")
    assert type_over(tab, ETA, "5").settle().field(ETA).input_value() == "5"
    assert tab.keys("Enter").query()["eta"] == "5"

    # The reply comes between selecting the old value and typing over it.
    assert tab.keys("Control+z", "Control+a").settle().keys("7", "Enter").query()["eta"] == "7"


def test_a_press_that_follows_a_typed_value_acts_on_the_new_run(enter, slow_down):
    tab = enter("/", reduced_motion="reduce")
    slow_down(tab)
    type_over(tab, ETA, "7").keys("PageDown").settle()
    expect(tab.shows(step=1).story).to_contain_text("η = 7")
    type_over(tab, ETA, "2").press("Next update", "Next update").settle()
    expect(tab.shows(step=2).story).to_contain_text("η = 2")
    type_over(tab, ETA, "x").keys("PageDown").settle().shows(step=2)
    type_over(tab, ETA, "4").keys("PageDown", "PageDown", "PageUp").settle().shows(step=1)
    expect(tab.keys("Control+z", "PageDown", "PageDown").settle().story).to_contain_text("η = 2")
    tab.shows(step=2)
    type_over(tab, ETA, "3").keys("Enter").press("Play").settle()
    expect(tab.button("Pause")).to_be_visible()


def test_the_note_on_a_copied_link_goes_once_the_link_is_out_of_date(enter):
    tab = enter("/").click_text("Hand it out")
    for change in (lambda: tab.keys("PageDown", "PageDown"), lambda: tab.type(ETA, 2)):
        assert tab.copy_link() == tab.settle().page.url
        expect(tab.sidebar).to_contain_text("It opens this very frame")
        change()
        expect(tab.sidebar).not_to_contain_text("It opens this very frame")
