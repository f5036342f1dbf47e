// A plane to draw on, in layers: what stands still is drawn once, and only the top layer moves.

import { html, svg } from "../dom.js";
import { Labels } from "./labels.js";
import { Marks } from "./marks.js";
/** @import {Spot, LabelRequest} from "./labels.js" */
/** @import {Camera} from "./update.js" */
/** @import {Vector} from "../types.js" */

/**
 * A camera's grid and scales.
 * @typedef {object} Scaffold
 * @property {SVGElement[]} elements
 * @property {Vector[][]} axes Lines for labels to keep off.
 * @property {SVGElement[]} ticks The scales' numbers that lie within the plane, and may be in the
 *   way.
 * @property {LabelRequest[]} names
 */

const MOST_AVOIDED_DOTS = 60;
/**
 * A plot is described once it has stood still for this long, so that writing the description never
 * slows an animation.
 */
const STILL_MS = 40;

export class Surface {
  marks = new Marks();
  labels = new Labels();
  note = html("p", { class: "note" });
  moving = svg("g");
  /** @type {Camera | null} Null until the plane has a size. */
  camera = null;
  #grid = svg("svg", { class: "layer scaffold", "aria-hidden": "true" });
  /** @type {Scaffold} */
  #scaffold = { elements: [], axes: [], ticks: [], names: [] };
  /** @type {{element: SVGElement, spot: Spot}[]} */
  #ticks = [];
  #font = "";
  #describing = 0;
  #lifetime = new AbortController();

  /**
   * @param {string} role
   * @param {object} owner
   * @param {() => void} owner.onResize
   * @param {() => string} owner.describe What is drawn, in words.
   */
  constructor(role, { onResize, describe }) {
    this.describe = describe;
    this.element = html(
      "div",
      { class: "plane", "data-role": role, role: "group" },
      this.#grid,
      this.marks.points,
      this.marks.rings,
      svg(
        "svg",
        { class: "layer moving", "aria-hidden": "true" },
        this.moving,
        this.labels.element,
      ),
      this.note,
    );
    // The observer also reports a size that the plane has just been drawn for, which is ignored.
    const watcher = new ResizeObserver(([{ contentRect: now }]) => {
      const [width, height] = this.camera?.size ?? [0, 0];
      if (Math.abs(now.width - width) + Math.abs(now.height - height) > 0.1) onResize();
    });
    watcher.observe(this.element);
    this.#lifetime.signal.onabort = () => watcher.disconnect();
    document.fonts.addEventListener("loadingdone", onResize, { signal: this.#lifetime.signal });
  }

  /**
   * Make a new camera for the plane's present size, and draw its grid.
   * @template {Camera} C
   * @param {(size: Vector, em: number) => C} cameraFor
   * @param {string[]} names Of the axes.
   * @returns {C | null}
   */
  aim(cameraFor, names) {
    this.element.classList.toggle("long-name", names.length === 2 && names[0].length > 4);
    this.element.classList.toggle("space", names.length === 3);
    const { left, top, width, height } = this.element.getBoundingClientRect();
    if (!width || !height) return null;
    const { fontSize, fontFamily } = getComputedStyle(this.element);
    const camera = cameraFor([width, height], parseFloat(fontSize));
    this.camera = camera;
    this.#font = fontFamily;
    this.#scaffold = camera.scaffold(names, fontFamily);
    this.#grid.replaceChildren(...this.#scaffold.elements);
    this.#ticks = this.#scaffold.ticks.map((element) => {
      const box = element.getBoundingClientRect();
      const half = [box.width / 2 + 1, box.height / 2];
      return { element, spot: { at: [box.x - left + box.width / 2, box.y - top + half[1]], half } };
    });
    return camera;
  }

  /** Place the labels of all that was drawn since the last time. */
  finish() {
    const { labels, marks, camera } = this;
    if (!camera) return;
    for (const axis of this.#scaffold.axes) labels.avoidPath(axis);
    for (const name of this.#scaffold.names) labels.add(name);
    if (marks.pixels.length <= MOST_AVOIDED_DOTS) labels.preferOff(marks.pixels, marks.radius);
    labels.settle(camera, this.#font, this.#ticks);
    clearTimeout(this.#describing);
    this.#describing = setTimeout(() => (this.element.ariaLabel = this.describe()), STILL_MS);
  }

  destroy() {
    this.#lifetime.abort();
    this.element.remove();
  }
}
