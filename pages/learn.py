"""The home page: one update at a time on a small data set."""

from perceptron_ui.server import host

host.show("learn")
