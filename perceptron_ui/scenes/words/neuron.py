"""What is said of one neuron."""

from perceptron_ui.model.runs import Run
from perceptron_ui.model.text import counted
from perceptron_ui.scenes.wire.figures import Part
from perceptron_ui.scenes.wire.payload import Story
from perceptron_ui.scenes.words.endings import closing_story
from perceptron_ui.scenes.words.names import class_html
from perceptron_ui.scenes.words.narration import weights_line

TITLE = "One neuron"
TRY_NEXT = "Choose another challenge, and make it by hand first."
LET_THE_RULE_FIND_IT = "Let the rule find it"
PROBE = Story(
    "1 · The probe",
    "A neuron weighs its inputs, adds them up, and answers",
    '<p>Drag the <b class="step">probe</b> across the line, and follow its numbers.</p>',
)

# Under the diagram. The browser fills these fields from the probe.
LINES: dict[Part, str] = {
    "sum": '<p class="claim">[z] {=} ({w1})({x1}) + ({w2})({x2}) + ({b}) {=} <b>{z}</b></p>',
    "product": '<p class="claim">[w]·[x] {=} ({w1})({x1}) + ({w2})({x2}) {=} <b>{product}</b></p>',
    "shadow": '<p class="hint">That is [w]’s length '
    'times the <b class="step">shadow</b> of [x] on [w].</p>',
}
_GOALS = {
    "AND": "both inputs are 1",
    "OR": "at least one input is 1",
    "NAND": "at least one input is 0",
}


def by_hand(run: Run, gate: str) -> Story:
    body = (
        f"<p>Answer {class_html(run, 1)} only when {_GOALS[gate]}.</p>"
        f'<p class="heading">Now</p><p>{weights_line(run)}</p><p>Wrong: <b>{{wrong}}</b> of 4</p>'
    )
    if not run.trace.updates:
        return Story("2 · By hand", f"These weights make {gate}", body)
    body += (
        '<p class="heading"></p><p class="live-only">Drag the tip of [w] to turn the line, and the '
        "line to shift it, until no point is ringed.</p>"
        '<p class="heading"></p><p>Or go on, and <b>let the rule find it</b>.</p>'
    )
    return Story("2 · By hand", f"Make {gate} by hand", body)


def found(run: Run, gate: str) -> str:
    return f"The rule found {gate} by itself, in {counted(run.trace.updates, 'update')}"


def already_made(gate: str) -> Story:
    return closing_story(
        "3 · Let the rule find it",
        f"You made {gate}, so the rule has nothing to mend",
        "It learns only from mistakes, and your weights make none.",
        try_next="Put the first weights back, and let it find its own.",
    )
