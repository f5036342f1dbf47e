"""Points as SVG, for pictures that are drawn without the stage."""

from perceptron.arrays import Floats, Ints


def marks(places: Floats, labels: Ints, radius: float, colours: tuple[str, str]) -> str:
    """Class 0 as open squares and class 1 as discs. `places` are in the picture's own units."""
    side = f"{2 * radius:g}"
    corners, centres = places[labels == 0] - radius, places[labels == 1]
    squares = "".join(f"M{x:g} {y:g}h{side}v{side}h-{side}z" for x, y in corners)
    # A line of no length with round ends is a disc, in a third of the bytes of a <circle>.
    discs = "".join(f"M{x:g} {y:g}h0" for x, y in centres)
    return (
        f'<path data-label="0" d="{squares}" '
        f'style="fill:#fff;stroke:{colours[0]};stroke-width:{radius / 3:g}"/>'
        f'<path data-label="1" d="{discs}" '
        f'style="stroke:{colours[1]};stroke-width:{2.2 * radius:g};stroke-linecap:round"/>'
    )
