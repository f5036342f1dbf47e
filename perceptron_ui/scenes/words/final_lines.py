"""What is said of the final lines of many runs on the same points."""

import numpy as np

from perceptron.arrays import Floats
from perceptron_ui.model.runs import Run
from perceptron_ui.model.text import counted
from perceptron_ui.scenes.wire.payload import Story
from perceptron_ui.scenes.words.names import boundary

TITLE = "Many right answers"


def too_few(started: int, converged: int) -> Story:
    body = "<p>Choose data that the rule can separate, or allow more [epochs].</p>"
    return Story("", f"Of {started} runs, {converged} converged: there is nothing to compare", body)


def trained(run: Run, converged: int, has_fresh_points: bool) -> Story:
    n = counted(len(run.points), "point")
    advice = (
        "Go on, to try them on new points."
        if has_fresh_points
        else "Two clouds, not standardised, has some to try."
    )
    return Story(
        "Trained",
        f"{converged} runs, {converged} {boundary(run)}s, and each is right on all {n}",
        "<p>Each run began somewhere else, and stopped as soon as it made no mistake.</p>"
        f"<p>A new point that falls between them would get different answers. {advice}</p>",
    )


def tested(shares: Floats, count: int) -> Story:
    """`shares` holds the share of `count` new points that each run gets wrong."""
    low, high = shares.min(), shares.max()
    if low < high:
        title = f"On {count} new points they disagree: from {low:.2%} to {high:.2%} wrong"
    else:
        title = f"On {count} new points, each gets {low:.2%} wrong"
    cells = "".join(f"<span>{share:.2%}</span>" for share in np.sort(shares))
    return Story(
        "Tested",
        title,
        "<p>The small points come from the same source. Each run’s share wrong:</p>"
        f'<p class="shares">{cells}</p>'
        '<p class="heading">Try next</p>'
        "<p>Train on more points. Do their answers come closer together?</p>",
    )


def line_label(best_or_worst: str, share_wrong: float) -> str:
    return f"{best_or_worst}: {share_wrong:.2%}"
