"""The perceptron learning algorithm, recorded one update at a time. Start reading at rule.py."""

from perceptron.estimator import Perceptron
from perceptron.learning import train
from perceptron.sweeping import Sweep, sweep
from perceptron.theory import Separability, separability
from perceptron.trace import Trace

__all__ = ["Perceptron", "Separability", "Sweep", "Trace", "separability", "sweep", "train"]
