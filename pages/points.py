"""The visitor's own points: clicked, typed, pasted or uploaded."""

from perceptron_ui.server import host
from perceptron_ui.server.preview import file_preview

host.show("points", below=file_preview)
