"""The points that a run looks at and finds right, between its updates."""

from dataclasses import dataclass
from itertools import islice

import numpy as np

from perceptron import Trace
from perceptron.arrays import Ints

MOST_LISTED = 50_000


@dataclass(frozen=True, eq=False)
class Visits:
    """The run visits the rows in `order`, over and over, and visits are numbered from 0.

    In state t it finds `counts[t]` rows right, starting with visit number `first[t]`.
    """

    order: Ints
    first: Ints
    counts: Ints

    def listed(self) -> tuple[Ints, Ints, Ints]:
        """The state, number and row of each visit."""
        states = np.repeat(np.arange(len(self.counts)), self.counts)
        visit_numbers = (
            np.arange(len(states)) + (self.first - self.counts.cumsum() + self.counts)[states]
        )
        return states, visit_numbers, self.order[visit_numbers % len(self.order)]


def visits_of(trace: Trace) -> Visits | None:
    """None in random order, which visits only mistakes, or if there are too many shuffles."""
    schedule, n, converged = trace.schedule, len(trace.problem.y), trace.outcome == "converged"
    passes = len(trace.updates_per_epoch) if schedule.order == "reshuffled" else 1
    if schedule.order == "random" or (passes > 1 and passes * n > MOST_LISTED):
        return None
    orders = np.array(list(islice(schedule.visiting_orders(n), max(passes, 1))))
    if schedule.order == "restart":
        first, counts = (
            np.zeros(trace.updates + 1, np.intp),
            np.append(trace.indices, n * converged),
        )
    else:
        passed = trace.epochs - 1
        mistakes = passed * n + np.argsort(orders)[passed % len(orders), trace.indices]
        first = np.concatenate(([0], mistakes + 1))
        last = len(trace.updates_per_epoch) * n if converged else first[-1]
        counts = np.append(mistakes, last) - first
    counts[: min(len(schedule.picks), trace.updates)] = 0  # no row is visited before a pick
    return Visits(orders.ravel(), first, counts)
