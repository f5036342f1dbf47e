"""What is said on and around the charts of many runs, under the stage."""

from perceptron_ui.model.runs import Training
from perceptron_ui.model.text import counted, plain

RATES_TITLE = "Chart: updates against [η], for many starts"
RATE_AXIS = "Learning rate [η]"
MARGINS_TITLE = "Narrow the margin, and both the updates and their bound grow"
MARGINS_CAPTION = (
    "“Two clouds” with a bias, from zero. Its Margin slider keeps the points off one line; "
    "γ is that of the best separator, so the two differ. The count also depends on luck, "
    "and a gap is a run that did not converge."
)


def rates_caption(starts: int, caps: Training) -> str:
    return (
        f"From zero, and from {starts} random starts of each size. Click a mark to load its run. "
        "By touch, hold to read a mark’s label, slide sideways to another, and let go to load it. "
        "A line joins medians where all converged. A × was stopped here at "
        f"{counted(caps.max_updates, 'update')} or {counted(caps.max_epochs, 'epoch')}; "
        "on the stage, that run goes on to the stage’s own caps."
    )


def mark_label(eta: float, updates: int, has_converged: bool) -> str:
    verb = "converged" if has_converged else "stopped, unfinished,"
    return f"[η] = {plain(eta)}: {verb} after {counted(updates, 'update')}"
