"""The settings of a run, validated once for `train` and `sweep` alike."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import repeat
from numbers import Integral
from typing import Literal, get_args

import numpy as np
from numpy.typing import ArrayLike

from perceptron.arrays import Floats, Ints, frozen
from perceptron.problem import Problem, as_numbers
from perceptron.rule import Ties

Order = Literal["cyclic", "shuffled", "reshuffled", "restart", "random"]
SEEDED_ORDERS = ("shuffled", "reshuffled", "random")


@dataclass(frozen=True)
class Schedule:
    """Which points are looked at, in what order, and for how long. See `train`."""

    ties: Ties = "positive"
    order: Order = "cyclic"
    picks: Sequence[int] = ()
    seed: int = 0
    max_epochs: int = 1000
    max_updates: int = 100_000

    def __post_init__(self) -> None:
        _require_one_of("ties", self.ties, get_args(Ties))
        _require_one_of("order", self.order, get_args(Order))
        require_whole("seed", self.seed, least=0)
        require_whole("max_epochs", self.max_epochs, least=1)
        require_whole("max_updates", self.max_updates, least=0)
        if not np.iterable(self.picks):
            raise ValueError(f"picks must be a sequence of rows, not {self.picks!r}")
        object.__setattr__(self, "picks", tuple(self.picks))
        for pick in self.picks:
            require_whole("each pick", pick, least=0)

    @property
    def goes_through_the_rows(self) -> bool:
        """Is an epoch one pass through all n rows? In the other orders it is n updates."""
        return self.order not in ("restart", "random")

    def visiting_orders(self, count: int) -> Iterator[Ints]:
        """For each pass, the rows in the order in which it visits them."""
        if self.order not in ("shuffled", "reshuffled"):
            return repeat(np.arange(count))
        shuffles = map(np.random.default_rng(self.seed).permutation, repeat(count))
        return shuffles if self.order == "reshuffled" else repeat(next(shuffles))


def as_eta(eta: ArrayLike) -> float:
    value = as_numbers(eta, "eta")
    if value.ndim or not 0 < float(value) < np.inf:
        raise ValueError(f"eta (the learning rate η) must be a finite positive number, not {value}")
    return float(value)


def as_start(w0: ArrayLike | None, b0: float, problem: Problem) -> Floats:
    """The starting weights with the bias appended."""
    w = np.zeros(problem.dimension) if w0 is None else as_numbers(w0, "w0")
    b = as_numbers(b0, "b0")
    if w.shape != (problem.dimension,) or b.ndim:
        raise ValueError(
            f"w0 must have shape ({problem.dimension},) and b0 be one number, "
            f"not shapes {w.shape} and {b.shape}"
        )
    start = np.concatenate((w, b[None]))
    if not np.isfinite(start).all():
        raise ValueError("w0 and b0 must be finite, but hold NaN or an infinite value")
    return frozen(start)


def require_whole(name: str, value: object, *, least: int) -> None:
    if not isinstance(value, int | Integral) or value < least:
        raise ValueError(f"{name} must be a whole number of at least {least}, not {value!r}")


def _require_one_of(name: str, value: object, choices: tuple[str, ...]) -> None:
    if value not in choices:
        raise ValueError(f"{name} must be one of {', '.join(choices)}, not {value!r}")
