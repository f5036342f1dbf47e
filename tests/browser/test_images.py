"""Save image gives the finished frame."""

from pathlib import Path

import pytest

from perceptron_ui.model.pages import LESSON, PAGES
from tests import images
from tests.ui.test_lesson import SLIDES

ADDRESSES = {
    "points": "/points?v=2&step=1#points=3_3_1~4_3_1~1_1_0~-2_1_0",
    LESSON: "/lesson",
}


def assert_saves_the_frame(tab, step=True):
    with tab.page.expect_download() as waiting:
        tab.page.evaluate(images.SAVE, step)
    parts = tab.settle().page.evaluate(images.PARTS)
    images.assert_same_frame(Path(waiting.value.path()).read_bytes(), tab.page.screenshot(), parts)


@pytest.mark.parametrize("name", PAGES)
def test_on_every_page_at_any_size(visit, name):
    address = ADDRESSES.get(name, f"/{PAGES[name].path}?v=2&step=1")
    tab = visit(address, reduced_motion="reduce")
    assert_saves_the_frame(tab)
    for width, height in ((800, 450), (390, 1400)):
        tab.page.set_viewport_size({"width": width, "height": height})
        tab.page.wait_for_timeout(400)  # the sidebar slides
        assert_saves_the_frame(tab.settle())


@pytest.mark.parametrize("link", dict.fromkeys(slide.link for slide in SLIDES))
def test_each_figure_of_the_lesson(play, link):
    scene = max(at for at, slide in enumerate(SLIDES) if slide.link == link)
    assert_saves_the_frame(play(f"/lesson?v=2&scene={scene}"))


def test_with_the_probe(visit):
    tab = visit("/neuron")
    assert tab.part("probe-handle").is_visible()
    assert_saves_the_frame(tab, step=False)


def test_during_an_update_while_presenting(visit):
    tab = visit("/?v=2&step=2").keys("f").settle()
    assert_saves_the_frame(tab)
    tab.shows(step=3)
