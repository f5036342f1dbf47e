// Two layers: each hidden unit's line in the plane of inputs, and the network beside it.

import { button, html, set, svg, write } from "../dom.js";
import { listen } from "../input/pointer.js";
import { bytes } from "../packed.js";
import { timeOf } from "../playback/motion.js";
import { Camera2D } from "../plane/camera-2d.js";
import { describeBoundary, describePoints } from "../plane/describe.js";
import { clip, length, scaled } from "../plane/geometry.js";
import { Ghost } from "../plane/ghost.js";
import { Boundary, Outline, alongside } from "../plane/strokes.js";
import { Surface } from "../plane/surface.js";
import { classEntries, sideEntries } from "../plane/legend.js";
/** @import {Run} from "../playback/run.js" */
/** @import {Figure, Frame} from "../stage-types.js" */
/** @import {NetworkData} from "../types.js" */

const VIEW = { low: [-0.4, -0.4], high: [1.4, 1.4] };
const INPUTS = ["0, 0", "0, 1", "1, 0", "1, 1"];
/** x₁, x₂, h₁, h₂ and the output, each as its x, its y and the y of its name. */
const NODES = [
  [40, 55, 20],
  [40, 135, 183],
  [200, 55, 20],
  [200, 135, 183],
  [360, 95, 58],
];

export class NetworkFigure {
  surface = new Surface("plane", {
    onResize: () => this.#redraw(),
    describe: () => this.#describe(),
  });
  element = html("div", { class: "panes" }, html("div", { class: "slot" }, this.surface.element));
  /** The input whose values the diagram shows, as an index into `INPUTS`. */
  #chosen = 2;
  /** The state that each of the two hidden units is drawn in. */
  #states = [0, 0];
  /**
   * The last frame painted. A card sets the input only when it first appears, so that the visitor
   * can then choose another.
   * @type {Frame | null}
   */
  #frame = null;
  #diagram = html("div");
  #choices = INPUTS.map((name, at) => button(`(${name})`, () => this.#choose(at)));
  panel = {
    middle: html(
      "div",
      { class: "network", "data-role": "network" },
      this.#diagram,
      html("div", { class: "switch", role: "group", "aria-label": "Input" }, ...this.#choices),
    ),
  };
  /** @type {Figure["legend"]} */
  legend = (points) => [...classEntries(points), ...sideEntries(points)];
  #regions = [0, 1, 2, 3].map(() => new Outline("polygon", "region"));
  #lines = ["h1", "h2"].map((role) => new Boundary(role, "boundary"));
  #ghost = new Ghost();
  #spot = svg("circle", { class: "spot clear", "data-role": "chosen" });
  /** @type {{names: string[], hidden: Uint8Array, output: Uint8Array, runs: Run[]} | null} */
  #loaded = null;
  #repaint = () => {};

  constructor() {
    const { surface } = this;
    surface.moving.append(
      ...[...this.#regions, ...this.#lines, this.#ghost].map((s) => s.element),
      this.#spot,
    );
    /** @param {number[] | null} pixel */
    const point = (pixel) => this.#choose(pixel ? surface.marks.under(pixel, 30)[0] : undefined);
    listen(surface.element, [{ hover: point }]);
  }

  /** @type {(data: NetworkData, runs: Run[]) => void} */
  load({ names, hidden, output }, runs) {
    this.#loaded = { names, hidden: bytes(hidden), output: bytes(output), runs };
    this.#repaint = () => {};
    this.#redraw();
  }

  /** @type {(frames: Frame[], progress: number) => void} */
  paint(frames, progress) {
    this.#repaint = () => this.paint(frames, progress);
    const { camera, labels, marks } = this.surface;
    if (!this.#loaded || !(camera instanceof Camera2D)) return;
    const { names, hidden, output, runs } = this.#loaded;
    const state = Math.max(...frames.map((frame) => frame.state));
    const [first, second] = [0, 1].map((i) => runs[i].weightsAt(timeOf(frames[i], progress)));
    this.#regions.forEach((region, h) => {
      const half = camera.sides(first)[h >> 1];
      const corners = clip(half, scaled(second, h & 1 ? 1 : -1));
      const isDefined = length(first) * length(second) > 0;
      region.draw(isDefined ? corners.map((at) => camera.project(at)) : []);
      set(region.element, { class: `tint${output[4 * state + h]}` });
    });
    [first, second].forEach((weights, i) => {
      const line = this.#lines[i].draw(labels, camera, weights);
      const text = `h${"₁₂"[i]}: ${names[i]}`;
      // Put the name on the side where the unit does not fire. Between the two lines, it could
      // belong to either.
      const way = [-weights[0], weights[1]];
      if (line.length) labels.add({ text, style: "new", ...alongside(line, [0.5, 0.7, 0.3]), way });
    });
    if (frames[0] !== this.#frame && frames[0].kind === "card") {
      this.#chosen = frames[0].point ?? this.#chosen;
    }
    this.#frame = frames[0];
    this.#states = [frames[0].state, frames[1].state];
    const chosen = this.#chosen;
    const [cx, cy] = marks.pixels[chosen];
    set(this.#spot, { cx, cy, r: 1.05 * camera.em });
    labels.avoid([cx, cy], 1.05 * camera.em);
    this.#ghost.draw(labels, camera, frames[0].ghost ?? frames[1].ghost ?? null, 1);
    this.surface.finish();

    const h = hidden[4 * state + chosen];
    const values = [chosen >> 1, chosen & 1, h >> 1, h & 1, output[4 * state + h]];
    write(
      this.#diagram,
      diagram(values, ["x₁", "x₂", `h₁: ${names[0]}`, `h₂: ${names[1]}`, names[2]]),
    );
    this.#choices.forEach((choice, at) => (choice.ariaPressed = String(at === chosen)));
  }

  destroy() {
    this.surface.destroy();
    this.element.remove();
  }

  /** @param {number | undefined} input */
  #choose(input) {
    if (input === undefined || input === this.#chosen) return;
    this.#chosen = input;
    this.#repaint();
  }

  #describe() {
    if (!this.#loaded) return "";
    const { runs } = this.#loaded;
    const lines = this.#states.map((state, i) =>
      describeBoundary(`line of h${"₁₂"[i]}`, runs[i].weights(Math.min(state, runs[i].steps))),
    );
    const inputs = describePoints(this.surface.marks.dots, runs[0].data.points);
    return ["Plot of the four inputs.", inputs, ...lines].join(" ");
  }

  #redraw() {
    const camera = this.surface.aim((size, em) => new Camera2D(VIEW, size, em), ["x₁", "x₂"]);
    if (!camera || !this.#loaded) return;
    const [inputs, , wanted] = this.#loaded.runs;
    const dots = inputs.dots.map((dot) => ({ ...dot, label: wanted.labels[dot.index] }));
    this.surface.marks.draw(dots, camera, 1.2);
    this.#repaint();
  }
}

/** @type {(values: number[], names: string[]) => string} */
function diagram(values, names) {
  const links = ["02", "03", "12", "13", "24", "34"].map(([from, to]) => {
    const [a, b] = [from, to].map((node) => NODES[Number(node)].slice(0, 2));
    return `<path class="wire ${values[Number(from)] ? "on" : ""}" d="M${a}L${b}"/>`;
  });
  const nodes = NODES.map(
    ([x, y, above], i) =>
      `<circle class="output class${values[i]}" cx="${x}" cy="${y}" r="25"/>` +
      `<text class="large answer" x="${x}" y="${y + 8}">${values[i]}</text>` +
      `<text x="${x}" y="${above}">${names[i]}</text>`,
  );
  const spoken = names.map((name, i) => `${name} is ${values[i]}`).join(", ");
  return `<svg viewBox="0 0 400 192" role="img" aria-label="${spoken}">${links.join("")}${nodes.join("")}</svg>`;
}
