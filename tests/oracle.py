"""Pencil and paper: the perceptron one row at a time in fractions, sharing no code with ours."""

from fractions import Fraction

from hypothesis import strategies as st

ORDERS = ("cyclic", "shuffled", "reshuffled", "restart", "random")


def fraction(value):
    return Fraction(repr(float(value)))


def net(w, b, x):
    return sum(wi * fraction(xi) for wi, xi in zip(w, x, strict=True)) + b


def wrong(z, label, ties):
    if z == 0:
        return ties == "mistake" or (ties == "positive") != (label == 1)
    return (z > 0) != (label == 1)


def by_hand(X, y, *, eta=1, w0=None, b0=0, fit_bias=True, ties="positive", max_epochs, stop=True):
    """Returns the rows updated on, the states, the updates per epoch and the outcome."""
    w = [fraction(v) for v in w0 or [0] * len(X[0])]
    b, eta = fraction(b0), fraction(eta)
    rows, states, per_epoch, seen = [], [(w, b)], [], [(w, b)]
    for _ in range(max_epochs):
        per_epoch.append(0)
        for row, (x, label) in enumerate(zip(X, y, strict=True)):
            if wrong(net(w, b, x), label, ties):
                step = eta if label == 1 else -eta
                w = [wi + step * fraction(xi) for wi, xi in zip(w, x, strict=True)]
                b += step * fit_bias
                rows.append(row)
                states.append((w, b))
                per_epoch[-1] += 1
        if stop and not per_epoch[-1]:
            break
        if stop and (w, b) in seen:
            return rows, states, per_epoch, "cycle"
        seen.append((w, b))
    errs = any(wrong(net(w, b, x), label, ties) for x, label in zip(X, y, strict=True))
    return rows, states, per_epoch, "limit" if errs else "converged"


@st.composite
def exercises(draw, exponents=(0, 0, 0, -3, 6, -12, 40, -170)):
    """Small typed exercises, rich in ties, at many scales and with some very long decimals."""
    d, n = draw(st.integers(1, 3)), draw(st.integers(1, 7))
    exponent = draw(st.sampled_from(exponents))
    divisor = draw(st.sampled_from([1, 1, 1, 3]))
    number = st.integers(-4, 4).map(lambda k: float(f"{k}e{exponent - 1}") / divisor)
    vector = st.lists(number, min_size=d, max_size=d)
    fit_bias = draw(st.booleans())
    return (
        draw(st.lists(vector, min_size=n, max_size=n)),
        draw(st.lists(st.integers(0, 1), min_size=n, max_size=n)),
        {
            "eta": draw(st.sampled_from([1, 0.1, 0.3, 0.07, 25, 1 / 3])),
            "w0": draw(st.none() | vector),
            "b0": draw(st.sampled_from([0, 0, 0.1, -0.3])),
            "fit_bias": fit_bias,
            "ties": draw(st.sampled_from(["positive", "negative", "mistake"])),
            "max_epochs": draw(st.sampled_from([1, 3, 12, 30])),
        },
    )
