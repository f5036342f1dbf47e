"""The lesson keeps its own rules, and each of its claims is true of its run."""

import re
from fractions import Fraction

import numpy as np
import pytest

from perceptron import datasets, separability
from perceptron_ui.export.player import player_html
from perceptron_ui.scenes.lesson.script import LESSON
from perceptron_ui.scenes.words.notation import USUAL_NOTATION, as_text
from tests.oracle import by_hand, net, wrong
from tests.ui.helpers import Visitor, unpacked, without_terms

SLIDES = [slide for chapter in LESSON for slide in chapter.slides]
BEATS = [beat for slide in SLIDES for beat in slide.beats]


@pytest.fixture(scope="module")
def scenes():
    return [each.scene for each in Visitor("/lesson").view.scene.scenes]


def text_of(beat):
    answers = " ".join(f"{answer.label} {answer.why}" for answer in beat.answers)
    return re.sub(r"<.*?>", " ", as_text(f"{beat.headline} {beat.words} {answers}", USUAL_NOTATION))


class Told:
    """A beat, found by its headline, with the run that "Try it yourself" opens."""

    def __init__(self, scenes, words):
        ((self.scene, self.card),) = (
            (scene, card)
            for scene in scenes
            for card in scene.before
            if words in without_terms(card.story.title)
        )
        visitor = Visitor(self.card.link.removeprefix("."))
        self.trace, self.points = visitor.run.trace, visitor.points
        self.t = min(visitor.step, self.trace.updates)  # a layer's unit may finish before the rest
        self.w, self.b = self.trace.weights[self.t], self.trace.biases[self.t]
        self.wrong = self.trace.misclassified[self.t]
        self.right_answer = next((a.label for a in self.card.answers if a.is_right), None)

    @property
    def label(self):
        row = self.trace.indices[self.t - 1] if self.card.is_update else self.card.point
        return self.points.y[row]

    @property
    def product(self):
        return self.w @ self.card.probe[1]


def test_it_is_short_enough_and_each_chapter_asks_one_question():
    assert 25 <= len(SLIDES) <= 35 and len(BEATS) <= 150
    assert max(len(re.findall(r"\w+", re.sub("<.*?>", " ", beat.words))) for beat in BEATS) <= 40
    for chapter in LESSON:
        (asking,) = (s for s in chapter.slides if any(beat.answers for beat in s.beats))
        (question,) = (
            beat for beat in asking.beats[:-1] if beat.answers
        )  # and then it is revealed
        assert sum(answer.is_right for answer in question.answers) == 1


def test_the_right_answer_has_no_place_of_its_own():
    marks = [[answer.is_right for answer in beat.answers] for beat in BEATS if beat.answers]
    for place in (0, -1):
        assert sum(each[place] for each in marks) < 2 / 3 * len(marks)


def test_symbols_come_one_at_a_time_and_numbers_only_from_the_engine():
    seen = []
    for beat in BEATS:
        text = re.sub(r"\{.*?\}|“y hat”", "", text_of(beat))  # that is only how ŷ is said
        symbols = set(re.findall(r"(?<![a-zA-Z’])(?:w\*|[xwbzyRt](?![a-zA-Z]))|[ŷηγ]", text))
        new = symbols - set(seen)
        assert len(new) <= 1, beat.headline
        seen += new
        assert set(re.findall(r"\d+", text)) <= {"0", "1", "1943", "1957", "58", "1969", "1980"}
        assert "w" in seen or "w" not in beat.shows
        assert "η" in seen or not beat.is_update or "plain" in beat.shows
    assert seen == ["x", "w", "b", "z", "ŷ", "y", "η", "w*", "γ", "R", "t"]


def test_try_it_yourself_opens_the_very_weights_on_show(scenes):
    for scene in scenes:
        for card in scene.before:
            visitor = Visitor(card.link.removeprefix("."))
            run = scene.runs[card.run_index[1] if card.run_index else 0]
            states = unpacked(run.states, "<f8").reshape(-1, visitor.points.dimension + 1)
            theirs = visitor.run.trace.states
            assert visitor.notices == ""
            assert (
                theirs[min(visitor.step, len(theirs) - 1)].tolist()
                == states[min(card.state, len(states) - 1)].tolist()
            )


@pytest.mark.parametrize(
    ("words", "there"),
    [
        ("farther from the origin", "No point is farther from the origin than R"),
        ("overtakes the circle", "The wall overtakes the circle, so the updates must end"),
        ("lifts one corner", "The product x₁x₂ lifts one corner"),
    ],
)
def test_try_it_yourself_opens_the_pages_own_card_of_that_picture(scenes, words, there):
    shown = Visitor(Told(scenes, words).card.link.removeprefix(".")).view
    position = shown.place.position
    card = (
        shown.scene.after[position.beat - 1] if position.step else shown.scene.before[position.beat]
    )
    assert without_terms(card.story.title) == there


def test_the_claims_about_spam_and_the_line(scenes):
    limit = Told(scenes, "limit on “free”")
    assert not separability(limit.points.X[:, :1], limit.points.y).separable
    assert (limit.right_answer, limit.w[1], limit.wrong > 0) == ("No", 0, True)
    assert Told(scenes, "finds a line that sorts").wrong == 0
    weights = Told(scenes, "head start")
    assert weights.w[0] > 0 > weights.w[1] and weights.b < 0
    asked = Told(scenes, "call this e-mail spam")
    assert (asked.right_answer, asked.product + asked.b < 0) == ("Not spam", True)
    before, after = Told(scenes, "If b grows"), Told(scenes, "backs away from w")
    assert (before.w.tolist(), after.b > before.b) == (after.w.tolist(), True)
    signs = [
        np.sign(Told(scenes, s).product) for s in ("w·x says", "At right angles", "Pointing away")
    ]
    assert signs == [1, 0, -1]


def test_the_claims_about_the_rule(scenes):
    blue = ("This blue point", "Toward it", "A blue mistake")
    orange = ("This orange point", "So turn away", "An orange mistake", "The rule is the same")
    assert [Told(scenes, words).label for words in (*blue, *orange)] == [1] * 3 + [0] * 4
    helps = Told(scenes, "need not cure")
    before, after = helps.trace.z_before[0], helps.trace.z_after[0]
    assert before < after < 0 and wrong(Fraction(after), helps.label, "positive")  # and no tie
    breaks = Told(scenes, "can break others")
    assert breaks.wrong > breaks.trace.misclassified[breaks.t - 1]
    assert not wrong(Fraction(breaks.trace.z_after[breaks.t - 1]), breaks.label, "positive")
    first, other = Told(scenes, "no point is wrong"), Told(scenes, "another line")
    assert first.wrong == other.wrong == 0
    assert first.w[0] * other.w[1] != first.w[1] * other.w[0]


def test_the_claims_about_iris_and_the_rate(scenes):
    half = Told(scenes, "After one pass")
    assert (half.t, half.wrong, half.right_answer) == (
        half.trace.updates_per_epoch[0],
        50,
        "Half of them",
    )
    before, after = half.trace.states[1:3] @ np.column_stack((half.points.X, np.ones(100))).T
    assert before.max() < 0 < after.min()  # the line swung past every flower
    assert half.trace.indices[1] > np.flatnonzero(half.points.y == 0).max()
    assert Told(scenes, "every flower is right").wrong == 0
    large, small = Told(scenes, "does a smaller η"), Told(scenes, "only scales the walk")
    assert small.trace.eta < large.trace.eta and not small.trace.start.any()
    assert small.trace.indices.tolist() == large.trace.indices.tolist()
    large, small = Told(scenes, "η does matter"), Told(scenes, "make a long walk")
    assert small.trace.updates > 3 * large.trace.updates and small.wrong == large.wrong == 0


def test_the_claims_about_the_proof_and_xor(scenes):
    closes = Told(scenes, "overtakes the circle")
    assert (closes.trace.eta, closes.trace.start.any()) == (1, False)
    assert unpacked(closes.scene.series["limit"], "<f8")[-1] == pytest.approx(21.25)
    tries, again = Told(scenes, "It tries"), Told(scenes, "same weights come back")
    assert (tries.t < again.t, [*tries.w, tries.b]) == (True, [*again.w, again.b])
    X, y = datasets.gate("XOR")
    helps = [
        separability(np.column_stack((X, f(X, axis=1))), y).separable for f in (np.sum, np.prod)
    ]
    assert (helps, Told(scenes, "third input").right_answer) == ([False, True], "x₁ times x₂")
    assert Told(scenes, "finds a flat plane").wrong == 0
    for words, fired in (("make a band", 2), ("Outside the band", 1)):
        told = Told(scenes, words)
        assert (
            bin(unpacked(told.scene.figure.hidden, "u1")[-4:][told.card.point]).count("1") == fired
        )


@pytest.mark.parametrize("at", range(len(SLIDES)))
def test_every_count_is_that_of_the_textbook_loop_with_the_rule_on_show(scenes, at):
    (rule,) = (line.html for line in scenes[16].rule if line.name == "test")
    assert without_terms(rule) == "ŷ = 1 if z ≥ 0, else 0"
    slide, scene = SLIDES[at], scenes[at]
    links = [f"{slide.link}&eta={eta}" for eta in slide.rates] or [slide.link]
    runs = [run for link in links for run in Visitor(link).view.runs]
    for run, shown in zip(runs, scene.runs, strict=True):
        X, y, training = run.points.X.tolist(), run.points.y.tolist(), run.training
        if slide.poses:
            states = [(list(map(Fraction, w)), Fraction(b)) for *w, b in slide.poses]
        else:
            # Picking a row first is the same as starting the passes from that row.
            (first,) = training.picks or (0,)
            options = training.without("ties", "order", "picks", "seed", "max_updates")
            _, states, _, outcome = by_hand(
                X[first:] + X[:first], y[first:] + y[:first], ties="positive", **options
            )
            assert outcome != "limit"
        counts = [
            sum(wrong(net(w, b, x), label, "positive") for x, label in zip(X, y, strict=True))
            for w, b in states
        ]
        assert unpacked(shown.misclassified).tolist() == counts
        weights = [float(value) for w, b in states for value in (*w, b)]
        assert unpacked(shown.states, "<f8") == pytest.approx(weights)
    opened = [Visitor(card.link.removeprefix(".")).run for card in scene.before]
    assert {run.training.ties for run in opened} == {"positive"}


def test_the_walk_and_the_lift_take_6_and_17_updates(scenes):
    assert Told(scenes, "a walk into the wedge").t == Told(scenes, "η does matter").t == 6
    plane = Told(scenes, "finds a flat plane")
    on_the_plane = plane.points.X @ plane.w + plane.b == 0
    assert (plane.t, on_the_plane.tolist()) == (17, (plane.points.y == 1).tolist())


def test_the_whole_lesson_is_one_small_file():
    shown = Visitor("/lesson").view
    assert len(player_html(shown.scene, shown.place).encode()) < 1_000_000
