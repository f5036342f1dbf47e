"""What is said of the network of two layers."""

from collections.abc import Sequence

from perceptron_ui.model.runs import Run
from perceptron_ui.scenes.wire.payload import Story
from perceptron_ui.scenes.words.endings import closing_story
from perceptron_ui.scenes.words.narration import progress

UNITS = ("Unit h₁", "Unit h₂", "The output")
LEAD = "We gave the hidden units their targets. Learning those too takes backpropagation."


def scene_title(name: str) -> str:
    return f"{name} in two layers"


def output_name(gate: str) -> str:
    """The gate that the output unit makes, unless its name is a formula too long to fit."""
    return gate if gate.isascii() else "output"


def throughout(units: Sequence[Run]) -> Story:
    return Story(
        progress(units),
        "Three perceptrons learn, each by the same rule",
        "<p>The output learns from the hidden units’ final answers.</p>"
        "<p>Together they now get <b>{right}</b> of the 4 inputs right.</p>",
    )


def closing(name: str, right: int, is_impossible: bool) -> Story:
    """`right` counts the inputs that the network gets right in the end."""
    if right < 4:
        title, how = f"Not finished: the network gets {right} of the 4 inputs right", ""
    elif is_impossible:
        title = "Two lines can do what one cannot"
        how = f"Each hidden unit draws one line. With both answers, the network computes {name}."
    else:
        title, how = (
            f"One line is enough for {name}",
            "The second hidden unit always answers alike.",
        )
    return closing_story("The end", title, how, try_next="Point at an input to follow it through.")
