"""XOR: why the rule never stops, and two ways out."""

from perceptron_ui.server import host

host.show("xor")
