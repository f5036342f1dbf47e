// Put short labels near their anchors: inside the plane, clear of one another and of every line.

import { reveal, set, svg } from "../dom.js";
import { add, clamp, distance } from "./geometry.js";
import { widthOf } from "./ruler.js";
/** @import {Vector} from "../types.js" */

/** @typedef {{at: Vector, half: Vector}} Spot A box, given by its centre and half its size. */

/**
 * @typedef {object} LabelRequest
 * @property {string} text
 * @property {string} style
 * @property {Vector[]} anchors The best first.
 * @property {Vector} way The side of the anchor to try first.
 * @property {number} [gap] In em.
 * @property {boolean} [optional] If true, it is left out when there is no room nearby.
 */

const ANGLES = [0, 1, -1, 2, -2, 3, -3, 4, -4, 5, -5, 6, -6, 7, -7, 8].map(
  (n) => (n * Math.PI) / 8,
);
/** Further gaps to try, in em. */
const NEAR = [0, 0.5, 1.1];
const FAR = [1.8, 2.6, 3.6, 5, 7];

/** @type {(a: Spot, b: Spot) => boolean} */
const overlap = (a, b) =>
  Math.abs(a.at[0] - b.at[0]) < a.half[0] + b.half[0] &&
  Math.abs(a.at[1] - b.at[1]) < a.half[1] + b.half[1];

/** @type {(spot: Spot, line: Vector[]) => boolean} */
function isCrossed({ at: [x, y], half: [w, h] }, [[x1, y1], [x2, y2]]) {
  if (Math.min(x1, x2) > x + w || Math.max(x1, x2) < x - w) return false;
  if (Math.min(y1, y2) > y + h || Math.max(y1, y2) < y - h) return false;
  const [dx, dy] = [x2 - x1, y2 - y1];
  return Math.abs(dx * (y - y1) - dy * (x - x1)) <= Math.abs(dx) * h + Math.abs(dy) * w;
}

/**
 * Code that draws on a plane adds its labels here, and the shapes that labels must avoid. `settle`
 * then places all the labels at once.
 */
export class Labels {
  element = svg("g");
  /** @type {SVGTextElement[]} */
  #texts = [];
  /** @type {Vector[][]} */
  #lines = [];
  /** @type {Spot[]} */
  #taken = [];
  /** @type {Spot[]} A label covers these only if there is no other place nearby. */
  #dots = [];
  /** @type {LabelRequest[]} */
  #requests = [];

  /** @param {Vector[]} corners */
  avoidPath(corners) {
    for (let i = 1; i < corners.length; i++) this.#lines.push([corners[i - 1], corners[i]]);
  }

  /** @type {(at: Vector, radius: number) => void} */
  avoid(at, radius) {
    this.#taken.push({ at, half: [radius, radius] });
  }

  /** @type {(pixels: Vector[], radius: number) => void} */
  preferOff(pixels, radius) {
    for (const at of pixels) this.#dots.push({ at, half: [radius, radius] });
  }

  /** @param {LabelRequest} request */
  add(request) {
    this.#requests.push(request);
  }

  /**
   * Place all the labels, and clear the lists for the next paint.
   * @param {{size: Vector, em: number}} camera
   * @param {string} font
   * @param {{element: SVGElement, spot: Spot}[]} ticks The numbers on the axes. They never move,
   *   and are hidden where something is in the way.
   */
  settle({ size, em }, font, ticks) {
    const requests = this.#requests.toSorted((a, b) => Number(!!a.optional) - Number(!!b.optional));
    while (this.#texts.length < requests.length) {
      this.#texts.push(this.element.appendChild(svg("text")));
    }
    this.#texts.forEach((element, i) => {
      const spot = requests[i] && this.#find(requests[i], size, em, font);
      if (!reveal(element, Boolean(spot)) || !spot) return;
      this.#taken.push(spot);
      if (element.textContent !== requests[i].text) element.textContent = requests[i].text;
      const [x, y] = spot.at;
      set(element, { x, y: y + 0.33 * em, class: `label middle ${requests[i].style}` });
    });
    for (const { element, spot } of ticks) {
      if (reveal(element, this.#isFree(spot))) this.#taken.push(spot);
    }
    this.#lines = [];
    this.#taken = [];
    this.#dots = [];
    this.#requests = [];
  }

  /** @type {(request: LabelRequest, size: Vector, em: number, font: string) => Spot | undefined} */
  #find({ text, style, anchors, way, gap = 0.25, optional }, size, em, font) {
    const isSlight = style.includes("slight");
    const height = (isSlight ? 1 : 1.1) * em;
    const width = widthOf(text, `${isSlight ? 400 : 700} ${height}px ${font}`);
    const half = [width / 2 + 3, 0.72 * height + 1];
    const ways = ANGLES.map((angle) => Math.atan2(way[1], way[0]) + angle);
    /** @type {(gaps: number[], dots: Spot[]) => Spot | undefined} */
    const search = (gaps, dots) => {
      for (const more of gaps) {
        for (const anchor of anchors) {
          for (const angle of ways) {
            const out = [Math.cos(angle), Math.sin(angle)];
            const reach = (gap + more) * em + Math.min(...half.map((h, i) => h / Math.abs(out[i])));
            const wanted = add(anchor, out, reach);
            const spot = { at: wanted.map((v, i) => clamp(v, half[i], size[i] - half[i])), half };
            const isNear = distance(spot.at, wanted) < half[0] + em;
            if (isNear && this.#isFree(spot) && !dots.some((dot) => overlap(spot, dot)))
              return spot;
          }
        }
      }
    };
    return search(NEAR, this.#dots) ?? search(optional ? NEAR : [...NEAR, ...FAR], []);
  }

  /** @param {Spot} spot */
  #isFree(spot) {
    return (
      !this.#taken.some((other) => overlap(spot, other)) &&
      !this.#lines.some((line) => isCrossed(spot, line))
    );
  }
}
