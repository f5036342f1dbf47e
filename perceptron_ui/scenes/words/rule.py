"""The rule in a few lines, and what its symbols mean, in the visitor's notation."""

import re
from dataclasses import replace

from perceptron.slips import SLIPS
from perceptron_ui.model.points import LABEL_STYLES
from perceptron_ui.model.runs import Run
from perceptron_ui.model.settings import Settings
from perceptron_ui.scenes.wire.payload import RuleLine, Scene

# Your turn replies with the sentences of `check`. Those name w and b, which here become fields.
_REPLIES: dict[str, str] = {
    fit: '<b class="class0">Not so.</b> ' + re.sub(r"\b([wb])\b", r"[\1]", slip.words)
    for fit, slip in SLIPS.items()
} | {"right": '<b class="guide">Right.</b>'}
_EACH = {
    "random": "take any wrong point [x], of class [y]:",
    "restart": "take the first wrong point [x], of class [y]:",
}


def rule_lines(run: Run) -> list[RuleLine]:
    each = _EACH.get(run.training.order, "for each point [x], of class [y]:")
    if run.label_style == "01":
        updates = ["[w] ← [w] + [η]([y] − [ŷ])[x]", "[b] ← [b] + [η]([y] − [ŷ])"]
    elif run.tie_label is None:
        updates = ["&emsp;[w] ← [w] + [η]yx", "&emsp;[b] ← [b] + [η][y]"]
    else:
        updates = ["if [ŷ] ≠ [y]: [w] ← [w] + [η]yx", "if [ŷ] ≠ [y]: [b] ← [b] + [η][y]"]
    return [
        RuleLine("each", each),
        RuleLine("z", "[z] = [w]·[x] + [b]" if run.has_b else "[z] = [w]·[x]"),
        RuleLine("test", _test(run)),
        *(RuleLine("update", line) for line in updates[: 1 + run.training.fit_bias]),
        RuleLine("repeat", "repeat until no point is wrong"),
    ]


def _test(run: Run) -> str:
    negative, positive = run.class_symbols
    if run.tie_label is not None:
        return f"[ŷ] = {positive} if [z] {('&gt;', '≥')[run.tie_label]} 0, else {negative}"
    return (
        "[ŷ] = 1 if [z] &gt; 0, 0 if [z] &lt; 0, wrong on a [tie]"
        if run.label_style == "01"
        else "if [y]·[z] ≤ 0:"
    )


def explained(scene: Scene, settings: Settings) -> Scene:
    """The scene, with the meanings of its terms and the replies for Your turn."""
    return replace(scene, terms=terms(settings), replies=_REPLIES)


def terms(settings: Settings) -> dict[str, str]:
    negative, positive = LABEL_STYLES[settings.labels]
    tie = {"positive": f"class {positive}", "negative": f"class {negative}", "mistake": "a mistake"}
    return {
        "w": "The weights, one for each feature. As an arrow, [w] stands at right angles to the "
        f"boundary and points to the side predicted as class {positive}.",
        "b": "The bias. It shifts the boundary away from the origin, without turning it.",
        "x": "One point: its features, as a list of numbers or as an arrow from the origin.",
        "y": f"The point’s true class, {negative} or {positive}.",
        "z": f"The score of a point. It is above 0 on the side predicted as class {positive}, "
        "below 0 on the other, and 0 on the boundary.",
        "ŷ": "“y hat”: the class that the perceptron predicts, from the sign of [z].",
        "η": "“[Eta]”: the learning rate. Each update moves [w] by [η] times [x].",
        "epoch": "As many updates as there are points."
        if settings.runs[0].order in _EACH
        else "One pass through all the points.",
        "row": "A point’s place in the list of points, counted from 0.",
        "tie": f"[z] is exactly 0: the point is on the boundary. "
        f"It counts as {tie[settings.ties]}.",
        "pocket": "The best weights seen so far, kept aside while the rule goes on.",
        "w*": "The direction of the separator with the widest margin. Its length is 1.",
        "γ": "“Gamma”: the margin, from the best separator to the nearest point.",
        "R": "The distance from the origin to the farthest point.",
    }
