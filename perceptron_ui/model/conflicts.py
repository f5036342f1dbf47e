"""After a change, drop the settings that no longer apply, and tell the visitor.

A typed start with the wrong number of weights is one example. It is dropped entirely, never cut.
"""

from dataclasses import replace

from perceptron_ui.model.draft import Draft
from perceptron_ui.model.runs import epochs_for_picks
from perceptron_ui.model.settings import START, Key
from perceptron_ui.model.setup import Setup
from perceptron_ui.model.snapshot import forget_kept_run, is_of_other_data, take_snapshot
from perceptron_ui.model.state import Work
from perceptron_ui.model.text import counted


def resolve_conflicts(draft: Draft, before: Work, *, brings_picks: bool) -> None:
    """`brings_picks` is for a link or Undo, whose picks were made for the new settings."""
    work = draft.work
    for page in work.settings:
        old, new = before.setup(page), work.setup(page)
        if old.settings == new.settings and (not new.shows_own or old.own.points == new.own.points):
            continue
        if new.page.runs > 1:
            new = _settle_kept_run(draft, new)
        for at in range(new.page.runs):
            new = _drop_unfit_start(draft, new, at)
            is_stale = not brings_picks and _made_for(old, at) != _made_for(new, at)
            _drop_unfit_picks(draft, new, at, is_stale=is_stale)


def _settle_kept_run(draft: Draft, setup: Setup) -> Setup:
    if is_of_other_data(setup):
        forget_kept_run(draft, setup.page.name)
        _say(draft, setup, "The kept run was dropped: it was made on other data.")
    else:
        take_snapshot(draft, setup)
    return draft.work.setup(setup.page.name)


def _drop_unfit_start(draft: Draft, setup: Setup, at: int) -> Setup:
    run = setup.settings.runs[at]
    if len(run.w) in (0, setup.dimension):
        return setup
    names = START if run.start == "typed" else ("w", "b")
    draft.forget((Key(name, at) for name in names), setup.page.name)
    what = (
        f"typed start was dropped: it had {counted(len(run.w), 'weight')}, "
        f"but the data has {counted(setup.dimension, 'feature')}"
    )
    _report(draft, setup, at, what)
    return draft.work.setup(setup.page.name)


def _drop_unfit_picks(draft: Draft, setup: Setup, at: int, *, is_stale: bool) -> None:
    picks = setup.settings.runs[at].picks
    if not picks:
        return
    try:
        if is_stale or setup.has_layers or not len(setup.points):
            raise ValueError("this is another run")
        epochs_for_picks(setup.settings, setup.points, at)
    except ValueError as reason:
        draft.forget([Key("picks", at)], setup.page.name)
        verb = "was" if len(picks) == 1 else "were"
        _report(
            draft, setup, at, f"{counted(len(picks), 'picked update')} {verb} dropped: {reason}"
        )


def _made_for(setup: Setup, at: int) -> object:
    """Everything that decides which points are mistakes, and so can be picked."""
    settings = setup.settings.of_run(at)
    return setup.points, settings.ties, settings.bias, replace(settings.runs[at], picks=())


def _report(draft: Draft, setup: Setup, at: int, what: str) -> None:
    is_pair = setup.page.runs > 1 and not setup.explores_weights
    whose = (("Your", "The kept run’s"), ("Run A’s", "Run B’s"))[is_pair][at]
    _say(draft, setup, f"{whose} {what}.")


def _say(draft: Draft, setup: Setup, sentence: str) -> None:
    where = "" if setup.page.name == draft.page else f"On {setup.page.title}: "
    draft.say(where + sentence, undo=draft.position is None)
