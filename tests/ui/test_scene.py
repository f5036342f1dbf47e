"""Is every sentence and ring true of its frame?"""

import contextlib
import io
import re
from dataclasses import replace
from fractions import Fraction
from itertools import product

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from scipy.spatial import ConvexHull

from perceptron_ui.export.answer_key import answer_key_csv
from perceptron_ui.model.events import Picked
from perceptron_ui.model.points import Points
from perceptron_ui.model.runs import Training, trained
from perceptron_ui.model.settings import GATES
from perceptron_ui.scenes import shapes
from perceptron_ui.scenes.pages.experiments import survey
from perceptron_ui.scenes.snippet import iris_snippet
from perceptron_ui.scenes.staging import run_data
from perceptron_ui.scenes.words import comparison, endings
from perceptron_ui.scenes.words.notation import USUAL_NOTATION, as_text
from perceptron_ui.server import charts
from tests.oracle import by_hand, exercises, fraction, net, wrong
from tests.ui.helpers import Visitor, unpacked, without_terms


def signed_square_cosine(w, x):
    product = sum(a * b for a, b in zip(w, x, strict=True))
    return product * abs(product) / Fraction(sum(a * a for a in w) * sum(b * b for b in x))


@settings(max_examples=300)
@given(exercises(exponents=(0, 1, -4)))
def test_stories_rings_and_checks_agree_with_pencil_and_paper(exercise):
    X, y, options = exercise
    rows, states, _, outcome = by_hand(X, y, **options)
    chosen = options | {"w0": tuple(options["w0"] or [0] * len(X[0]))}
    run = trained(
        Points(X, y), Training(order="cyclic", picks=(), seed=0, max_updates=999, **chosen), "01"
    )
    scene, ties = run_data(run), options["ties"]
    closing = endings.closing(run)
    assert (closing.outcome == "converged") == (outcome == "converged")
    assert scene.tie_label == next((c for c in (0, 1) if not wrong(0, c, ties)), None)
    tied = [c for x, c in zip(X, y, strict=True) if net(*states[-1], x) == 0]
    if outcome == "converged":
        assert ("[z] is 0" in closing.story.body) == bool(tied)
        assert all(f"class {c}</b>" in closing.story.body for c in tied)
    verdicts = [[wrong(net(*s, x), c, ties) for x, c in zip(X, y, strict=True)] for s in states]
    counts = list(map(sum, verdicts))

    for at, row in enumerate(rows):
        story = scene.stories[unpacked(scene.story_of)[at]].told
        (before, _), (after, _), x = states[at], states[at + 1], list(map(fraction, X[row]))
        z_before, z_after = net(*states[at], X[row]), net(*states[at + 1], X[row])
        check, _, changes = as_text(story.body, USUAL_NOTATION).partition('class="aside"')
        assert ("a tie" in check, "a tie" in changes) == (z_before == 0, z_after == 0)
        assert ("still wrong" in changes) == wrong(z_after, y[row], ties)
        assert ("z &lt; 0" in check, "z &gt; 0" in check) == (z_before < 0, z_before > 0)
        assert ("add ηx" in check) == (y[row] > 0) != ("subtract ηx" in check)
        assert f'ŷ = <b class="class{int(y[row] <= 0)}">' in check
        assert ("That is more" in changes) == (counts[at + 1] > counts[at])
        assert ("[x] = 0" in story.title) == (not any(x))
        assert ("to 0" in story.title) == (any(x) and not any(after))
        if any(x) and any(before) and any(after):
            gain = signed_square_cosine(after, x) - signed_square_cosine(before, x)
            if "without turning" in story.title:
                assert abs(gain) < 1e-20
                assert ("grows" in story.title) == (max(map(abs, after)) > max(map(abs, before)))
            else:
                assert gain < 0 if "away from" in story.title else gain > 0

    if scene.points.drawn:
        bits = np.unpackbits(unpacked(scene.wrong, "u1"), bitorder="little").reshape(
            len(states), -1
        )
        assert bits[:, : len(X)].tolist() == verdicts
        first, counts = unpacked(scene.visits.first), unpacked(scene.visits.counts)
        for state, verdict in enumerate(verdicts):
            assert not any(verdict[(first[state] + k) % len(X)] for k in range(counts[state]))
        assert ((first + counts)[:-1] % len(X)).tolist() == rows


@pytest.mark.parametrize(
    ("link", "words"),
    [
        ("/?data=and", 'a tie counts as <b class="class1">'),
        ("/?data=and&ties=negative", 'a tie counts as <b class="class0">'),
        ("/?data=and&epochs=2", "A separating line exists"),
        (
            "/?data=xor&order=random",
            "It stopped at the cap of 100 epochs.</p><p><b>No line can work",
        ),
        ("/points?bias=0&points=1_0_0~2_0_1", "A bias would help"),
        ("/points?points=1_2_0~0_0_1~1_2_1", "rows 0 and 2 are one location"),
    ],
)
def test_endings(link, words):
    assert words in without_terms(Visitor(link).view.scene.after[0].story.body)


@pytest.mark.parametrize("ties", ["positive", "negative", "mistake"])
def test_xors_inequalities_allow_a_tie_just_where_the_rule_does(ties):
    card = Visitor(f"/xor?view=why&ties={ties}").view.scene.before[0].story.body
    signs = re.findall(r'class="class(\d)">(?:<b>)?[^<]* (\S+) 0</b>', without_terms(card))
    assert len(signs) == 6
    for label, sign in signs:
        strict, lenient = [("&lt;", "≤"), ("&gt;", "≥")][int(label)]
        assert sign == (strict if wrong(0, int(label), ties) else lenient)


@pytest.mark.parametrize("gate", GATES)
def test_two_layers_make_every_gate(gate):
    scene = Visitor(f"/xor?view=layer&gate={gate}").view.scene
    h = [[int(net(s[:2], s[2], x) > 0) for s in ends(scene)[:2]] for x in product((0, 1), repeat=2)]
    *w, b = ends(scene)[2]
    assert "".join(str(int(net(w, b, pair) > 0)) for pair in h) == gate
    assert unpacked(scene.figure.hidden, "u1")[-4:].tolist() == [2 * one + two for one, two in h]


def ends(scene):
    return [list(map(fraction, unpacked(run.states, "<f8")[-3:].tolist())) for run in scene.runs]


def test_the_new_feature_leaves_no_point_on_the_plane():
    trace = Visitor("/xor?v=2&view=feature").run.trace
    assert (trace.updates, (trace.problem.points @ trace.states[-1]).tolist()) == (
        29,
        [-1, 1, 1, -2],
    )


def test_epochs_are_counted_as_they_were_run():
    assert len(Visitor("/iris?features=sepal_width").view.scene.per_epoch) == 49


def test_a_pick_past_the_cap_raises_it():
    visitor = Visitor("/?data=iris-overlap")
    trace = visitor.run.trace
    *_, (wrong, _) = trace.verdicts()
    rows = (*trace.indices.tolist(), int(wrong[-1].argmax()))
    assert visitor.do(Picked("learn", 0, rows)).step == 266


def test_a_comparison_says_which_run_is_stuck():
    link = "/experiments?bias=0&standardise2=1&data=own&points=1_0_0~2_0_1"
    assert "For A: <b>No line through" in Visitor(link).view.scene.after[0].story.body


def test_opposite_weights_are_one_line():
    run = Visitor("/xor").run
    a, b = (
        trained(run.points, replace(run.training, w0=(s, s), b0=-s, max_updates=0), "01")
        for s in (1.0, -1.0)
    )
    assert "same line, but with the classes’ sides swapped" in comparison.conclusion(a, b, 1)


def test_the_answer_key_is_li_hangs_table():
    run = Visitor("/?data=li-hang").run
    assert answer_key_csv([run]).splitlines()[:3] == [
        "update,epoch,row,x1,x2,label,z,prediction,w1_before,w2_before,b_before,w1_after,w2_after,b_after",
        "1,1,0,3,3,1,0,tie,0,0,0,3,3,1",
        "2,1,2,1,1,-1,7,1,3,3,1,2,2,0",
    ]
    both = pd.read_csv(io.StringIO(answer_key_csv([run, run])))
    assert both["run"].tolist() == [*"A" * 7, *"B" * 7]


@pytest.mark.parametrize(
    "query",
    [
        "",
        "start=zero&standardise=1&order=shuffled&seed=4&species=versicolor-virginica",
        "eta=1&start=typed&w=1,-2&b=0.5&ties=mistake&picks=3",
    ],
)
def test_the_iris_snippet_reproduces_the_run(query):
    visitor, scope = Visitor(f"/iris?{query}"), {}
    with contextlib.redirect_stdout(io.StringIO()):
        exec(iris_snippet(visitor.setup), scope)
    assert (visitor.notices, scope["trace"].states.tolist()) == (
        "",
        visitor.run.trace.states.tolist(),
    )


def test_hulls_agree_with_scipy():
    points = np.random.default_rng(0).normal(size=(500, 2))
    assert set(map(tuple, shapes.convex_hull(points))) == set(
        map(tuple, points[ConvexHull(points).vertices])
    )


def test_unfinished_runs_are_marked_and_never_averaged():
    found = survey.survey(Visitor("/?data=iris&epochs=5").run, lambda _: None)
    median, finished, unfinished = charts.updates_by_rate(found).data[6:]
    done = found.by_start[-1][1].converged
    assert 0 < done.sum() == len(finished.x) < len(done) == len(finished.x) + len(unfinished.x)
    assert unfinished.marker.symbol == "x"
    assert [y is not None for y in median.y] == done.reshape(len(survey.ETAS), -1).all(
        axis=1
    ).tolist()
