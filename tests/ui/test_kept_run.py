"""A kept run stays as it was, and what is said of two runs that part is true."""

import json
import random
import re
from pathlib import Path

import pytest

from perceptron_ui.model.events import Cleared, DraggedStart, Kept, Slid
from perceptron_ui.scenes.parting import parting
from perceptron_ui.scenes.words.notation import USUAL_NOTATION, as_text
from perceptron_ui.scenes.words.parting import where_and_why
from tests.oracle import fraction, net, wrong
from tests.ui.helpers import Visitor
from tests.ui.test_links import as_recorded

PAGE = "experiments"
OWN = "/experiments?v=2&data=own#points=3_3_1~4_3_1~1_1_0"
# Links from before they held a snapshot, and what each opened then. Never change an entry.
RECORDED = json.loads(Path(__file__).with_name("links_with_kept_runs.json").read_text("utf-8"))


def keeping(link="/experiments"):
    return Visitor(link).do(Kept(PAGE, "run"))


def counts(visitor):
    return [run.trace.updates for run in visitor.view.runs]


def sentence(visitor):
    return re.sub("<.*?>", "", visitor.view.scene.after[0].story.body)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"bias": True}, "only one learns a bias"),
        ({"ties": "positive"}, "they count a tie (z = 0) differently"),
        ({"epochs": 1}, "the epoch cap is 1 against 1,000"),
        ({"standardise": True}, "the same points have other coordinates"),
    ],
)
def test_a_kept_run_stays_as_it_was_and_its_link_carries_it(change, cause):
    before = Visitor("/experiments").run
    visitor = keeping().choose(**change)
    for each in (visitor, Visitor(visitor.link)):
        live, kept = each.view.runs
        assert (kept.points, kept.training, each.notices) == (before.points, before.training, "")
        assert live.trace.updates != kept.trace.updates == 12
        assert sentence(each).endswith(f": {cause}.")


def test_keeping_again_takes_a_new_snapshot():
    visitor = keeping().choose(bias=True)
    assert counts(visitor) == [6, 12]
    assert counts(visitor.do(Kept(PAGE, "run")).choose(bias=False)) == [12, 6]
    assert "B." not in visitor.do(Kept(PAGE, "")).link


def test_more_epochs_are_offered_only_to_the_live_run():
    visitor = keeping("/experiments?v=2&epochs=1")
    assert visitor.view.scene.after[0].offers
    assert not visitor.choose(epochs=100).view.scene.after[0].offers


@pytest.mark.parametrize(
    ("link", "change"),
    [
        ("/experiments", lambda visitor: visitor.choose(data="iris")),
        ("/experiments", lambda visitor: visitor.choose(data="li-hang")),
        ("/experiments?v=2&data=clouds", lambda visitor: visitor.choose(draw=2)),
        (OWN, lambda visitor: visitor.go("points").place(0, 5, 0)),
        (OWN, lambda visitor: visitor.go("points").do(Cleared())),
        (OWN, lambda visitor: visitor.open("/points?v=2#points=1_2_1~2_1_0")),
    ],
)
def test_with_new_data_it_goes_with_a_notice_and_undo_brings_it_back(link, change):
    visitor = keeping(link).do(Slid(PAGE, "eta", 0.1, 1))
    before = visitor.state.work
    change(visitor)
    assert visitor.notices.count("The kept run was dropped: it was made on other data.") == 1
    assert any(notice.undo for notice in visitor.view.notices)
    assert not visitor.state.work.settings[PAGE].kept
    assert visitor.undo().state.work == before


def test_undo_does_not_put_a_kept_run_on_points_that_have_changed_since():
    visitor = keeping(OWN).do(Slid(PAGE, "eta", 0.1, 1)).go("points").place(0, 5, 0)
    assert len(visitor.go(PAGE).undo().view.runs) == 1
    assert "The kept run was dropped" in visitor.notices


@pytest.mark.parametrize("link", RECORDED)
def test_a_stored_link_opens_the_runs_that_it_did_and_then_keeps_one(link):
    visitor = Visitor(link)
    assert as_recorded(visitor) == as_recorded(Visitor(visitor.link)) == RECORDED[link]
    kept = visitor.view.runs[1].training
    visitor.choose(bias=not kept.fit_bias, ties="negative", epochs=7)
    assert visitor.view.runs[1].training == kept


def test_an_order_that_is_alike_so_far_is_not_blamed():
    visitor = keeping().choose(order="restart").do(DraggedStart(PAGE, 0, (-4.2, 9.2, 0), 1))
    assert sentence(visitor).startswith(
        "The runs part at update 1: start ÷ η is (−4.2, 9.2) against (−6, −3)"
    )


CHOICES = {
    "w": [(-6, -3), (-4.2, 9.2), (0, 0), (2, -1)],
    "order": ["cyclic", "restart"],
    "ties": ["positive", "negative", "mistake"],
    "bias": [0, 1],
}
AS_CAUSE = {"w": "start ÷ η is", "order": "different orders", "ties": "a tie", "bias": "only one"}
IN_A_LIST = {"w": "start ÷ η", "order": "the order", "ties": "the tie rule", "bias": "a bias"}


def rows_by_hand(points, w, order, ties, bias):
    """The rows that a run updates on, in fractions. The points must be separable."""
    w, b, rows, row = [fraction(value) for value in w], 0, [], 0
    X, y = points.X.tolist(), points.y.tolist()
    while mistakes := [at for at, x in enumerate(X) if wrong(net(w, b, x), y[at], ties)]:
        row = next((at for at in mistakes if at >= row), mistakes[0])
        sign = 2 * y[row] - 1
        w = [weight + sign * fraction(x) for weight, x in zip(w, X[row], strict=True)]
        b += sign * bias
        rows.append(row)
        row = 0 if order == "restart" else row + 1
    return rows


def part_by_hand(points, one, other):
    rows, others = rows_by_hand(points, **one), rows_by_hand(points, **other)
    return next((t for t in range(1, len(rows) + 2) if rows[:t] != others[:t]), None)


def run_with(w, order, ties, bias):
    return Visitor(f"/?v=2&data=squeeze&w={w[0]},{w[1]}&order={order}&ties={ties}&bias={bias}").run


@pytest.mark.parametrize("seed", range(3))
def test_a_cause_is_named_only_if_changing_it_alone_parts_the_runs_there(seed):
    draw, kinds_seen = random.Random(seed), set()
    for _ in range(60):
        one, other = ({name: draw.choice(CHOICES[name]) for name in CHOICES} for _ in "ab")
        a, b = run_with(**one), run_with(**other)
        part, said = part_by_hand(a.points, one, other), where_and_why(a, b, parting(a, b))
        said = as_text(said, USUAL_NOTATION)
        assert (f"part at update {part}:" if part else "never part") in said
        differing = [name for name in CHOICES if one[name] != other[name]]
        if "they differ in" in said:
            assert [name for name in CHOICES if IN_A_LIST[name] in said] == differing
            kinds_seen.add("all are listed")
        elif part:
            (cause,) = (name for name in CHOICES if AS_CAUSE[name] in said)
            assert part_by_hand(a.points, one, one | {cause: other[cause]}) == part
            assert part_by_hand(a.points, other, other | {cause: one[cause]}) == part
            kinds_seen.add("one of several" if len(differing) > 1 else "the only one")
    assert len(kinds_seen) == 3
