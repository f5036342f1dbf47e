// Save the frame on show, without its controls, as a PNG for slides.

import { html, saveAs, svg } from "./dom.js";
import { embeddedFonts, Replica } from "./replica.js";

const SHARPNESS = 2;
const MARGIN = 16;
/**
 * What is left out of the image. The probe is a button, but stays because the words are about it.
 */
const CONTROLS = "button:not(.probe), input, select, .toolbar, .tooltip, .halo";
const RETRY_MS = 50;
const MOST_TRIES = 60;

/** @type {(stage: HTMLElement, name: string) => Promise<void>} */
export async function saveImage(stage, name) {
  // Everything is copied before the first await, as a run that is playing moves on.
  const { backgroundColor, fontFamily } = getComputedStyle(stage);
  const replica = new Replica(CONTROLS);
  const { copy, size } = copyMain(stage, replica);
  const [width, height] = size.map((px) => Math.ceil(px) + 2 * MARGIN);
  const style = html("style", {}, await embeddedFonts(fontFamily), replica.css);
  const page = html("div", { style: `padding:${MARGIN}px` }, style, copy);

  const canvas = html("canvas", { width: SHARPNESS * width, height: SHARPNESS * height });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const image = await imageOf(page, width, height);
  context.fillStyle = backgroundColor;
  context.scale(SHARPNESS, SHARPNESS);
  context.fillRect(0, 0, width, height);
  context.drawImage(image, 0, 0);
  canvas.toBlob((png) => png && saveAs(name, png));
}

/** @type {(stage: HTMLElement, replica: Replica) => {copy: HTMLElement, size: number[]}} */
function copyMain(stage, replica) {
  const main = /** @type {HTMLElement} */ (stage.querySelector(".main"));
  const copy = /** @type {HTMLElement} */ (replica.of(main));
  const { width, height } = main.getBoundingClientRect();
  if (width) return { copy, size: [width, height] };

  // On a narrow screen .main has no box of its own: its children stand in the stage's column, among
  // the controls.
  const column = getComputedStyle(stage);
  const wide = main.children[0].clientWidth;
  const gap = parseFloat(column.rowGap);
  copy.style.cssText = `display:flex;flex-direction:column;gap:${gap}px;width:${wide}px`;
  const heights = [...main.children].map((child) => child.getBoundingClientRect().height + gap);
  return { copy, size: [wide, heights.reduce((a, b) => a + b, -gap)] };
}

/**
 * WebKit reports an image as ready before the fonts and images within it are. So a small marker
 * image goes last, in a spare row under the page, and we wait until the marker shows.
 * @type {(page: HTMLElement, width: number, height: number) => Promise<HTMLImageElement>}
 */
async function imageOf(page, width, height) {
  const dot = html("canvas", { width: 1, height: 1 });
  const pen = /** @type {CanvasRenderingContext2D} */ (dot.getContext("2d"));
  pen.fillRect(0, 0, 1, 1);
  const whole = svg(
    "svg",
    { width, height: height + 3 },
    svg("foreignObject", { width, height }, page),
    svg("image", { href: dot.toDataURL(), y: height + 1, width: 2, height: 2 }),
  );
  const source = new XMLSerializer().serializeToString(whole);
  const image = html("img", { src: `data:image/svg+xml,${encodeURIComponent(source)}` });
  await image.decode();
  pen.clearRect(0, 0, 1, 1);
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    pen.drawImage(image, 0, -height - 1);
    await new Promise((done) => setTimeout(done, RETRY_MS));
    if (pen.getImageData(0, 0, 1, 1).data[3]) break;
  }
  return image;
}
