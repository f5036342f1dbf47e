"""In the chart against η, the mark that is loaded is the one whose label is showing."""

import re

from playwright.sync_api import expect

CENTRES = """marks => marks.map((mark) => {
    const { x, y, width, height } = mark.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
})"""


def open_chart(visit, **options):
    tab = visit("/experiments", **options).click_text("Chart: updates against η, for many starts")
    expect(tab.page.locator(".scatterlayer .point").first).to_be_attached()
    return tab


def centres(tab):
    tab.settle().page.wait_for_timeout(150)  # the stage scrolls into view after a choice
    tab.page.get_by_test_id("stPlotlyChart").scroll_into_view_if_needed()
    return tab.settle().page.locator(".scatterlayer .point").evaluate_all(CENTRES)


def read_label(tab):
    label = tab.page.locator(".mark-label")
    expect(label).to_be_in_viewport(ratio=0.99)
    eta, updates = re.fullmatch(
        r"η = (.*): converged after (.*) updates?", label.inner_text()
    ).groups()
    assert tab.page.locator(".hovertext").count() == 0
    return eta, updates.replace(",", "")


def test_a_click_among_overlapping_marks_loads_the_labelled_one(visit):
    tab, labels = open_chart(visit), set()
    for offset in (0, 1, 3, 6):
        x, y = min(centres(tab), key=lambda centre: centre[1])
        tab.page.mouse.move(x, y + offset)
        eta, updates = read_label(tab)
        labels.add(updates)
        tab.page.mouse.click(x, y + offset)
        assert tab.shows(steps=updates).query()["eta"] == eta
    assert len(labels) > 1


def test_a_finger_reads_a_label_slides_to_another_and_loads_that(visit):
    tab = open_chart(visit, size=(390, 720), has_touch=True)
    screen, (x, y) = tab.page.context.new_cdp_session(tab.page), centres(tab)[0]

    def touch(kind, *across):
        points = [{"x": at, "y": y} for at in across]
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    touch("touchStart", x)
    assert read_label(tab)[0] == "0.001"
    for distance in (20, 40, 70):
        touch("touchMove", x + distance)
    expect(tab.page.locator(".mark-label")).not_to_contain_text("η = 0.001:")
    eta, updates = read_label(tab.settle())
    touch("touchEnd")
    assert tab.shows(steps=updates).query()["eta"] == eta
