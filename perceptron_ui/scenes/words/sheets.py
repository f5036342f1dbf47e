"""What is printed on the exercise sheets, and on their key."""

from perceptron_ui.model.runs import Run
from perceptron_ui.model.text import counted, number
from perceptron_ui.scenes.words.rule import rule_lines

TITLE = "Exercises"
KEY_TITLE = "Key"
NAME = "Name:"
PLOT_NAME = "The points"
POINT_COLUMNS = "[Row]", "[x]₁", "[x]₂", "[y]"
_ORDERS = {
    "cyclic": "Visit the [rows] from the top, over and over.",
    "restart": "Visit the [rows] from the top, and go back to [row] 0 after each update.",
}


def exercise_title(seed: int) -> str:
    return f"Exercise {seed}"


def answers_title(seed: int, run: Run, is_whole: bool) -> str:
    end = counted(run.trace.updates, "update") if is_whole else "the table is full"
    return f"{exercise_title(seed)}: {end}"


def instructions(every_visit: bool) -> str:
    return (
        f"Fill in one line for each {'point that you visit' if every_visit else 'update'}. "
        "Stop after a whole pass with no mistake, or when the table is full. "
        "Then draw the final line."
    )


def legend(run: Run) -> str:
    negative, positive = run.class_symbols
    return f"● class {positive} &emsp; □ class {negative}"


def yes_or_no(is_wrong: bool) -> str:
    return "yes" if is_wrong else "no"


def heading(run: Run) -> list[str]:
    return [
        "[Row]",
        "[x]₁",
        "[x]₂",
        "[y]",
        "[z]",
        "Wrong?",
        "New [w]₁",
        "New [w]₂",
        *["New [b]"] * run.has_b,
    ]


def conventions(run: Run) -> str:
    training = run.training
    w = ", ".join(number(weight, 15) for weight in training.w0)
    b = f", [b] = {number(training.b0, 15)}{' (fixed)' * run.has_threshold}" * run.has_b
    rule = "".join(f"<li>{line.html}</li>" for line in rule_lines(run))
    return (
        f"<p>Start from [w] = ({w}){b}, with [η] = {number(training.eta, 15)}. "
        f"{_ORDERS[training.order]}</p><ol>{rule}</ol>"
    )
