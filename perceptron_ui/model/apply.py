"""`apply` gives the state that follows an event. Nothing else changes a state."""

from dataclasses import replace
from types import MappingProxyType

from perceptron_ui.model import changes, events, history
from perceptron_ui.model.conflicts import resolve_conflicts
from perceptron_ui.model.draft import Draft
from perceptron_ui.model.exploring import explore
from perceptron_ui.model.opening import open_link
from perceptron_ui.model.pages import YOUR_POINTS
from perceptron_ui.model.position import END, FIRST_QUESTION, QUESTION, RESUME, Place
from perceptron_ui.model.settings import HANDING_OUT, Key
from perceptron_ui.model.setup import Setup
from perceptron_ui.model.state import Change, Notice, State


def apply(state: State, event: events.Event) -> State:
    """The state after the event. An event that cannot be carried out only adds a notice."""
    match event:
        case events.Stepped():
            return _stepped(state, event)
        case events.Undone() | events.Redone():
            return _travelled(state, event)
        case events.NotLoaded(reason=reason, upload=upload):
            what = "pasted text" if event.is_pasted else "file"
            text = f"The {what} was not loaded: {reason}. Your points are unchanged."
            return replace(state, notices=(Notice(event.page, text),), refused=upload)
        case events.Refused(reason=reason):
            notice = Notice(event.page, f"That change was refused: {reason}.")
            return replace(state, notices=(notice,))
    try:
        return _changed(state, event)
    except ValueError as reason:
        return apply(state, events.Refused(event.page, str(reason)))


def _changed(state: State, event: events.Edit) -> State:
    draft = Draft(state.work, event.page)
    if isinstance(event, events.Opened):
        open_link(draft, event, state.past)
    elif isinstance(event, events.PointsEvent):
        changes.change_points(draft, event, state.past)
    elif isinstance(event, events.WeightsEvent):
        explore(draft, event)
    else:
        changes.change_settings(draft, event)
    is_link = isinstance(event, events.Opened)
    resolve_conflicts(draft, state.work, brings_picks=is_link or isinstance(event, events.Kept))

    gesture = getattr(event, "gesture", None)
    if history.continues(state, gesture):
        # The first move of this drag may have dropped a setting, so its notice must stay.
        draft.notices[:0] = state.notices
    after = _adopted(state, draft, event)
    if after.work == state.work:
        return after
    return history.recorded(after, Change(event.page, state.work, after.work, gesture, is_link))


def _travelled(state: State, event: events.Undone | events.Redone) -> State:
    back = isinstance(event, events.Undone)
    source, target = (state.past, state.future) if back else (state.future, state.past)
    change = history.latest(source, event.page)
    if change is None:
        return state
    draft = Draft(history.reverted(state.work, change, event.page), event.page)
    resolve_conflicts(draft, state.work, brings_picks=True)
    draft.notices = [replace(notice, undo=False) for notice in draft.notices]
    after = _adopted(state, draft, event)
    source = history.without(source, change)
    target = (*target, Change(change.page, state.work, after.work))
    return replace(after, past=source if back else target, future=target if back else source)


def _stepped(state: State, event: events.Stepped) -> State:
    place, position = state.places[event.page], event.position
    if event.cue != place.cue:
        # The step was made in a run that has since been replaced. Only its modes still apply.
        kept = place.position
        position = replace(position, step=kept.step, beat=kept.beat, pocket=kept.pocket)
        place = replace(place, position=replace(position, predict=position.predict or place.asks))
    else:
        place = Place(position, place.cue)
    return replace(state, places=MappingProxyType({**state.places, event.page: place}))


def _adopted(state: State, draft: Draft, event: events.Event) -> State:
    """The state with the draft's work and notices. A page with a new run moves to its opening."""
    work, places = draft.work, dict(state.places)
    is_pick = isinstance(event, events.Picked)
    for page, place in state.places.items():
        old, new = state.work.setup(page), work.setup(page)
        if page == draft.page and draft.position:
            places[page] = Place(draft.position, place.cue + 1)
        elif page == draft.page and draft.step and place.position.predict and is_pick:
            places[page] = _asking(place, draft.step - 1)
        elif page == draft.page and draft.step is not None:
            places[page] = replace(
                _cued(place, draft.step),
                animate=isinstance(event, events.Picked | events.ForgotStart),
            )
        elif new.is_exercise and (not old.is_exercise or old.points != new.points):
            places[page] = Place(FIRST_QUESTION, place.cue + 1, asks=True)
        elif page == YOUR_POINTS and old.points != new.points:
            places[page] = _opened(place, END)  # so that the final line follows a dragged point
        elif (new.shows_own or old.settings != new.settings) and _runs(old) != _runs(new):
            places[page] = _opened(place, new.opening_step)
    return replace(
        state,
        work=work,
        places=MappingProxyType(places),
        notices=tuple(draft.notices),
        refused=None,
    )


def _cued(place: Place, step: int) -> Place:
    return Place(
        replace(place.position, step=step, beat=0 if step else RESUME, pocket=False), place.cue + 1
    )


def _opened(place: Place, step: int) -> Place:
    """Open a new run at this step. Your turn opens on the first question instead of the end."""
    return _asking(place, 0) if step == END and place.position.predict else _cued(place, step)


def _asking(place: Place, step: int) -> Place:
    return Place(replace(place.position, step=step, beat=QUESTION, pocket=False), place.cue + 1)


def _runs(setup: Setup) -> object:
    """Everything that a page's runs depend on, so that two setups can be compared."""
    settings = setup.settings.having({Key(name): None for name in ("labels", *HANDING_OUT)})
    return replace(settings, chosen=frozenset()), setup.shows_own and setup.own.points
