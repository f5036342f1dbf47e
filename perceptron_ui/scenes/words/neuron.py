"""What is said of one neuron."""

from perceptron_ui.scenes.wire.figures import Part

# Under the diagram. The browser fills these fields from the probe.
LINES: dict[Part, str] = {
    "sum": '<p class="claim">z {=} ({w1})({x1}) + ({w2})({x2}) + ({b}) {=} <b>{z}</b></p>',
    "product": '<p class="claim">w·x {=} ({w1})({x1}) + ({w2})({x2}) {=} <b>{product}</b></p>',
    "shadow": '<p class="hint">That is w’s length '
    'times the <b class="step">shadow</b> of x on w.</p>',
}
