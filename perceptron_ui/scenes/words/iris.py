"""What is said on the Iris page, beside the run's own stories."""

from perceptron_ui.model.runs import Run
from perceptron_ui.scenes.words.names import boundary

TITLE = "Iris"
LEAD = "Real flowers, measured by Edgar Anderson."


def try_next(run: Run, is_standardised: bool) -> str:
    other = "off" if is_standardised else "on"
    return f"Switch {other} Standardise, and see how far each update swings the {boundary(run)}."
