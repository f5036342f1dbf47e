"""What a page says when it has no points to learn from."""

from perceptron_ui.model.pages import YOUR_POINTS
from perceptron_ui.model.setup import Setup
from perceptron_ui.scenes.wire.payload import Story


def no_points(setup: Setup) -> Story:
    if setup.page.name == YOUR_POINTS:
        return _how_to_begin(setup)
    if setup.shows_own:
        advice = "<p>Place some on the page Your points, or choose other data.</p>"
        return Story("No points yet", "Your points are empty", advice)
    advice = "<p>Two make a plane, and three make a space.</p>"
    return Story("No points yet", "Choose some features", advice)


def _how_to_begin(setup: Setup) -> Story:
    pasting = "<p>You can also paste [rows] from a spreadsheet, anywhere on this page.</p>"
    if setup.dimension != 2:
        return Story("No points yet", "Type each point into the table", pasting)
    clicking = (
        "<p>Place a few points of one class. Then switch class above the plane, and place some "
        'of the other.</p><p class="heading"></p>'
    )
    return Story("No points yet", "Click to add a point, or type it", clicking + pasting)
