"""Explain the first update at which a recorded run differs from the true one."""

import numpy as np

from perceptron._checking.record import Record
from perceptron._fast.decimals import net_input
from perceptron._fast.exact_run import ExactRun
from perceptron.arrays import Floats, Ints
from perceptron.rule import Ties, is_mistake
from perceptron.slips import SLIPS, Cause, Fit, fit_of
from perceptron.words import LONGEST_VECTOR, number, vector, written

_TIES = {
    "positive": "predicts the positive class",
    "negative": "predicts the negative class",
    "mistake": "is a mistake for either class",
}


class Divergence:
    """The last state that both runs share, and what each did next.

    `before` is the weights in that state. `theirs` is the user's next weights, and `due` is the row
    of the true run's next update. Each of those two is None if its run ends here.
    """

    def __init__(self, record: Record) -> None:
        trace, problem, agreed = record.trace, record.trace.problem, record.agreed
        self.record, self.trace = record, trace
        self.state = int(record.ours[agreed] - 1 if agreed < len(record.ours) else trace.updates)
        self.before: Floats = trace.states[self.state]
        self.theirs: Floats | None = record.theirs[agreed] if agreed < len(record.theirs) else None
        exact = ExactRun(problem, trace.start, trace.eta, trace.indices.tolist())
        self.z = net_input(problem.points, exact.weights(self.state))
        self.wrong = is_mistake(self.z, problem.y, trace.schedule.ties)
        self.steps = trace.eta * problem.steps(np.arange(len(problem.y)))
        self.due = int(trace.indices[self.state]) if self.state < trace.updates else None

    def diagnosis(self) -> tuple[Cause, str]:
        """The likeliest cause, and a message that explains it with the run's numbers."""
        cause, finding = self._ended() if self.theirs is None else self._moved(self.theirs)
        lines = [finding, f"Before it, {written(self.before)}.", self._what_was_due()]
        if self.theirs is not None:
            lines.append(f"Yours is {written(self.theirs)}.{self._unshown_difference(self.theirs)}")
        return cause, "\n".join(lines)

    def is_allowed(self, ties: Ties) -> bool:
        """Could what they did here be right under this tie rule, in some order?"""
        wrong = is_mistake(self.z, self.trace.problem.y, ties)
        if self.theirs is None:
            return not wrong.any()
        return bool(wrong[self._rows_that_give(self.theirs)].any())

    def _ended(self) -> tuple[Cause, str]:
        assert self.due is not None
        if not self.z[self.wrong].any():
            return "tie", f"Your run ends, passing over row {self.due}. {self._tie()}"
        return "stopped", f"Your run ends with {self.wrong.sum():,} of the points still wrong."

    def _moved(self, theirs: Floats) -> tuple[Cause, str]:
        made, due, slack = theirs - self.before, self.due, self.record.slack
        if due is None and self.wrong.any():
            return "unknown", "Your run goes on past the cap."
        if self.trace.schedule.order == "random" and due is not None:
            alike = self._rows_parallel_to(made)
            due = self.due = next(iter(alike[self.wrong[alike]].tolist()), due)
        only_b = due is not None and not self.steps[due, :-1].any()
        if due is not None and only_b and (np.abs(made) <= slack)[:-1].all():
            return self._slip(self._fit_of_b(made[-1], self.steps[due, -1]))
        if due is not None and (np.abs(made + self.steps[due]) <= slack).all():
            return self._slip("reversed")
        exact = self._rows_that_give(theirs)
        if len(exact):
            return self._other_row(int(exact[0]))
        fit = "askew" if due is None else fit_of(made[:-1], self.steps[due, :-1], slack[:-1])
        if fit in ("same", "reversed", "resized"):
            return self._slip(fit)
        if fit == "none":
            return self._slip("only b")
        if only_b and abs(made[-1]) <= slack[-1]:
            self.theirs = self.before  # only b was to move, so that update left no record
            return self._slip("same")
        alike = self._rows_parallel_to(made)
        if len(alike):
            return self._other_row(int(alike[0]))
        if due is None:
            return "needless", "The weights change, though no point is wrong."
        return self._slip(fit)

    def _fit_of_b(self, made: float, due: float) -> Fit:
        """Judge an update on the point x = 0, where only b moves.

        The fault may be in b alone, or in the sign or size of every step. The next recorded change
        in w tells which.
        """
        times, slack = made / due if due else 0, self.record.slack
        if not times:
            return "same"
        later = np.diff(self.record.theirs[self.record.agreed :], axis=0)
        later = later[(np.abs(later) > slack)[:, :-1].any(axis=1)]
        if not len(later):
            return "reversed" if abs(made + due) <= slack[-1] else "same"
        if not (np.abs(later[0] - times * self.steps) <= 2 * slack).all(axis=1).any():
            return "same"
        return "reversed" if times < 0 else "resized"

    def _slip(self, fit: Fit) -> tuple[Cause, str]:
        return SLIPS[fit].cause, SLIPS[fit].words

    def _other_row(self, row: int) -> tuple[Cause, str]:
        did = f"You updated on row {row}"
        if not self.wrong[row] and self.z[row]:
            return "needless", f"{did}, which is right already: {self._point(row)}."
        rivals = np.unique([row, row if self.due is None else self.due])
        if not self.wrong[row] and self._in_visiting_order(rivals)[0] == row:
            return "tie", f"{did}, which is right. {self._tie()}"
        if self.z[self.due] == 0:
            return "tie", f"{did}, passing over row {self.due}. {self._tie()}"
        return "missed", f"{did}, passing over the mistake at row {self.due}."

    def _rows_that_give(self, theirs: Floats) -> Ints:
        """The rows on which an update would give these weights."""
        fits = np.abs(theirs - self.before - self.steps) <= self.record.slack
        return self._in_visiting_order(np.flatnonzero(fits.all(axis=1)))

    def _rows_parallel_to(self, made: Floats) -> Ints:
        """The rows whose x is parallel to the change in w, in either direction."""
        x, w = self.steps[:, :-1], made[:-1]
        with np.errstate(divide="ignore", invalid="ignore"):
            cosines = x @ w / np.linalg.norm(x, axis=1) / np.linalg.norm(w)
        return self._in_visiting_order(np.flatnonzero(np.abs(cosines) > 1 - 1e-10))

    def _in_visiting_order(self, rows: Ints) -> Ints:
        """Sort the rows into the order in which a loop would reach them after the last update."""
        schedule, count = self.trace.schedule, len(self.z)
        places = np.argsort(next(schedule.visiting_orders(count)))
        goes_on = self.state and schedule.goes_through_the_rows
        first = places[self.trace.indices[self.state - 1]] + 1 if goes_on else 0
        return rows[np.argsort((places[rows] - first) % count)]

    def _what_was_due(self) -> str:
        trace, row = self.trace, self.due
        if row is None and self.wrong.any():
            caps = trace.schedule
            return (
                f"It should stop at max_epochs={caps.max_epochs} or max_updates={caps.max_updates}."
            )
        if row is None:
            return "Every point is right by then, so there should be no more updates."
        verb = "add" if trace.problem.y[row] > 0 else "subtract"
        return (
            f"Row {row} is wrong: {self._point(row)}. So {verb} ηx, with η = {number(trace.eta)}, "
            f"to get {written(self.before + self.steps[row])}."
        )

    def _unshown_difference(self, theirs: Floats) -> str:
        """A sentence that names the wrong weight, if the message would not show the difference.

        A message prints only the first few weights, each to six digits.
        """
        if self.due is None:
            return ""
        due = self.before + self.steps[self.due]
        gaps = np.abs(theirs - due) / self.record.slack
        at = int(gaps.argmax())
        is_b = at == len(due) - 1
        is_shown = (is_b or at < LONGEST_VECTOR) and number(theirs[at]) != number(due[at])
        if is_shown or gaps[at] <= 1:
            return ""
        return f" Your {'b' if is_b else f'w[{at}]'} is {theirs[at]:.12g}, not {due[at]:.12g}."

    def _point(self, row: int) -> str:
        problem = self.trace.problem
        side = "positive" if problem.y[row] > 0 else "negative"
        return f"x = {vector(problem.points[row, :-1])} is {side}, and z = {number(self.z[row])}"

    def _tie(self) -> str:
        ties = self.trace.schedule.ties
        return (
            f'Its z is exactly 0, which with ties="{ties}" {_TIES[ties]}. Your loop has another '
            "rule for that, or rounding moved its z slightly away from 0."
        )
