"""Save image gives the finished frame."""

from pathlib import Path

import pytest

from perceptron_ui.model.pages import PAGES
from tests import images

POINTS = "/points?v=2&step=1#points=3_3_1~4_3_1~1_1_0~-2_1_0"


def assert_saves_the_frame(tab, step=True):
    with tab.page.expect_download() as waiting:
        tab.page.evaluate(images.SAVE, step)
    parts = tab.settle().page.evaluate(images.PARTS)
    images.assert_same_frame(Path(waiting.value.path()).read_bytes(), tab.page.screenshot(), parts)


@pytest.mark.parametrize("name", PAGES)
def test_on_every_page_at_any_size(visit, name):
    address = POINTS if name == "points" else f"/{PAGES[name].path}?v=2&step=1"
    tab = visit(address, reduced_motion="reduce")
    assert_saves_the_frame(tab)
    for width, height in ((800, 450), (390, 1400)):
        tab.page.set_viewport_size({"width": width, "height": height})
        tab.page.wait_for_timeout(400)  # the sidebar slides
        assert_saves_the_frame(tab.settle())


def test_with_the_probe(visit):
    tab = visit("/neuron")
    assert tab.part("probe-handle").is_visible()
    assert_saves_the_frame(tab, step=False)


def test_during_an_update_while_presenting(visit):
    tab = visit("/?v=2&step=2").keys("f").settle()
    assert_saves_the_frame(tab)
    tab.shows(step=3)
