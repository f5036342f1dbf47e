"""What the browser is sent is typed once, in Python."""

from dataclasses import fields, is_dataclass
from typing import get_args

import pytest

from perceptron_ui import assets, javascript_types
from perceptron_ui.model.pages import PAGES
from perceptron_ui.scenes.wire.figures import Part
from tests.ui.helpers import Visitor


@pytest.mark.parametrize(("path", "text"), javascript_types.files().items(), ids=lambda v: v[:16])
def test_the_generated_javascript_is_up_to_date(path, text):
    assert assets.text(path) == text, "run `make types`"


def parts_in(value):
    if is_dataclass(value):
        yield from getattr(value, "parts", ())
        value = [getattr(value, field.name) for field in fields(value)]
    for inner in value if isinstance(value, list | tuple) else ():
        yield from parts_in(inner)


def test_every_part_that_a_scene_names_is_one_that_can_be_drawn():
    named = {part for page in PAGES.values() for part in parts_in(Visitor(page.path).view.scene)}
    assert named == set(get_args(Part))
