// Put short labels near their anchors, clear of one another and inside the plane.

import { reveal, set } from "../dom.js";
import { add, clamp, unit } from "./geometry.js";
/** @import {Vector} from "../types.js" */

const TURNS = [0, 0.8, -0.8, 1.6, -1.6, 2.4, -2.4, Math.PI];

export class Labels {
  /** @type {{at: Vector, half: Vector}[]} */
  #taken = [];

  /** @param {{size: Vector, em: number}} camera */
  constructor({ size, em }) {
    this.size = size;
    this.em = em;
  }

  /** @type {(at: Vector, radius: number) => void} */
  avoid(at, radius) {
    this.#taken.push({ at, half: [radius, radius] });
  }

  /**
   * @param {SVGTextElement} element
   * @param {string} text
   * @param {Vector} anchor
   * @param {Vector} way The side of the anchor to try first.
   */
  place(element, text, anchor, way, gap = 0.35 * this.em) {
    const half = [(0.27 * text.length + 0.15) * this.em, 0.55 * this.em];
    const spots = TURNS.map((turn) => {
      const angle = Math.atan2(way[1], way[0]) + turn;
      const out = unit([Math.cos(angle), Math.sin(angle)]);
      const clearance = Math.min(...half.map((h, i) => h / Math.abs(out[i])));
      const at = add(anchor, out, gap + clearance);
      return at.map((value, i) => clamp(value, half[i], this.size[i] - half[i]));
    });
    /** @param {Vector} at */
    const free = (at) =>
      this.#taken.every((box) =>
        at.some((v, i) => Math.abs(v - box.at[i]) >= half[i] + box.half[i]),
      );
    const at = spots.find(free) ?? spots[0];
    this.#taken.push({ at, half });
    if (element.textContent !== text) element.textContent = text;
    reveal(set(element, { x: at[0], y: at[1] + 0.33 * this.em }), true);
  }
}
