"""The convergence proof, followed along a real run."""

from perceptron_ui.server import host
from perceptron_ui.server.margin_chart import margin_chart

host.show("proof", below=margin_chart)
