"""The `perceptron` package against scikit-learn and the textbook's loop."""

from functools import partial

import numpy as np
from sklearn.linear_model import Perceptron as Scikit

from benchmarks.timing import race, row, table, times
from perceptron import Trace, check, datasets, separability, sweep, train
from perceptron.arrays import Floats, Ints
from perceptron.settings import Order
from perceptron_ui import show
from perceptron_ui.model.runs import trained

SEED = 2027  # not one that the tests or any tuning used


def ours(X: Floats, y: Ints, epochs: int) -> Trace:
    trace = train(X, y, ties="mistake", max_epochs=epochs, max_updates=10**7)
    _ = trace.weights, trace.biases  # computed on request, so request them
    return trace


def scikit(X: Floats, y: Ints, epochs: int) -> None:
    Scikit(shuffle=False, tol=None, max_iter=epochs).fit(X, y)


def textbook(X: Floats, y: Ints, epochs: int) -> None:
    """As taught in Raschka's chapter 2: predict each row, then add η(y − ŷ)x."""
    w, b = np.zeros(X.shape[1]), 0.0
    for _ in range(epochs):
        for x, label in zip(X, y, strict=True):
            step = 1.0 * (label - np.where(np.dot(x, w) + b >= 0, 1, 0))
            w += step * x
            b += step


def lean(X: Floats, y: Ints, epochs: int) -> None:
    """The same loop, doing nothing for a row that is right."""
    w, b = np.zeros(X.shape[1]), 0.0
    for _ in range(epochs):
        for x, sign in zip(X, 2.0 * y - 1, strict=True):
            if sign * (np.dot(x, w) + b) <= 0:
                w += sign * x
                b += sign


def separable_data() -> None:
    table("`train`, separable", "Data", "Updates", "Epochs", "ms", "scikit-learn, ms", "Faster by")
    sets = {"Iris": datasets.iris()} | {
        f"{n:,} × {d}, margin {margin}": datasets.separable(
            n, margin=margin, dimension=d, seed=SEED
        )
        for n, d, margin in (
            (1_000, 2, 0.1),
            (10_000, 2, 0.1),
            (10_000, 2, 0.01),
            (100_000, 2, 0.1),
            (100_000, 2, 0.01),
            (1_000_000, 2, 0.1),
            (1_000_000, 2, 0.01),
            (10_000, 50, 0.1),
            (100_000, 50, 0.1),
        )
    }
    for name, (X, y) in sets.items():
        trace = ours(X, y, 1000)
        epochs = len(trace.updates_per_epoch)
        mine, theirs = race(partial(ours, X, y, epochs), partial(scikit, X, y, epochs))
        row(name, trace.updates, epochs, mine, theirs, times(theirs, mine))


def noisy_data() -> None:
    rivals = "Textbook loop", "Lean loop", "scikit-learn"
    table("`train`, noisy, 10 epochs", "Data", "Updates", "ms", *(f"vs {name}" for name in rivals))
    for n, noise in ((2_000, 0.05), (2_000, 0.1), (20_000, 0.1), (2_000, 0.3)):
        X, y = datasets.separable(n, noise=noise, seed=SEED)
        mine, *others = race(*(partial(f, X, y, 10) for f in (ours, textbook, lean, scikit)))
        name = f"{n:,} × 2, {noise:.0%} flipped"
        row(name, ours(X, y, 10).updates, mine, *(times(other, mine) for other in others))


def many_runs() -> None:
    table("`sweep` on Iris", "Runs", "ms", "scikit-learn loop, ms", "Faster by")
    X, y = datasets.iris()
    etas = np.logspace(-2, 0, 10)

    def loop(starts: Floats, epochs: int) -> None:
        for eta in etas:
            for start in starts:
                model = Scikit(eta0=eta, shuffle=False, tol=None, max_iter=epochs)
                model.fit(X, y, coef_init=start.copy())

    for count in (100, 1000):
        starts = np.random.default_rng(SEED).normal(size=(count, 2))
        mine, theirs = race(partial(sweep, X, y, etas, starts), partial(loop, starts, 10), rounds=1)
        row(10 * count, mine, theirs, times(theirs, mine))


def deciding() -> None:
    table("`separability`", "Data", "Separable, ms", "Not separable, ms")
    for n, d in ((2_000, 2), (100_000, 2), (1_000_000, 2), (10_000, 50), (10_000, 200)):
        sets = (
            datasets.separable(n, margin=0.01, noise=s, dimension=d, seed=SEED) for s in (0, 0.1)
        )
        row(f"{n:,} × {d}", *race(*(partial(separability, *data) for data in sets), rounds=3))


def conventions() -> None:
    table("`train` under other conventions, in ms", "Data", "As listed", "Reshuffled", "Restart")
    for n in (100, 100_000):
        data = datasets.separable(n, margin=0.1, seed=SEED)
        orders: tuple[Order, ...] = "cyclic", "reshuffled", "restart"
        row(f"{n:,} × 2", *race(*(partial(train, *data, order=order) for order in orders)))


def show_afresh(trace: Trace) -> None:
    trained.cache_clear()
    show(trace)


def checking() -> None:
    headings = "Updates", "`train`", "`check`, right", "`check`, wrong", "`show`"
    table("Checking and showing a run, in ms", "Data", *headings)
    for n, noise in ((100, 0), (2_000, 0.1), (100_000, 0)):
        X, y = datasets.separable(n, margin=0.05, noise=noise, seed=SEED)
        run = partial(train, X, y, max_epochs=10)
        spoilt = (states := run().states).copy()
        spoilt[-1] *= 1.5
        checks = (partial(check, X, y, each, max_epochs=10) for each in (states, spoilt))
        shown = partial(show_afresh, run())
        row(
            f"{n:,} × 2, {noise:.0%} flipped", len(states) - 1, *race(run, *checks, shown, rounds=3)
        )


def main() -> None:
    separable_data()
    noisy_data()
    many_runs()
    deciding()
    conventions()
    checking()
