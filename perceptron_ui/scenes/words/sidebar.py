"""The sentences between the sidebar's controls. A control's own label is in model/settings.py."""

from collections.abc import Sequence

from perceptron_ui.model.own import MOST_BYTES, Own
from perceptron_ui.model.text import counted, quoted

FIXED_B = "[b] is not learnt: it stays as typed."
SHEETS_NEED_PLAIN_POINTS = "Sheets for a class need points that are not shuffled or standardised."
SHEETS_NEED_AN_EXERCISE = "For a class’s sheets, choose Exercise under Data."
WHAT_TO_UPLOAD = f"A table of up to {MOST_BYTES // 2**20} MB: a row for each point, with its class."


def typed_weights_limit(most: int) -> str:
    return f"Only the first {most} weights can be typed."


def truth_table(possible: int, impossible: Sequence[str]) -> str:
    return f"Truth table: {possible} gates converge; {' and '.join(impossible)} never do."


def file_summary(own: Own) -> str:
    """How the file was read, and whether its points have been edited since. Empty if none was."""
    if not own.upload:
        return ""
    now = counted(len(own.points), "point")
    edits = f" After your edits: {now}." if own.points.digest != own.origin else ""
    return own.upload.summary + edits


def refused_file(name: str) -> str:
    return f"{quoted(name)} is not loaded with these choices:"
