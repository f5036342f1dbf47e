"""The textbook run on Fisher's irises, and any variation of it."""

from perceptron_ui.server import host

host.show("iris")
