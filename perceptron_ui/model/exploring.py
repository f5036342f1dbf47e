"""What the sliders and buttons under the plane of weights do."""

import numpy as np

from perceptron.arrays import Floats
from perceptron_ui.model import events
from perceptron_ui.model.draft import Draft
from perceptron_ui.model.experiments import backward_start, typeable
from perceptron_ui.model.runs import start_of, typed_weights
from perceptron_ui.model.settings import Key
from perceptron_ui.model.snapshot import KEPT, forget_kept_run

LIVE = 0


def explore(draft: Draft, event: events.WeightsEvent) -> None:
    setup = draft.setup
    if not setup.explores_weights or not len(setup.points):
        raise ValueError("another experiment has taken the place of that one")
    match event:
        case events.Slid(slider="eta", value=eta):
            draft.choose(LIVE, eta=eta)
        case events.Slid(value=0):
            draft.choose(LIVE, start="zero")
        case events.Slid(value=size):
            if not size > 0:
                raise ValueError("the size of the start cannot be negative")
            start = _some_start(draft)
            direction = start / np.abs(start).max()  # first, so that its squares cannot overflow
            *weights, b = typeable(direction / np.linalg.norm(direction) * size, 12).tolist()
            draft.type_start(LIVE, weights, b)
        case events.ChoseMark(eta=eta, w=w):
            draft.choose(LIVE, eta=eta)
            threshold = 0.0 if setup.settings.bias else start_of(setup.settings, len(w), LIVE)[1]
            draft.type_start(LIVE, w, threshold)
            draft.forget([Key("picks")])
        case events.Kept(what=""):
            forget_kept_run(draft, draft.page)
        case events.Kept(what=what):
            forget_kept_run(draft, draft.page)  # so that a new snapshot is taken
            draft.choose(KEPT, **vars(setup.settings.runs[LIVE]))
            draft.choose(kept=what)
            if what != "run":
                _set_up_fact(draft, what)


def _set_up_fact(draft: Draft, fact: str) -> None:
    eta, start = draft.setup.settings.runs[LIVE].eta, _some_start(draft)
    draft.forget(Key("picks", run) for run in (LIVE, KEPT))
    live, kept = {"zero": (0, 0), "both": (2, 1), "ratio": (1, 2)}[fact]
    draft.choose(LIVE, eta=eta / 2 if fact == "ratio" else 2 * eta)
    for run, times in ((LIVE, live), (KEPT, kept)):
        if times:
            draft.type_start(run, (times * start[:-1]).tolist(), float(times * start[-1]))
        else:
            draft.choose(run, start="zero")


def _some_start(draft: Draft) -> Floats:
    """A start that is not zero: the live one, or else the last typed one, or else a poor one."""
    setup = draft.setup
    w, b = start_of(setup.settings, setup.dimension, LIVE)
    typed = typed_weights(setup.settings.runs[LIVE], setup.dimension)
    starts = (
        (*w, b),
        (*typed, setup.settings.runs[LIVE].b),
        (*backward_start(setup.points, 1.5), 0.0),
    )
    return np.array(next(start for start in starts if any(start)))
