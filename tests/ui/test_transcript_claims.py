"""A transcript holds whatever it was given, so its numbers are worked out again here."""

import re

import numpy as np
import pytest

from tests import oracle
from tests.harness import ROOT
from tests.ui.helpers import Visitor

TEXTS = {
    path.stem: path.read_text("utf-8").replace("≈", "=").replace("−", "-")
    for path in sorted((ROOT / "tests" / "transcripts").glob("*.txt"))
}
# The others, the lesson among them, do not write their updates out.
WORKED = [name for name, text in TEXTS.items() if "Misclassified: " in text and "Row " in text]


def numbers(text):
    """The sign in "a - 1" belongs to the 1."""
    return [float(n.replace(" ", "")) for n in re.findall(r"(?:- ?)?\d+(?:\.\d+)?", text)]


def says(frame, pattern, *values):
    found = re.search(pattern, frame)
    assert found, f"no {pattern} in {frame}"
    shown = numbers(", ".join(found.groups()))
    assert shown == pytest.approx(np.hstack(values).astype(float), rel=6e-4, abs=1e-9), frame


def degrees(a, b):
    return np.degrees(np.arccos(np.clip(a @ b / np.linalg.norm(a) / np.linalg.norm(b), -1, 1)))


class Replay:
    """The rule in fractions, on the rows that the transcript names. Only inputs are the app's."""

    def __init__(self, text):
        run = Visitor(text.splitlines()[0]).run
        self.X, self.y, self.given = run.points.X, run.points.y, run.training
        self.has_b = self.given.fit_bias or self.given.b0 != 0
        self.states = [([*map(oracle.fraction, self.given.w0)], oracle.fraction(self.given.b0))]
        self.rows = []

    def z(self, row, state=-1):
        return oracle.net(*self.states[state], self.X[row])

    def wrong(self, state=-1):
        rows = range(len(self.y))
        return [i for i in rows if oracle.wrong(self.z(i, state), self.y[i], self.given.ties)]

    def update(self, row):
        (w, b), step = self.states[-1], oracle.fraction(self.given.eta * (2 * self.y[row] - 1))
        w = [wi + step * oracle.fraction(xi) for wi, xi in zip(w, self.X[row], strict=True)]
        self.states.append((w, b + step * self.given.fit_bias))
        self.rows.append(row)


def check_update(frame, run):
    row = int(re.search(r"Row (\d+)", frame)[1])
    assert row in (run.wrong()[:1] if run.given.order == "restart" else run.wrong()), frame
    run.update(row)
    (old_w, old_b), (w, b) = ((np.array(w, float), b) for w, b in run.states[-2:])
    x, step = run.X[row], run.given.eta * (2 * run.y[row] - 1)
    says(frame, r"Row \d+: x = (\(.*\))", x)
    products = [*np.column_stack((old_w, x)), *[old_b] * run.has_b] if len(x) <= 3 else []
    says(frame, r"  z = (.*\d)", *products, run.z(row, -2))
    assert f"so {'add' if step > 0 else 'subtract'} ηx" in frame
    says(frame, r"  w = (.*·.*)", old_w, step, x, w)
    if run.given.fit_bias:
        says(frame, r"  b = (.*)", old_b, step, b)
    says(frame, r"z: (.*) → (.*?),", run.z(row, -2), run.z(row))
    assert ("still wrong" if row in run.wrong() else "now right") in frame
    assert (", a tie, " in frame) == (run.z(row) == 0), frame
    counts = len(run.wrong(-2)), len(run.wrong()), len(run.y)
    says(frame, r"Misclassified: (\d+ → \d+ of \d+)", counts)
    assert ("That is more" in frame) == (counts[1] > counts[0]), frame
    if angles := re.search("Angle to x: (.*)", frame):
        true = [degrees(old_w, x), degrees(w, x)]
        assert numbers(angles[1]) == pytest.approx(true, abs=0.501), frame
        assert ("toward" in frame or "to face" in frame) == (true[1] < true[0]), frame


def check_any_other(frame, run):
    made, wrong, size = len(run.rows), len(run.wrong()), len(run.y)
    if "Misclassified: " in frame:
        says(frame, r"Misclassified: (\d+ of \d+)", wrong, size)
    if visit := re.search(r"Row (\d+)", frame):
        says(frame, r"  z = .*= (.*)", run.z(int(visit[1])))
        assert (": wrong" if int(visit[1]) in run.wrong() else ": right") in frame
    if "points are right" in frame:
        assert not wrong, frame
        says(frame, r"(\d+) update[\s\S]*All (\d+) points", made, size)
        w, b = run.states[-1]
        says(frame, r"  w = (.*)", w, *[b] * run.has_b)
    if "Not finished" in frame:
        says(frame, "Not finished: (.*)", wrong, size)
    if "a cycle of" in frame:
        first, length = map(int, numbers(re.search("These are.*", frame)[0]))
        assert first + length == made and run.states[first] == run.states[made], frame
    if frame.startswith("the pocket"):
        counts = [len(run.wrong(state)) for state in range(made + 1)]
        says(frame, r"After (\d+)[\s\S]*best: (.*)", np.argmin(counts), min(counts), size)


@pytest.mark.parametrize("name", WORKED)
def test_the_arithmetic_counts_and_endings_are_true(name):
    run = Replay(TEXTS[name])
    for frame in TEXTS[name].split("\n\n"):
        is_update = re.search(r"where: +Update \d", frame)
        (check_update if is_update else check_any_other)(frame, run)
    assert run.rows

    if run.given.order == "cyclic":
        given = run.given.without("order", "picks", "seed", "max_updates")
        rows, _, per_epoch, outcome = oracle.by_hand(run.X, run.y, **given)
        assert run.rows[: len(rows)] == rows
        assert ("a cycle of" in TEXTS[name]) == (outcome == "cycle")
        assert len(run.rows) == len(rows) or outcome == "cycle"
        epochs = re.findall(r"where: +Update .*epoch (\d+)", TEXTS[name])[: len(rows)]
        assert np.bincount([*map(int, epochs)], minlength=len(per_epoch) + 1)[1:].tolist() == (
            per_epoch
        )


def test_the_transcripts_with_arithmetic_are_found():
    assert {"learn", "iris", "xor", "learn-exercise", "learn-cut-short"} <= {*WORKED}
