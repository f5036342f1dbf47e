"""One neuron, before any learning."""

from perceptron_ui.server import host

host.show("neuron")
