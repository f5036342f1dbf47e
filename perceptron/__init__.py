"""The perceptron, recorded one update at a time. Start reading at rule.py and algorithm.py."""

from perceptron.check import Check, check
from perceptron.estimator import Perceptron
from perceptron.sweep import Sweep, sweep
from perceptron.theory import Separability, separability
from perceptron.trace import Trace
from perceptron.train import train

__all__ = [
    "Check",
    "Perceptron",
    "Separability",
    "Sweep",
    "Trace",
    "check",
    "separability",
    "sweep",
    "train",
]
