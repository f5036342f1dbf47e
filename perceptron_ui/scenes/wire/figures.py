"""The kinds of figure. A figure of kind "proof" is drawn by web/figures/proof.js, and so on.

To add one, write its class here, put it in `Figure`, write its module, and run `make types`.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from perceptron_ui.model.own import UnfinishedRow
from perceptron_ui.scenes.wire.inputs import Limits, Offer, Slider
from perceptron_ui.scenes.wire.strings import Html, Text

Vector = Sequence[float]

# What a frame may show of its figure.
# fmt: off
Part = Literal[
    # On any plane. "plain" writes a step as +x, without its η.
    "points", "rings", "w", "boundary", "evidence", "plain",
    # Of the neuron: on its plane, in its diagram, and in the lines under the diagram.
    "probe", "shadow", "diagram", "weights", "bias", "score", "answer", "sum", "product",
    # Of the proof.
    "best", "separator", "margin", "radius", "wall", "circle", "cap", "chart",
]
# fmt: on


@dataclass(frozen=True)
class PlanesData:
    """The usual figure: each run's points, w and boundary, side by side if there are several."""

    kind: Literal["planes"] = "planes"


@dataclass(frozen=True)
class EditorData:
    """One plane whose points can be edited, on it and in a table."""

    origin: str  # the view of the plane stays while this does
    undo: bool
    redo: bool
    editable: bool  # on the plane
    typeable: bool  # in the table
    most_rows: int  # that can be typed
    features: Sequence[str]
    classes: Sequence[str]  # as the table writes them
    are_named: bool  # or else the classes are 1, and 0 or −1
    unfinished: Sequence[UnfinishedRow]
    limits: Limits  # of a feature's value
    most_bytes: int  # of a file
    reloaders: Sequence[str]  # the names of the controls that load other points
    kind: Literal["editor"] = "editor"


@dataclass(frozen=True)
class NeuronData:
    """One plane with a probe on it, and a diagram that the probe's numbers flow through."""

    lines: dict[Part, Html]  # under the diagram, each shown with its part
    kind: Literal["neuron"] = "neuron"


@dataclass(frozen=True)
class ProofData:
    """The wall and the circle. Weights are divided by η, so a step is as long as its point."""

    places: str
    labels: str
    axes: Sequence[Text]
    is_the_plane: bool  # of the points themselves, so that nothing had to be projected
    path: str  # w in each state
    direction: Vector  # of w*
    nearest: Vector  # the point that sets γ
    farthest: Vector  # the point that sets R
    first_wall: float
    first_length: float
    margin: float
    radius: float
    limit: float  # the t at which the wall leaves the circle
    eta: float
    caption: Html  # of the chart of both bounds against t
    kind: Literal["proof"] = "proof"


@dataclass(frozen=True)
class NetworkData:
    """Two hidden units and an output, and what they answer in each state."""

    names: Sequence[str]
    hidden: str  # for each input: 2·h₁ + h₂
    output: str  # for each value of that
    kind: Literal["network"] = "network"


@dataclass(frozen=True)
class WeightsData:
    """The points beside the plane of weights. The first run is live, and a second one was kept."""

    sliders: Sequence[Slider]
    count: Html
    offers: Sequence[Offer]
    title: Html  # of the plane of weights; empty if the runs have no such plane
    kind: Literal["weights"] = "weights"


@dataclass(frozen=True)
class RatesData:
    """The same two planes, for runs that differ in η. A card says which run is on show."""

    slider: Slider
    title: Html  # of the plane of weights
    kind: Literal["rates"] = "rates"


Figure = PlanesData | EditorData | NeuronData | ProofData | NetworkData | WeightsData | RatesData
