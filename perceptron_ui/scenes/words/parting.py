"""The sentence on where two runs part, and why."""

from perceptron_ui.model.runs import Run
from perceptron_ui.model.text import formatted, is_exact, listed
from perceptron_ui.scenes.parting import (
    Difference,
    differences,
    is_cut_short,
    only_scaled,
    sole_cause,
)

_NAMES = {
    Difference.POINTS: "standardising",
    Difference.ORDER: "the order",
    Difference.TIES: "the [tie] rule",
    Difference.BIAS: "learning a bias",
    Difference.EPOCH_CAP: "the [epoch] cap",
    Difference.RATIO: "start ÷ [η]",
}


def where_and_why(a: Run, b: Run, part: int | None) -> str:
    """One sentence on where two runs part, or why they do not."""
    if part is None and only_scaled(a, b) and a.trace.eta != b.trace.eta:
        if not a.trace.start.any():
            return "The runs never part: from zero, [η] only scales [w]."
        return f"The runs never part: start ÷ [η] is {_ratio(a)} for both."
    if part is None:
        return "The runs never part: they make the same mistakes, in the same order."
    return f"The runs part at update {part:,}: {_why(a, b, part)}."


def written_start(start: list[float]) -> str:
    """The first two weights, and then b unless it is 0."""
    *w, b = start
    shown = ", ".join([*map(formatted, w[:2]), *["…"][: len(w) > 2]])
    about = "" if all(map(is_exact, (*w[:2], b))) else "about "
    return f"{about}({shown}; {formatted(b)})" if b else f"{about}({shown})"


def _why(a: Run, b: Run, part: int) -> str:
    found = differences(a, b, part)
    if not found:
        return "one has reached the app’s limit on updates"
    match sole_cause(a, b, found, part):
        case Difference.POINTS:
            return "the same points have other coordinates"
        case Difference.ORDER:
            return "they take the points in different orders"
        case Difference.TIES:
            return "they count a [tie] ([z] = 0) differently"
        case Difference.BIAS:
            return "only one learns a bias"
        case Difference.EPOCH_CAP:
            return f"the [epoch] cap is {a.training.max_epochs:,} against {b.training.max_epochs:,}"
        case Difference.RATIO:
            return _ratios_differ(a, b, part)
    return f"they differ in {listed([_NAMES[difference] for difference in found])}"


def _ratios_differ(a: Run, b: Run, part: int) -> str:
    ratios = _ratio(a), _ratio(b)
    look_alike = len({ratio.removeprefix("about ") for ratio in ratios}) == 1
    how = "differs slightly" if look_alike else f"is {' against '.join(ratios)}"
    result = "" if is_cut_short(a, b, part) else ", so by then they disagree about a point"
    return f"start ÷ [η] {how}{result}"


def _ratio(run: Run) -> str:
    start = run.trace.start
    return written_start((start / run.trace.eta).tolist()) if start.any() else "0"
