"""The direct effect of each event. conflicts.py then drops the settings that no longer apply."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from perceptron_ui.model import events, history, table
from perceptron_ui.model.draft import Draft
from perceptron_ui.model.own import Own
from perceptron_ui.model.pages import PAGES
from perceptron_ui.model.position import END
from perceptron_ui.model.presets import PRESETS
from perceptron_ui.model.runs import epochs_for_picks, typed_weights
from perceptron_ui.model.settings import OF_A_RUN, SETTINGS, START, TRAINING, Key, Settings
from perceptron_ui.model.state import Change
from perceptron_ui.model.text import counted, listed

APPEND = "Add them to my points instead"


def change_settings(draft: Draft, event: events.SettingsEvent) -> None:
    setup = draft.setup
    settings = setup.settings
    match event:
        case events.Chose(key=Key("b", run), value=b):
            draft.type_start(run, typed_weights(settings.runs[run], setup.dimension), b)
        case events.Chose(key=Key("start", run), value="typed"):
            shown = settings.runs[run]
            draft.type_start(run, typed_weights(shown, setup.dimension), shown.b)
        case events.Chose(key=Key(name, run), value=value):
            draft.choose(run, **{name: value})
            if name == "experiment":
                _make_way(draft, (*OF_A_RUN, "kept"), settings, "This experiment")
            elif name == "data" and value in PRESETS and PRESETS[value].is_exercise:
                # Two runs side by side keep their own settings, or they would become the same.
                names = set(TRAINING) - set(OF_A_RUN if setup.page.runs > 1 else ())
                _make_way(draft, names, settings, "This example")
        case events.TypedWeight(run=run, at=at, value=value):
            w = list(typed_weights(settings.runs[run], setup.dimension))
            w[at : at + 1] = [value]
            draft.type_start(run, w, settings.runs[run].b)
        case events.DraggedStart(run=run, weights=(*w, b)):
            draft.type_start(run, w, b)
        case events.SetOutput(row=row, on=on):
            draft.choose(gate=f"{settings.gate[:row]}{int(on)}{settings.gate[row + 1 :]}")
        case events.Picked(run=run, rows=rows) if len(setup.points):
            draft.choose(run, picks=rows)
            draft.step = len(rows)
            if (
                needed := epochs_for_picks(draft.setup.settings, setup.points, run)
            ) > settings.epochs:
                draft.choose(epochs=needed)
                draft.say(
                    f"That pick lies past the cap, which is now {needed:,} epochs.", undo=True
                )
        case events.ForgotStart():
            draft.forget(Key(name) for name in START)
            draft.step = 1
        case events.ForgotPicks():
            draft.forget(key for key in setup.page.keys if key.name == "picks")
        case events.AllowedEpochs(epochs=epochs):
            draft.choose(epochs=epochs)
            draft.step = END


def change_points(draft: Draft, event: events.PointsEvent, past: Sequence[Change]) -> None:
    own = draft.own
    match event:
        case events.Edited(row=row, was=was, now=now):
            draft.own = table.edited(own, draft.setup.settings.labels, row, was, now)
        case events.Cleared():
            draft.own = own.cleared()
        case events.Loaded():
            _load(draft, event)
        case events.Appended():
            paste = history.latest(past, draft.page)
            if not (joined := paste and paste.before.own.followed_by(own)):
                raise ValueError("the pasted points do not fit the earlier ones")
            draft.own = joined
        case events.StartedFrom(preset=name):
            preset, before = PRESETS[name], draft.setup.settings
            knobs = {knob: Settings().value(Key(knob)) for knob in preset.knobs}
            _replace_points(draft, replace(Own.loaded(preset.make(**knobs)), preset=name))
            _make_way(draft, TRAINING, before, "This preset", **preset.settings)


def _load(draft: Draft, event: events.Loaded) -> None:
    own, new = draft.own, Own.loaded(event.points, event.upload)
    if event.earlier and (edited := own.read_again(event.earlier, event.points, event.upload)):
        draft.own = edited
    elif event.is_pasted and own.followed_by(new):
        pasted, had = (counted(len(each.points), "point") for each in (new, own))
        draft.say(f"The {pasted} that you pasted replaced your {had}.", undo=True, button=APPEND)
        draft.own = new
    else:
        _replace_points(draft, new)
    for doubt in event.upload.doubts:
        draft.say(doubt.text, button=doubt.button)


def _replace_points(draft: Draft, own: Own) -> None:
    if draft.own.has_handiwork:
        draft.say("These points took the place of those that you had edited.", undo=True)
    draft.own = own


def _make_way(
    draft: Draft, names: Collection[str], before: Settings, what: str, **brought: object
) -> None:
    """Put back the defaults of these settings, and name those that the visitor had changed."""
    keys = [key for key in PAGES[draft.page].keys if key.name in names]
    draft.forget(keys)
    draft.choose(0, **brought)
    after = draft.setup.settings
    lost = [key for key in keys if key in before.chosen and before.value(key) != after.value(key)]
    labels = [SETTINGS["start" if key.name in START else key.name].label for key in lost]
    if labels:
        yours = listed([f"“{label}”" for label in dict.fromkeys(labels)])
        draft.say(f"{what} brings its own settings, which changed {yours}.", undo=True)
