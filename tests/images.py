"""Compares a saved image with a screenshot, by where each colour that means something lies."""

import io

import numpy as np
from PIL import Image
from scipy.ndimage import binary_dilation

SHARPNESS, MARGIN = 2, 16
COLOURS = {
    "class 1": (0, 104, 165),
    "class 0": (191, 79, 0),
    "the line, rings and words": (22, 32, 43),
    "the update and the probe": (113, 39, 181),
}

# A step in the same task leaves its tween only just begun.
SAVE = """(step) => {
    if (step) document.querySelector(".play-bar .primary").click();
    [...document.querySelectorAll(".menu button")].find((b) => /image/.test(b.textContent)).click();
}"""

# Hides the controls, and gives the boxes of the parts. The image starts at the first of them.
PARTS = """() => {
    const main = document.querySelector(".stage .main");
    for (const control of main.querySelectorAll("button:not(.probe), input, select, .toolbar"))
        control.style.visibility = "hidden";
    const parts = getComputedStyle(main).display === "contents"
        ? main.querySelectorAll(".headline, .left") : main.children;
    return [...parts].map((part) => {
        const { left, top, right, bottom } = part.getBoundingClientRect();
        return [part.className, [left, top, right, Math.min(bottom, innerHeight)]];
    });
}"""


def _near(image, colour, within):
    return np.abs(np.asarray(image.convert("RGB"), int) - colour).max(axis=2) <= within


def assert_same_frame(saved, screenshot, parts):
    """`saved` and `screenshot` are PNG files' bytes, and `parts` is what PARTS gave."""
    saved, screen = Image.open(io.BytesIO(saved)), Image.open(io.BytesIO(screenshot))
    corner = np.tile(parts[0][1][:2], 2)
    compared = 0
    for part, box in parts:
        if box[3] - box[1] < 2:
            continue
        pixels = [round(edge) for edge in box]
        seen = screen.crop(pixels)
        place = SHARPNESS * (np.subtract(pixels, corner) + MARGIN)
        assert place[2] <= saved.width and place[3] <= saved.height, f"{part} is cut off"
        kept = saved.resize(seen.size, Image.Resampling.BOX, tuple(place))
        # Letters are smoothed differently in an image, so only their ink must be in place.
        slack, reach = (110, 2) if part == "left" else (190, 4)
        for name, colour in COLOURS.items():
            for one, other, fault in ((seen, kept, "missing"), (kept, seen, "astray")):
                solid = _near(one, colour, 12)
                around = binary_dilation(_near(other, colour, slack), iterations=reach)
                lost = (solid & ~around).sum()
                assert lost <= 8 + solid.sum() / 100, f"{name} in {part}: {lost} pixels {fault}"
                compared += solid.sum() * (part == "left")
    assert compared > 100, "the picture is blank"
