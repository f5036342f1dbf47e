"""The notices that a page adds to those of the state. They are plain text, with no fields."""

from collections.abc import Sequence

from perceptron_ui.model.own import UnfinishedRow


def step_ignored(step: int, last: int) -> str:
    return f"This run ends at {last:,}, so step {step:,} was ignored."


def rows_left_out(slips: Sequence[UnfinishedRow]) -> str:
    which = (
        "One row of your table is" if len(slips) == 1 else f"{len(slips):,} rows of your table are"
    )
    why = slips[0].problem if len(slips) == 1 else f"in the first, {slips[0].problem}"
    return f"{which} left out: {why}."
