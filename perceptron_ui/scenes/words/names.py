"""What a run's boundary and its two classes are called in a sentence."""

from perceptron_ui.model.runs import Run


def boundary(run: Run) -> str:
    return {1: "threshold", 2: "line", 3: "plane"}.get(run.points.dimension, "hyperplane")


def symbol_html(run: Run, label: int) -> str:
    """Such as "1", in the colour of its class."""
    return f'<b class="class{label}">{run.class_symbols[label]}</b>'


def class_html(run: Run, label: int) -> str:
    """Such as "class 1", in the colour of its class."""
    return f'<b class="class{label}">class {run.class_symbols[label]}</b>'
