"""What a saved frame shows where scripts do not run: each run's points and line, and a caption."""

import base64
from dataclasses import dataclass

import numpy as np

from perceptron.arrays import Floats
from perceptron_ui.export.still_plot import plot
from perceptron_ui.model.position import Position
from perceptron_ui.model.text import unpacked
from perceptron_ui.scenes.wire.payload import Card, Lesson, PointsData, RunData, Scene
from perceptron_ui.scenes.words import still as words
from perceptron_ui.scenes.words.notation import Notation, as_html

MOST_POINTS = 1_000


@dataclass(frozen=True)
class Still:
    svg: str  # empty if there are no points to draw
    caption: str  # HTML

    def inline(self) -> str:
        return f"<figure>{self.svg}<figcaption>{self.caption}</figcaption></figure>"

    def as_image(self) -> str:
        """For a notebook's viewer, which removes inline SVG but keeps an image."""
        source = f"data:image/svg+xml;base64,{base64.b64encode(self.svg.encode()).decode()}"
        image = f'<img alt="{words.ALT}" style="max-width:100%" src="{source}">'
        return f"{image if self.svg else ''}<p>{self.caption}</p>"


def stills(shown: Scene | Lesson, position: Position) -> list[Still]:
    """One for each run that has points."""
    scenes = [each.scene for each in shown.scenes] if isinstance(shown, Lesson) else [shown]
    scene = scenes[min(position.scene, len(scenes) - 1)]
    card = _card(scene, position)
    return [_still(scene, run, card, position.step) for run in scene.runs if run.points.size]


def _card(scene: Scene, position: Position) -> Card | None:
    """The card on show, if it has a state of its own instead of the step's."""
    if not scene.plays:
        return scene.before[min(max(position.beat, 0), len(scene.before) - 1)]
    if position.pocket and len(scene.runs) == 1 and scene.runs[0].pocket:
        return scene.runs[0].pocket
    is_before = position.step == 0 and 0 <= position.beat < len(scene.before)
    return scene.before[position.beat] if is_before else None


def _still(scene: Scene, run: RunData, card: Card | None, step: int) -> Still:
    points, wrong = run.points, unpacked(run.misclassified, "<i4")
    last, step = len(wrong) - 1, card.state if card else step
    if step > last and run.cycle_start is not None and len(scene.runs) == 1:
        state = run.cycle_start + (step - run.cycle_start) % (last - run.cycle_start)
    else:
        state = step = last if step < 0 else min(step, last)
    weights = unpacked(run.states).reshape(len(wrong), -1)[state]
    shows_weights = card is None or "boundary" in card.parts
    has_line = shows_weights and points.dimension == 2 and weights[:-1].any()
    svg, key = _picture(points, weights if has_line else None)
    title = run.title or run.name
    caption = [f"<b>{title}</b>."] if title else []
    if shows_weights:
        # The states of the lesson may be weights that were set by hand, with no updates between.
        sentences = words.state(run, weights, int(wrong[state]), step if scene.plays else None)
        caption.append(as_html(sentences, Notation(**vars(scene.symbols))))
    return Still(svg, " ".join([*caption, key]))


def _picture(points: PointsData, weights: Floats | None) -> tuple[str, str]:
    """The plot, and the sentences that explain it."""
    if not points.drawn:
        return "", words.not_drawn(points)
    rows = np.random.default_rng(0).permutation(points.drawn)[:MOST_POINTS]
    X = unpacked(points.places).reshape(-1, len(points.features))[rows, :2]
    y = unpacked(points.labels, "u1")[rows].astype(np.intp)
    key = words.key(points, len(rows), has_line=weights is not None)
    return plot(X, y, points.features, weights), key
