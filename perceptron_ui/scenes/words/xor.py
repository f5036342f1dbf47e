"""What is said of a gate on the XOR page: the run, the reason, and a third feature."""

from itertools import product

from perceptron_ui.model.runs import Run
from perceptron_ui.scenes.wire.payload import Story
from perceptron_ui.scenes.words.names import class_html

_Z_AT_CORNERS = ("[b]", "[w]₂ + [b]", "[w]₁ + [b]", "[w]₁ + [w]₂ + [b]")
TRY_TURNING = "Drag to turn the view until the plane is edge on."
LIFTED = Story(
    "A new feature",
    "The product [x]₁[x]₂ lifts one corner",
    "<p>It is 1 at (1, 1), and 0 at the other three.</p>"
    "<p>Now a flat plane can pass between the classes, and the same rule can look for it.</p>",
)


def lead(is_impossible: bool) -> str:
    return "Can one line make this gate?" if is_impossible else "One line can make this gate."


def try_next(is_impossible: bool) -> str:
    return "" if is_impossible else "Flip one [row] of the truth table. Which gates never converge?"


def reason(run: Run, name: str, is_impossible: bool) -> Story:
    # Whichever class a tie counts as gets the inequality that allows it.
    sign = ("≤" if run.tie_label == 0 else "&lt;", "≥" if run.tie_label == 1 else "&gt;")
    rows = "".join(
        f'<tr><td>({x1}, {x2})</td><td>{class_html(run, y)}</td><td class="class{y}">'
        f"<b>{z} {sign[y]} 0</b></td></tr>"
        for (x1, x2), y, z in zip(product("01", "01"), run.points.y, _Z_AT_CORNERS, strict=True)
    )
    body = f"<table><tr><th>[x]</th><th>Wanted</th><th>So [z] must obey</th></tr>{rows}</table>"
    if is_impossible:
        title = f"No line can make {name}: the two diagonals cross"
        body += "".join(
            f"<p>Add the two for {class_html(run, y)}: "
            f'<span class="class{y}"><b>[w]₁ + [w]₂ + 2[b] {sign[y]} 0</b></span></p>'
            for y in (1, 0)
        )
        body += (
            '<p class="heading"></p><p>One number cannot be both. It is twice [z] at the crossing '
            "(✕), which would have to be on both sides of the line.</p>"
        )
    else:
        title = f"One line can make {name}: nothing crosses"
        body += "<p>These four can all hold at once.</p>"
    return Story("The reason", title, body)


def title_in_3d(name: str) -> str:
    return f"{name} in 3-D"


def flat(name: str, is_impossible: bool) -> Story:
    return Story(
        "A new feature",
        "Four corners, flat on the floor",
        f"<p>{'No line' if is_impossible else 'A line'} on this floor makes {name}.</p>"
        "<p>Give each corner a height as well: the product [x]₁[x]₂.</p>",
    )
