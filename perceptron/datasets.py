"""Data to learn from. The generators return new arrays (X, y), with labels 0 and 1."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import product
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from perceptron.arrays import Bools, Floats, Ints
from perceptron.problem import as_points
from perceptron.rule import is_mistake, update
from perceptron.settings import require_whole

Data = tuple[Floats, Ints]

IRIS_FEATURES = ("sepal_length", "sepal_width", "petal_length", "petal_width")
IRIS_SPECIES = ("setosa", "versicolor", "virginica")

# Each gate's outputs for the inputs 00, 01, 10 and 11.
GATES = {
    "FALSE": "0000", "AND": "0001", "x₁ AND NOT x₂": "0010", "x₁": "0011",
    "x₂ AND NOT x₁": "0100", "x₂": "0101", "XOR": "0110", "OR": "0111",
    "NOR": "1000", "XNOR": "1001", "NOT x₂": "1010", "x₁ OR NOT x₂": "1011",
    "NOT x₁": "1100", "x₂ OR NOT x₁": "1101", "NAND": "1110", "TRUE": "1111",
}  # fmt: skip


def iris(
    negative: str = "setosa",
    positive: str = "versicolor",
    features: Sequence[str] = ("sepal_length", "petal_length"),
) -> Data:
    """Two species of Edgar Anderson's irises, in cm (Fisher, 1936; the UCI repository's values)."""
    if negative == positive or not {negative, positive} <= set(IRIS_SPECIES):
        raise ValueError(f"choose two different species from {', '.join(IRIS_SPECIES)}")
    if not features or not set(features) <= set(IRIS_FEATURES):
        raise ValueError(f"choose features from {', '.join(IRIS_FEATURES)}")
    measurements, species = _iris_table()
    rows = (species == negative) | (species == positive)
    columns = [IRIS_FEATURES.index(name) for name in features]
    return measurements[rows][:, columns], (species[rows] == positive).astype(np.intp)


@cache
def _iris_table() -> tuple[Floats, NDArray[np.str_]]:
    cells = np.loadtxt(Path(__file__).with_name("iris.csv"), dtype=str, delimiter=",", skiprows=1)
    return cells[:, :4].astype(float), cells[:, 4]


def gate(name: str) -> Data:
    """The truth table of one of the 16 `GATES`."""
    if name not in GATES:
        raise ValueError(f"there is no gate named {name!r}; choose from {', '.join(GATES)}")
    return np.array([[0.0, 0], [0, 1], [1, 0], [1, 1]]), np.array([int(b) for b in GATES[name]])


def separable(
    size: int = 100, *, margin: float = 0.5, noise: float = 0, dimension: int = 2, seed: int = 0
) -> Data:
    """Points at least `margin` from a random hyperplane, with a share `noise` of labels flipped.

    A new margin only slides the same points toward or away from the hyperplane.
    """
    require_whole("size", size, least=2)
    require_whole("dimension", dimension, least=1)
    if not 0 <= margin < 4:
        raise ValueError(f"margin must be at least 0 and less than 4, not {margin}")
    rng = np.random.default_rng(seed)
    normal = rng.normal(size=dimension)
    normal /= np.linalg.norm(normal)
    X = rng.uniform(-4, 4, (size, dimension))
    y, depth = np.arange(size) % 2, rng.random(size)
    depth[:2] = 0  # one point of each class lies exactly on the margin
    height = 0.5 + (2 * y - 1) * (margin + depth * (4 - margin))
    X += np.outer(height - X @ normal, normal)
    order = rng.permutation(size)
    return X[order], _flipped(y[order], noise, rng)


def circles(size: int = 100, *, noise: float = 0, seed: int = 0) -> Data:
    """A disc of class 1 inside a ring of class 0."""
    require_whole("size", size, least=2)
    rng = np.random.default_rng(seed)
    y = rng.permutation(size) % 2
    angle = rng.uniform(0, 2 * np.pi, size)
    radius = np.where(y, 2 * np.sqrt(rng.random(size)), rng.uniform(3, 4.5, size))
    X = np.column_stack((radius * np.cos(angle), radius * np.sin(angle)))
    return X, _flipped(y, noise, rng)


def _flipped(y: Ints, noise: float, rng: np.random.Generator) -> Ints:
    if not 0 <= noise <= 1:
        raise ValueError(f"noise is a share of the labels, from 0 to 1, not {noise}")
    return y ^ (rng.permutation(len(y)) < round(noise * len(y)))


def standardise(X: ArrayLike) -> Floats:
    """Each feature shifted to mean 0 and scaled to deviation 1. A constant one becomes 0."""
    features = np.ascontiguousarray(as_points(X)[0])  # memory order affects the rounding
    varies = np.ptp(features, axis=0) > 0
    deviation = features.std(axis=0)
    centred: Floats = (features - features.mean(axis=0)) * varies
    return centred / np.where(deviation > 0, deviation, 1)


@dataclass(frozen=True)
class Example:
    """A small exercise, and the arguments of `train` that belong to it."""

    title: str
    X: ArrayLike
    y: ArrayLike
    settings: dict[str, Any] = field(default_factory=dict)


EXAMPLES = {
    "starter": Example(
        "Twenty points",
        [(2, 1), (2, -3), (4, 2), (-3, 4), (-3, 1), (3, 2), (-3, 0), (4, 1), (3, -2), (5, -3),
         (4, -4), (-1, 4), (-1, 2), (-1, -1), (0, -3), (0, 3), (0, 4), (-3, -1), (1, -4), (-5, 2)],
        [1, 0, 1, 0, 0, 1, 0, 1, 1, 1, 1, 1, 0, 0, 0, 1, 1, 0, 0, 0],
        {"w0": (-3.0, 2.0)},
    ),
    # Li Hang, Statistical Learning Methods, example 2.1
    "li-hang": Example(
        "Li Hang, example 2.1", [(3, 3), (4, 3), (1, 1)], [1, 1, -1], {"ties": "mistake"}
    ),
    # MIT 6.86x, homework 1
    "mit": Example(
        "MIT 6.86x, homework 1",
        [(-1, -1), (1, 0), (-1, 1.5)], [1, -1, 1], {"ties": "mistake", "fit_bias": False},
    ),
    "mit-one-class": Example(
        "MIT 6.86x, one class",
        [(-1, 0), (0, 1)], [1, 1], {"ties": "mistake", "fit_bias": False},
    ),
    # Hagan, Demuth, Beale and De Jesús, Neural Network Design, chapter 4
    "hagan": Example(
        "Hagan et al., chapter 4",
        [(1, 2), (-1, 2), (0, -1)], [1, 0, 0], {"w0": (1.0, -0.8), "fit_bias": False},
    ),
    # Its run comes near enough to the convergence bound to show why there is one.
    "squeeze": Example(
        "Eight points, no bias",
        [(2, -4), (3, 2), (3, -1), (4, -2), (-2, -4), (0, 4), (3, -4), (1, -3)],
        [-1, 1, 1, 1, -1, 1, -1, -1], {"ties": "mistake", "fit_bias": False},
    ),
    "threshold": Example(
        "OR, with a fixed threshold", *gate("OR"),
        {"w0": (0.2, 0.2), "b0": -0.5, "fit_bias": False, "eta": 0.1, "ties": "negative"},
    ),
    "needs-bias": Example("A bias is needed", [(1, 0), (2, 0)], [-1, 1], {"ties": "mistake"}),
}  # fmt: skip

EXERCISE_START = (1.0, -1.0)
_GRID = np.array([(x1, x2, 1.0) for x1 in range(-4, 5) for x2 in range(-4, 5) if x1 or x2])
_CANDIDATES = 128  # tried at once; about one in fifty makes a good exercise


def exercise(seed: int) -> Example:
    """Five or six points to work by hand: 4 to 6 updates, which turn w both ways.

    No z is ever 0, so the answer is the same under every tie rule.
    """
    require_whole("seed", seed, least=0)
    rng = np.random.RandomState(seed)  # numpy keeps this generator's numbers stable
    size = rng.randint(5, 7)
    while True:
        rows = rng.randint(len(_GRID), size=(size, _CANDIDATES))
        points, lines = _GRID[rows], rng.normal(size=(_CANDIDATES, 3))
        y = np.where((points * lines).sum(axis=2) > 0, 1, -1)
        are_distinct = np.diff(np.sort(rows, axis=0), axis=0).all(axis=0)
        are_balanced = np.abs(y.sum(axis=0)) <= size - 4
        for at in np.flatnonzero(are_distinct & are_balanced & _are_good_exercises(points, y))[:1]:
            X, labels = points[:, at, :2].copy(), (y[:, at] > 0).astype(np.intp)
            return Example(f"Exercise {seed}", X, labels, {"w0": EXERCISE_START})


def _are_good_exercises(points: Floats, y: Ints) -> Bools:
    """Train on all the candidate sets at once, and say which are good. Axis 1 counts the sets.

    A good set takes 4 to 6 updates, on points of both classes, and has no mistake in its fourth
    epoch. Each of its updates turns w, and no z is 0.
    """
    w = np.tile([*EXERCISE_START, 0], (y.shape[1], 1))
    toward, away, is_good = np.zeros(len(w)), np.zeros(len(w)), np.full(len(w), True)
    for epoch, (x, label) in product(range(4), zip(points, y, strict=True)):
        z = (w * x).sum(axis=1)
        wrong = is_mistake(z, label, "mistake")
        turns = w[:, 0] * x[:, 1] != w[:, 1] * x[:, 0]
        is_good &= (z != 0) & (~wrong | (turns & (epoch < 3)))
        toward, away = toward + (wrong & (label > 0)), away + (wrong & (label < 0))
        w = update(w, x, (label * wrong)[:, None], 1)
    is_good &= (toward * away > 0) & np.isin(toward + away, (4, 5, 6))
    return is_good
