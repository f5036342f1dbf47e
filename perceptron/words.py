"""Format numbers, vectors and weights for messages."""

from perceptron.arrays import Floats

LONGEST_VECTOR = 4  # the entries that are shown before "…"


def number(value: float) -> str:
    return f"{value + 0.0:.6g}"


def vector(values: Floats) -> str:
    shown = [number(value) for value in values[:LONGEST_VECTOR]]
    return f"({', '.join(shown)}{', …' * (len(values) > LONGEST_VECTOR)})"


def written(state: Floats) -> str:
    return f"w = {vector(state[:-1])}, b = {number(state[-1])}"
