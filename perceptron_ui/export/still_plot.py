"""Points and a line as one SVG image, which needs no script and no style sheet."""

import html
from collections.abc import Sequence

import numpy as np

from perceptron.arrays import Floats, Ints
from perceptron_ui.export.marks import marks
from perceptron_ui.model.text import number

SIZE = np.array([400, 300])  # of the plot inside its axes, in pixels
COLOURS = ("#bf4f00", "#0068a5")  # of class 0 and class 1, as on the stage
_LONGEST_NAME = 36


def plot(X: Floats, y: Ints, names: Sequence[str], weights: Floats | None) -> str:
    """X has two columns, and `weights` is w and then b."""
    low, high = X.min(axis=0), X.max(axis=0)
    margin = np.where(high > low, high - low, np.maximum(np.abs(high), 1)) / 10
    low, span = low - margin, high - low + 2 * margin
    # From here on a place is a share of the plot, from 0 to 1 along each axis.
    shares = (X - low) / span
    sides = "" if weights is None else _sides(weights[:2] * span, weights[:2] @ low + weights[2])
    axes = "".join(_axis(at, names[at], low[at], span[at]) for at in (0, 1))
    width, height = SIZE
    box = f"{width + 110} {height + 60}"
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="-85 -12 {box}" width="{width + 110}" '
        'style="max-width:100%;background:#fff;font:15px sans-serif" text-anchor="middle">'
        f'{sides}<path d="M0 0H{width}V{height}H0z" fill="none" stroke="#525d6b"/>{axes}'
        f"{marks(_pixels(shares).round(), y, 4 if len(X) <= 200 else 2, COLOURS)}</svg>"
    )


def _pixels(shares: Floats) -> Floats:
    pixels: Floats = np.column_stack((shares[:, 0], 1 - shares[:, 1])) * SIZE
    return pixels


def _sides(slopes: Floats, offset: float) -> str:
    """Each side in the tint of its class, and the line between them if it crosses the plot."""
    corners = np.array([[0.0, 0], [1, 0], [1, 1], [0, 1]])
    z = corners @ slopes + offset
    outlines: tuple[list[Floats], list[Floats]] = [], []
    ends = []
    for here, there in zip(range(4), (1, 2, 3, 0), strict=True):
        outlines[int(z[here] > 0)].append(corners[here])
        if (z[here] > 0) != (z[there] > 0):
            share = z[here] / (z[here] - z[there])
            ends.append(corners[here] + share * (corners[there] - corners[here]))
            for outline in outlines:
                outline.append(ends[-1])
    tints = "".join(
        f'<polygon points="{_listed(outline)}" fill="{colour}" opacity=".11"/>'
        for outline, colour in zip(outlines, COLOURS, strict=True)
        if outline
    )
    line = f'<polyline points="{_listed(ends)}" stroke="#16202b" stroke-width="2"/>' if ends else ""
    return tints + line


def _listed(shares: list[Floats]) -> str:
    return " ".join(f"{x:.1f},{y:.1f}" for x, y in _pixels(np.array(shares)))


def _axis(at: int, name: str, low: float, span: float) -> str:
    power = 10 ** np.floor(np.log10(span / 5))
    step = next(power * times for times in (1, 2, 5, 10) if span / (power * times) <= 6)
    values = np.arange(np.ceil(low / step), (low + span) / step) * step
    ticks = [(number(value, 12), (value - low) / span) for value in values]
    name = html.escape(name if len(name) <= _LONGEST_NAME else f"{name[:_LONGEST_NAME]}…")
    width, height = SIZE
    if at == 0:
        texts = [f'x="{share * width:.0f}" y="{height + 18}">{text}' for text, share in ticks]
        texts.append(f'x="{width / 2:g}" y="{height + 40}">{name}')
    else:
        texts = [
            f'x="-5" y="{(1 - share) * height + 5:.0f}" text-anchor="end">{text}'
            for text, share in ticks
        ]
        texts.append(f'transform="rotate(-90)" x="-{height / 2:g}" y="-68">{name}')
    return "".join(f"<text {text}</text>" for text in texts)
