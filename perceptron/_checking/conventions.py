"""Search for other settings, or another way of writing b, under which a recorded run is right."""

from dataclasses import dataclass
from itertools import product
from typing import Any, get_args

import numpy as np

from perceptron._checking.diagnosis import Divergence
from perceptron._checking.record import Record, longest_steps, rerun
from perceptron.arrays import Floats
from perceptron.rule import Ties
from perceptron.settings import Order
from perceptron.trace import Trace
from perceptron.words import number

FIRST_LOOK = 12  # updates that are compared first; most wrong conventions fail within them


@dataclass(frozen=True)
class Convention:
    changes: dict[str, Any]  # to the settings
    b_first: bool
    b_negated: bool

    @property
    def distance(self) -> tuple[bool, int]:
        """A sort key: fewest changes first. Random order accepts the most runs, so it is last."""
        count = len(self.changes) + self.b_first + self.b_negated
        return self.changes.get("order") == "random", count

    def translated(self, rows: Floats) -> Floats:
        """The user's rows in our form, with b last and with our sign."""
        states = np.roll(rows, -self.b_first, axis=1)
        states[:, -1] *= -1 if self.b_negated else 1
        return states

    def advice(self, eta: float, cap: dict[str, int]) -> str:
        passed = as_arguments(self.changes | cap)
        steps = {
            f"pass {passed}": bool(passed),
            "put b last in each row, as it comes first in yours": self.b_first,
            "negate b, as yours is a threshold θ = -b or the weight of x₀ = -1": self.b_negated,
        }
        todo = " and ".join(step for step, applies in steps.items() if applies)
        doubled = " With ±1 labels, η(y − ŷ) doubles the step."
        why = doubled * (self.changes.get("eta") == 2 * eta)
        return f"But your run is right under another convention: {todo}.{why}"


def other_convention(trace: Trace, rows: Floats, divergence: Divergence) -> str:
    """Advice that names the fewest changes that make the whole run right, or "" if none do."""
    rows = rows[np.append(True, np.diff(rows, axis=0).any(axis=1))[: len(rows)]]
    allowed = [ties for ties in get_args(Ties) if divergence.is_allowed(ties)]
    for other in _others(trace, rows):
        keeps_steps = not (other.b_first or other.b_negated or "eta" in other.changes)
        if keeps_steps and other.changes.get("ties", trace.schedule.ties) not in allowed:
            continue
        record = _followed(trace, other.translated(rows), other.changes)
        if record is None:
            continue
        if record.is_right:
            return other.advice(trace.eta, {})
        # The record matches the start of this run. A short one could do that by chance.
        state = int(record.ours[record.agreed - 1])
        is_long_enough = state >= (FIRST_LOOK if other.changes.keys() - {"eta"} else 2)
        if (
            is_long_enough
            and divergence.theirs is not None
            and (cap := cap_at(record.trace, state))
        ):
            return other.advice(trace.eta, cap)
    return ""


def cap_at(trace: Trace, state: int) -> dict[str, int]:
    """The cap that would stop the run at this state, if a user's loop could plausibly end there."""
    if not 0 < state < trace.updates:
        return {}
    if trace.epochs[state] > trace.epochs[state - 1]:
        return {"max_epochs": int(trace.epochs[state - 1])}
    return {} if trace.schedule.goes_through_the_rows else {"max_updates": state}


def as_arguments(settings: dict[str, Any]) -> str:
    return ", ".join(f"{name}={value!r}" for name, value in settings.items()).replace("'", '"')


def _others(trace: Trace, rows: Floats) -> list[Convention]:
    """The conventions that are worth trying, those closest to the given settings first."""
    schedule, others = trace.schedule, []
    given = {
        "ties": schedule.ties,
        "order": schedule.order,
        "eta": trace.eta,
        "picks": schedule.picks,
    }
    for b_first, b_negated in product((False, True), repeat=2):
        states = Convention({}, b_first, b_negated).translated(rows)
        rates = [eta for eta in _rates(trace, states) if _may_begin(trace, states, eta)]
        picks = dict.fromkeys([schedule.picks, ()])
        for values in product(get_args(Ties), get_args(Order), rates, picks):
            changes = {k: v for k, v in zip(given, values, strict=True) if v != given[k]}
            others.append(Convention(changes, b_first, b_negated))
    return sorted((other for other in others if other.distance[1]), key=lambda o: o.distance)


def _rates(trace: Trace, rows: Floats) -> list[float]:
    """The learning rates that the user may have used.

    They are the given η, its double (the step of η(y − ŷ) with ±1 labels), its half, and the size
    of the first recorded change in b.
    """
    moves = np.abs(rows[:, -1] - trace.start[-1])
    firsts = [float(number(move)) for move in moves[moves > 1e-9 * trace.eta][:1] if move < 1e12]
    return list(dict.fromkeys([trace.eta, 2 * trace.eta, trace.eta / 2, *firsts]))


def _may_begin(trace: Trace, states: Floats, eta: float) -> bool:
    """Is their first change roughly an update on some row, at this η?

    This rules out most learning rates without training.
    """
    problem, moves = trace.problem, states[:FIRST_LOOK] - trace.start
    room = 0.03 * longest_steps(problem, eta)
    room += 1e-3 * eta + 1e-12 * np.abs(states[:FIRST_LOOK]).max(axis=0, initial=0)
    for first in moves[(np.abs(moves) > room).any(axis=1)][:1]:
        steps = eta * problem.steps(np.arange(len(problem.y)))
        return bool((np.abs(steps - first) <= 2 * room).all(axis=1).any())
    return True


def _followed(trace: Trace, states: Floats, changes: dict[str, Any]) -> Record | None:
    """Compare the states with the run under the changed settings. Returns None if they differ.

    Most differ early, so a few states are compared first, and then ever more.
    """
    look = FIRST_LOOK
    idle = int((~trace.problem.moves.any(axis=1)).sum())  # rows whose updates change nothing
    while True:
        cap = min((look + 1) * (idle + 1), trace.schedule.max_updates)
        try:
            record = Record.of(rerun(trace, **changes, max_updates=cap), states[:look])
        except ValueError:  # under these settings a pick is not a mistake, or the weights overflow
            return None
        if record.agreed < len(record.theirs):
            return None
        if look >= len(states):
            return record
        look = min(16 * look, len(states))
