"""The whole story, for a clicker or for a student alone."""

from perceptron_ui.server import host

host.show("lesson")
