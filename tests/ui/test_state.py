"""Orders of use that once lost work, with the right value for each."""

import numpy as np
import pytest

from perceptron_ui.model import events, history, saved
from perceptron_ui.model.pages import PAGES
from perceptron_ui.model.position import RESUME, Position
from perceptron_ui.model.settings import PLACEMENTS, SETTINGS
from tests.ui.helpers import Visitor

THREE = "/points?v=2#points=3_3_1~4_3_1~1_1_0"
PETS = "a,b,pet\n1.5,2,cat\n3,4.5,dog\n0,1,cat\n5,5,dog\n"
WIDE = "p,q,r,kind\n1.5,2,7,x\n3,4.5,1,y\n0,1,2,x\n"


def rows(visitor):
    return np.column_stack((visitor.points.X, visitor.points.y)).tolist()


def test_labels_change_only_how_classes_are_written():
    visitor = Visitor("/?v=2&picks=2&step=3&ties=negative").choose(labels="pm")
    assert (visitor.step, visitor.run.training.picks, visitor.notices) == (3, (2,), "")
    ties = visitor.controls["ties"]
    assert ties.choices[ties.value] == "Class −1"


def test_a_second_file_replaces_the_first_and_a_bad_one_nothing():
    visitor = Visitor("/points").upload(WIDE).upload(PETS).place(7, 7, 1)
    assert (visitor.points.features, len(visitor.points)) == (("a", "b"), 5)
    visitor.upload("x,y,z,label\n1,2,3,n\n3,oops,4,y\n5,6,0,n\n")
    assert ("row 3: `oops`" in visitor.notices, len(visitor.points)) == (True, 5)
    assert visitor.correct(features=("x", "z")).points.features == ("x", "z")
    assert len(visitor.undo().points) == 5


@pytest.mark.parametrize(
    ("link", "change"),
    [
        ("/points", lambda visitor: visitor.upload(PETS).correct(positive="cat")),
        ("/", lambda visitor: visitor.choose(data="and").choose(data="clouds")),
        ("/xor", lambda visitor: visitor.choose(view="why")),
    ],
)
def test_a_typed_start_stays_while_the_dimension_does(link, change):
    visitor = change(Visitor(link).choose(start="typed", w_0=5.0, w_1=6.0, b=7.0))
    assert (visitor.run.trace.start.tolist(), visitor.notices) == ([5, 6, 7], "")


def test_a_start_of_the_wrong_dimension_goes_whole_and_undo_brings_it_back():
    visitor = Visitor("/xor").choose(start="typed", w_0=5.0, b=7.0, view="feature")
    assert visitor.run.trace.start.tolist() == [0, 0, 0, 0]
    assert "it had 2 weights, but the data has 3 features" in visitor.notices
    assert visitor.undo().run.trace.start.tolist() == [5, 0, 7]


def test_what_new_points_cost_another_page_is_said_here_and_undone_here():
    visitor = Visitor(THREE).go("learn").choose(data="own", start="typed", w_0=5.0)
    assert "On Learn: Your typed start was dropped" in visitor.go("points").upload(WIDE).notices
    assert visitor.undo().go("learn").run.trace.start.tolist() == [5, 0, 0]


def test_edits_outlast_a_swap_of_the_classes_and_the_summary_counts_them():
    visitor = Visitor("/points").upload(PETS).place(7, 7, 1).type("8 _ cat")
    visitor.correct(positive="cat")
    assert (visitor.points.classes, visitor.notices) == (("dog", "cat"), "")
    assert rows(visitor) == [[1.5, 2, 1], [3, 4.5, 0], [0, 1, 1], [5, 5, 0], [7, 7, 0]]
    assert visitor.view.scene.lead.endswith("After your edits: 5 points.")
    assert rows(visitor.correct(positive="dog"))[4] == [7, 7, 1]
    assert [row.label for row in visitor.state.work.own.unfinished] == ["cat"]


def test_edits_that_do_not_fit_another_reading_go_with_a_notice():
    visitor = Visitor("/points").upload(PETS).place(7, 7, 1).correct(features=("a",))
    assert (len(visitor.points), "you had edited" in visitor.notices) == (4, True)
    assert rows(visitor.undo())[4] == [7, 7, 1]
    assert visitor.do(events.Cleared()).state.work.own.upload is None


def test_picks_go_with_their_own_run_only():
    visitor = Visitor("/experiments?picks=18").choose(B_eta=3.0, epochs=50)
    assert (visitor.run.training.picks, visitor.notices) == ((18,), "")
    assert visitor.choose(eta=2.0).run.training.picks == ()  # though row 18 is still a mistake
    assert "Run A’s 1 picked update was dropped" in visitor.notices
    assert visitor.undo().run.training.picks == (18,)


def test_dragging_run_b_leaves_run_a_and_is_one_step_of_undo():
    visitor = Visitor("/experiments?v=2&experiment=order")
    visitor.do(*(events.DraggedStart("experiments", 1, (w, 2.0, 3.0), gesture=7) for w in (9, 1)))
    assert [run.trace.start.tolist() for run in visitor.view.runs] == [[0, 0, 0], [1, 2, 3]]
    assert not visitor.undo().view.runs[1].trace.start.any()


def test_an_edit_finds_its_point_after_rows_have_shifted():
    visitor = Visitor(THREE).do(events.Edited(0, (3, 3, 1), None, 1))
    assert rows(visitor.do(events.Edited(1, (4, 3, 1), None, 2))) == [[1, 1, 0]]
    assert "no longer there" in visitor.do(events.Edited(0, (4, 3, 1), None, 3)).notices
    assert rows(visitor) == [[1, 1, 0]]


def test_undo_after_a_preset_brings_back_points_and_settings():
    visitor = Visitor(THREE).choose(eta=0.3, preset="li-hang")
    assert (visitor.run.trace.updates, "Learning rate η" in visitor.notices) == (7, True)
    assert (visitor.undo().run.trace.eta, visitor.run.training.ties) == (0.3, "positive")


def test_an_edit_ends_redo_but_a_change_on_another_page_does_not():
    visitor = Visitor(THREE).place(5, 5, 1).undo().go("iris").choose(eta=2.0).go("points")
    assert len(visitor.redo().points) == 4
    assert rows(visitor.undo().place(6, 6, 0).redo())[3:] == [[6, 6, 0]]
    assert not visitor.view.scene.figure.redo
    assert visitor.undo().go("iris").run.trace.eta == 2


def test_a_links_points_never_silently_replace_ones_own():
    visitor = Visitor(THREE).open("/proof?v=2&data=own#points=1_1_1")
    assert "took the place of your 3 points" in visitor.notices
    assert len(visitor.go("points").undo().points) == 3


def test_a_step_in_a_run_that_has_been_replaced_keeps_only_its_modes():
    visitor = Visitor("/")
    late = events.Stepped("learn", visitor.view.place.cue, Position(step=5, predict=True))
    assert Visitor("/").do(late).step == 5
    assert visitor.choose(eta=2.0).do(late).view.place.position == Position(
        beat=RESUME, predict=True
    )


def test_undo_forgets_only_its_oldest_steps():
    visitor = Visitor("/points")
    for x in range(history.MOST_UNDOS + 3):
        visitor.place(x, 0, 1)
    for _ in range(history.MOST_UNDOS + 3):
        visitor.undo()
    assert len(visitor.points) == 3


def test_points_that_the_tab_could_not_keep_are_missed_by_name():
    visitor = Visitor(THREE).choose(eta=0.3)
    visitor.state = saved.read(saved.write(visitor.state), {})
    assert ("no room for your 3 points" in visitor.notices, visitor.setup.settings.runs[0].eta) == (
        True,
        0.3,
    )


def test_undo_leaves_what_was_done_since_on_another_page():
    link = "/?v=2&data=own#points=3_3_1~1_1_0"
    assert len(Visitor(link).place(5, 5, 1).undo().go("points").points) == 3
    assert (
        Visitor(link).choose(eta=0.3).go("points").undo().state.work.settings["learn"].runs[0].eta
        == 0.3
    )


def test_an_address_says_when_it_replaces_the_visitors_own_settings():
    assert (
        "took the place of your settings" in Visitor("/iris").choose(eta=0.3).open("/iris").notices
    )
    assert Visitor("/iris?eta=0.3").open("/iris?eta=2").notices == ""


def test_defaults_do_not_change_what_the_visitor_has_seen_and_kept():
    visitor = Visitor("/").choose(start="zero").choose(start="typed", data="clouds")
    assert visitor.run.trace.start.tolist() == [-3, 2, 0]
    visitor = Visitor("/points").upload("1.5,2,-1\n3,4.5,1\n0,1,1").do(events.Cleared())
    assert visitor.setup.settings.labels == "pm"


@pytest.mark.parametrize("page", PAGES.values(), ids=PAGES)
def test_a_folded_setting_has_a_control_on_every_page_that_offers_it(page):
    folded = {name for name in page.offers if PLACEMENTS[name].is_folded}
    assert folded <= Visitor(page.path).controls.keys()
    assert PLACEMENTS.keys() == SETTINGS.keys()
