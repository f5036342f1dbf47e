"""The kept run of the plane of weights, which stays as it was when it was kept.

It is stored as settings, so that links and Undo carry it: run B's own, and a copy of those that
two runs otherwise share. Its points are not copied, so it must go when they change.
"""

from perceptron_ui.model.draft import Draft
from perceptron_ui.model.settings import OF_A_RUN, SNAPSHOT, Key
from perceptron_ui.model.setup import Setup

KEPT = 1  # its place among the page's runs

_KEYS = [Key(name) for name in SNAPSHOT]


def take_snapshot(draft: Draft, setup: Setup) -> None:
    """Store the copied settings as choices, so that they stop following the live run."""
    if setup.settings.has_kept_run:
        draft.choices[setup.page.name] |= {key: setup.settings.value(key) for key in _KEYS}
    else:
        draft.forget(_KEYS, setup.page.name)


def is_of_other_data(setup: Setup) -> bool:
    return setup.settings.has_kept_run and setup.settings.kept_data != setup.checksum


def forget_kept_run(draft: Draft, page: str) -> None:
    draft.forget([Key("kept"), *_KEYS, *(Key(name, KEPT) for name in OF_A_RUN)], page)
