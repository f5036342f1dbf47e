"""What is said of the plane of weights, where a run is a walk."""

from dataclasses import replace

from perceptron_ui.model.runs import Run, trained
from perceptron_ui.model.settings import FACTS
from perceptron_ui.model.text import counted, equals
from perceptron_ui.scenes.parting import only_scaled
from perceptron_ui.scenes.wire.inputs import Offer
from perceptron_ui.scenes.wire.payload import Story
from perceptron_ui.scenes.words.narration import progress
from perceptron_ui.scenes.words.parting import where_and_why

TITLE = "[η] and the start"
LEAD = "Every [w] is a point in a plane of its own."
THIS_RUN = "This run"
KEPT_RUN = "The kept run"
KEPT_LINE = "kept"
ETA_SLIDER = "Learning rate [η]"
SIZE_SLIDER = "Size of the start"


def throughout(live: Run, kept: Run | None, part: int | None) -> Story:
    where = progress([live, kept] if kept else [live])
    body = f'<p class="future">{_compared(live, kept, part)}</p>'
    return Story(where, "Each update is one step of a walk", body)


def closing(live: Run, kept: Run | None, part: int | None, fact: str, has_plane: bool) -> Story:
    title = (kept and part is None and _fact(live, kept, fact)) or _outcome(live, has_plane)
    return Story("The end", title, f"<p>{_compared(live, kept, part)}</p>")


def _compared(live: Run, kept: Run | None, part: int | None) -> str:
    if kept:
        return where_and_why(live, kept, part)
    return '<span class="live-only">Move the start or a slider. Keep a run to compare it.</span>'


def _outcome(run: Run, has_plane: bool) -> str:
    updates = counted(run.trace.updates, "update")
    has_wedge = has_plane and not run.has_b
    if run.trace.outcome == "converged":
        goal = "the wedge of right answers" if has_wedge else "a right answer"
        if not run.trace.updates:
            return "This start is a right answer already"
        return f"The walk reaches {goal} after {updates}"
    if run.is_impossible:
        return "No weights clear every point, so the walk has nowhere to end"
    if run.trace.outcome == "cycle":
        return "With [b] fixed, the walk goes round for ever, and misses the right answers"
    return f"The walk is still on its way after {updates}"


def _fact(live: Run, kept: Run, fact: str) -> str:
    """The headline for one of the `FACTS` about η. It is empty if these runs do not show it."""
    if not only_scaled(live, kept) or live.trace.eta == kept.trace.eta:
        return ""
    if not live.trace.start.any():
        return "From zero, [η] only scales the walk"
    if fact != "ratio" or kept.trace.eta != 2 * live.trace.eta:
        return "Scale [η] and the start together, and the mistakes stay the same"
    neither = trained(live.points, replace(live.training, eta=kept.trace.eta), live.label_style)
    return f"Only the ratio matters: half the [η] or twice the start gives {_updates(live)}" + (
        f", not {neither.trace.updates:,}" if neither.trace.updates != live.trace.updates else ""
    )


def plane_title(run: Run) -> str:
    at_b = ", at [b] {=} {b}" if run.has_b else ""
    return f"Every [w]{at_b}: more grey, more mistakes"


def _updates(run: Run) -> str:
    unfinished = "" if run.trace.outcome == "converged" else ", unfinished"
    return counted(run.trace.updates, "update") + unfinished


def count(live: Run, kept: Run | None) -> str:
    of_kept = (
        f' <span class="old">· kept ([η] {equals(kept.trace.eta)}): {_updates(kept)}</span>'
        if kept
        else ""
    )
    return f"<b>{_updates(live)}</b>{of_kept}"


def offers(kept: Run | None) -> list[Offer]:
    labels = {"run": "Keep this run", **FACTS, **({"": "Forget the kept run"} if kept else {})}
    return [Offer(label, "Kept", what) for what, label in labels.items()]
