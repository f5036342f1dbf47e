"""Record the README's animation and the manual's screenshot from the real app."""

import io

from PIL import Image

from tests import harness

DOCS = harness.ROOT / "docs"
FRAME_MS = 60
TWEEN_FRAMES = 16
HOLD_MS = 1100

with harness.serve() as server, harness.chromium() as browser:
    page = browser.new_page(viewport={"width": 1280, "height": 720})
    page.goto(f"{server.url}/iris?step=6")
    page.wait_for_selector("[data-step='6']")
    page.wait_for_timeout(1000)
    page.screenshot(path=DOCS / "iris.png")

    page.clock.install(time=0)
    page.goto(server.url)
    steps = int(page.locator("[data-steps]").get_attribute("data-steps") or 0)
    page.wait_for_timeout(1000)
    page.clock.pause_at(60)  # a screenshot takes longer than a frame, so move time by hand
    shots, durations = [page.screenshot()], [HOLD_MS]
    for _ in range(steps):
        page.keyboard.press("PageDown")
        for _ in range(TWEEN_FRAMES):
            page.clock.run_for(FRAME_MS)
            shots.append(page.screenshot())
        durations += [FRAME_MS] * (TWEEN_FRAMES - 1) + [HOLD_MS]

frames = [Image.open(io.BytesIO(shot)).convert("RGB").resize((960, 540)) for shot in shots]
palette = frames[TWEEN_FRAMES].quantize(96, method=Image.Quantize.FASTOCTREE)
first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
first.save(DOCS / "learn.gif", save_all=True, append_images=rest, duration=durations, loop=0)
