"""What `show` says in a notebook, beside the run's own stories."""

from perceptron import Trace
from perceptron_ui.model.runs import Run
from perceptron_ui.model.text import counted
from perceptron_ui.scenes.wire.payload import Story
from perceptron_ui.scenes.words.endings import closing_story, why_no_separator

TITLE = "The perceptron"
YOUR_RUN = "Your run"
TRUE_RUN = "The true run"
FRAME_TITLE = "The perceptron, one update at a time"
ONLY_A_STILL = (
    "This is a still picture. Download this file to play it:\n"
    "open it in Jupyter, and trust the notebook or run the cell again."
)
AT_THE_LIMIT = "That is the app’s limit for this much data."
_ENDINGS = {"converged": "converges", "cycle": "has come round a cycle", "limit": "reaches its cap"}


def leaves_at(update: int) -> str:
    return f"Yours leaves it at update {update:,}."


def cell_is_full(saved: int) -> str:
    return f"A notebook’s cell has no room for more. The file from .save(path) holds {saved:,}."


def only_the_first(run: Run, whole: Trace) -> str:
    return f"Only the first {run.trace.updates:,} of {counted(whole.updates, 'update')} are here"


def cut_short(run: Run, whole: Trace, reason: str) -> Story:
    return closing_story(
        "Cut short",
        only_the_first(run, whole),
        f"The whole run goes on, and {_ENDINGS[whole.outcome]} at update {whole.updates:,}.",
        reason,
        why_no_separator(run) if run.is_impossible else "",
        try_next="",
    )
