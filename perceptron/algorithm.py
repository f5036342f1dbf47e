"""The perceptron learning algorithm, as a textbook states it.

`perceptron.train` makes the same updates far faster. On floats, rounding can tip a z that should
be 0 to either side; on `Fraction`s this loop is exact, as `train` always is.
"""

from fractions import Fraction

from perceptron.arrays import Numbers
from perceptron.rule import Ties, is_mistake, update


def learn(
    X: Numbers, y: Numbers, w: Numbers, eta: float | Fraction, ties: Ties, max_epochs: int
) -> tuple[list[int], list[Numbers], bool]:
    """Go through the points, correcting w at each mistake, until a whole pass makes none.

    Each row of X ends in a constant 1, so the last weight is the bias. Returns the row of each
    update, every w from the start on, and whether the run converged.
    """
    if not set(y) <= {+1, -1}:
        raise ValueError("each label in y must be +1 or -1")
    rows, states = [], [w]
    for _ in range(max_epochs):
        mistakes = 0
        for row, x in enumerate(X):
            z = w @ x
            if is_mistake(z, y[row], ties):
                w = update(w, x, y[row], eta)
                mistakes += 1
                rows.append(row)
                states.append(w)
        if mistakes == 0:
            return rows, states, True
    return rows, states, False
