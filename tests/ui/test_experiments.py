"""The sliders, the kept run, the three facts and the fan."""

import json

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from perceptron import train
from perceptron_ui.model import events
from perceptron_ui.model.events import ChoseMark, Kept, Slid
from perceptron_ui.model.experiments import EXPERIMENTS
from perceptron_ui.model.presets import PRESETS
from perceptron_ui.scenes.pages.experiments import final_lines, survey
from perceptron_ui.scenes.wire.payload import to_json
from tests.ui.helpers import Visitor, without_terms

PAGE = "experiments"


def closing(visitor):
    story = visitor.view.scene.after[0].story
    return without_terms(story.title + story.body)


def test_it_opens_on_the_whole_walk_from_far_away():
    visitor = Visitor("/experiments")
    assert (visitor.step, visitor.run.trace.states[[0, -1]].tolist()) == (
        12,
        [[-6, -3, 0], [9, 8, 0]],
    )


def test_the_size_of_the_start_keeps_its_direction_even_through_zero():
    visitor = Visitor("/experiments?v=2&data=starter&w=2,-3&b=6")
    sizes = [Slid(PAGE, "size", size, gesture=1) for size in (0.013, 0, 14)]
    assert not visitor.do(*sizes[:2]).run.trace.start.any()
    assert visitor.do(sizes[2]).run.trace.start == pytest.approx([4, -6, 12])
    assert visitor.undo().run.trace.start.tolist() == [2, -3, 6]
    assert "refused" in visitor.do(Slid(PAGE, "eta", 0, 2)).notices


@pytest.mark.parametrize(
    "data", ["squeeze", "starter", "iris", "clouds&noise=10", "and&start=zero"]
)
@pytest.mark.parametrize(
    ("fact", "words"),
    [("zero", "η only scales"), ("both", "mistakes stay the same"), ("ratio", "Only the ratio")],
)
def test_one_press_shows_each_fact(data, fact, words):
    visitor = Visitor(f"/experiments?v=2&data={data}").do(Kept(PAGE, fact))
    live, kept = (run.trace for run in visitor.view.runs)
    assert words in closing(visitor)
    assert live.start.any() == (fact != "zero")
    assert live.states / live.eta == pytest.approx(kept.states / kept.eta)
    assert fact == "zero" or words not in closing(visitor.do(Slid(PAGE, "eta", 7.3, 1)))


@settings(max_examples=40)
@given(
    st.sampled_from([0.1, 0.5, 2, 30]), st.sampled_from(["cyclic", "shuffled"]), st.integers(0, 9)
)
def test_the_sentence_says_where_the_kept_run_parts_and_why(eta, order, draw):
    visitor = Visitor(f"/experiments?v=2&data=clouds&size=20&draw={draw}").do(Kept(PAGE, "run"))
    before = visitor.run.trace.indices.tolist()
    live, kept = (
        run.trace.indices.tolist()
        for run in visitor.do(Slid(PAGE, "eta", eta, 1)).choose(order=order).view.runs
    )
    assert kept == before
    part = next((t for t in range(1, 999) if live[:t] != kept[:t]), None)
    assert (f"part at update {part}:" if part else "never part") in closing(visitor)
    assert not part or ("different orders" in closing(visitor)) == (order == "shuffled")


def test_a_mark_loads_the_run_that_it_shows():
    visitor = Visitor("/experiments?v=2&data=starter&w=1,1&b=5&order=shuffled&seed=4&picks=3")
    batch = survey.survey(visitor.run, lambda _: None).by_start[-1][1]
    for at in (0, 30, 107):
        mark = ChoseMark(PAGE, batch.etas[at], tuple(batch.starts[at]))
        assert visitor.do(mark).run.trace.updates == batch.updates[at] or not batch.converged[at]


def test_with_three_features_there_are_sliders_but_no_plane():
    scene = Visitor("/experiments?v=2&data=own&kept=run#points=1_2_3_1~0_1_0_0").view.scene
    assert (scene.figure.title, len(scene.figure.sliders), len(scene.runs)) == ("", 2, 2)


def test_the_fan_is_right_in_training_and_differs_on_points_from_the_same_source():
    visitor = Visitor("/experiments?v=2&experiment=fan")
    ends, fresh, points = (
        final_lines.final_weights(visitor.run),
        final_lines.fresh_points(visitor.setup),
        visitor.points,
    )
    assert ((ends[:, :2] @ points.X.T + ends[:, 2:] >= 0) == points.y).all()
    shares = ((ends[:, :2] @ fresh.X.T + ends[:, 2:] >= 0) != fresh.y).mean(axis=1)
    assert (
        f"from {shares.min():.2%} to {shares.max():.2%}" in visitor.view.scene.before[1].story.title
    )
    together = train(np.vstack((points.X, fresh.X)), np.append(points.y, fresh.y))
    assert together.outcome == "converged"
    assert not set(map(tuple, points.X)) & set(map(tuple, fresh.X))


@pytest.mark.parametrize("data", PRESETS)
def test_every_preset_has_a_scene_wherever_it_is_offered(data):
    pages = ["/?v=2", "/proof?v=2", *(f"/experiments?v=2&experiment={e}" for e in EXPERIMENTS)]
    for page in pages:
        visitor = Visitor(f"{page}&data={data}")
        assert visitor.notices == ""
        assert json.loads(to_json(visitor.view.scene))["runs"][0]["points"]["size"] > 1


def test_ratios_that_look_alike_are_not_set_against_each_other():
    visitor = Visitor("/experiments").do(events.Kept("experiments", "run"))
    visitor.do(events.Slid("experiments", "size", 6.7082, 1))
    assert "start ÷ η differs slightly" in closing(visitor)
