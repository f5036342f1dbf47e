"""The visitor's own points: clicked, typed or uploaded."""

from perceptron_ui.server import host, upload
from perceptron_ui.server.table import points_table


def tables(shown: host.Shown) -> None:
    points_table(shown.view.setup, shown.widgets)
    upload.preview(shown.state)


host.show("points", below=tables)
