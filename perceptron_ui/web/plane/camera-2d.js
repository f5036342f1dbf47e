// The camera for two features: equal scales on both axes, so right angles look right.

import { set, svg } from "../dom.js";
import { format } from "../format.js";
import { add, centre, clip, clipToBox, distance, foot } from "./geometry.js";
import { quarterTurn, roundBelow, scaled, ticks, unit } from "./geometry.js";
import { fitted } from "./ruler.js";
/** @import {Scaffold} from "./surface.js" */
/** @import {Box} from "../stage-types.js" */
/** @import {Vector} from "../types.js" */

export class Camera2D {
  /**
   * @param {Box} view What must be visible.
   * @param {Vector} size In pixels.
   * @param {number} em The text size in pixels.
   */
  constructor(view, size, em) {
    const span = add(view.high, view.low, -1);
    this.size = size;
    this.em = em;
    this.middle = centre(view);
    /** Pixels per unit. */
    this.zoom = Math.min(...size.map((px, i) => Math.max(px - 3.4 * em, px / 2) / span[i]));
    /** All that is visible. */
    this.box = { low: this.unproject([0, size[1]]), high: this.unproject([size[0], 0]) };
    this.gridStep = roundBelow((4.4 * em) / this.zoom);
    /** A power of ten no coarser than a pixel. */
    this.precision = Number(`1e${Math.floor(Math.log10(1 / this.zoom))}`);
  }

  /** @param {Vector} point */
  project([x, y]) {
    const { size, middle, zoom } = this;
    return [size[0] / 2 + (x - middle[0]) * zoom, size[1] / 2 - (y - middle[1]) * zoom];
  }

  /** @param {Vector} pixel */
  unproject([x, y]) {
    const { size, middle, zoom } = this;
    return [middle[0] + (x - size[0] / 2) / zoom, middle[1] - (y - size[1] / 2) / zoom];
  }

  /**
   * The two ends of the visible part of the line, or nothing.
   * @param {Vector} weights
   */
  boundary(weights) {
    const along = unit(quarterTurn(weights));
    const near = foot(weights, this.middle);
    const reach = distance(this.box.low, this.box.high);
    const inside = clipToBox([add(near, along, -reach), add(near, along, reach)], this.box);
    const far = inside.find((end) => distance(end, inside[0]) * this.zoom > 1);
    return far ? [inside[0], far] : [];
  }

  /**
   * The visible regions where z ≤ 0 and where z ≥ 0.
   * @param {Vector} weights
   */
  sides(weights) {
    const { low, high } = this.box;
    const corners = [low, [high[0], low[1]], high, [low[0], high[1]]];
    return [clip(corners, scaled(weights, -1)), clip(corners, weights)];
  }

  /**
   * The grid and the axes. Their numbers and names stand outside the plane, where no line can cross
   * them.
   * @param {string[]} names
   * @param {string} font
   * @returns {Scaffold}
   */
  scaffold(names, font) {
    const { em, box, size, gridStep } = this;
    /** @type {(value: number, d: string) => SVGElement} */
    const rule = (value, d) => svg("path", { class: value ? "grid" : "axis", d });
    /** @type {(x: number, y: number, text: string, style: string) => SVGElement} */
    const text = (x, y, text, style) => svg("text", { x, y, class: style }, text);
    const [xs, ys] = [0, 1].map((i) => ticks(box.low[i], box.high[i], gridStep));
    const widest = Math.max(...xs.map((x) => format(x).length));
    const every = Math.ceil((0.6 * em * (widest + 1)) / (gridStep * this.zoom));
    const isShort = names[0].length <= 4; // and so shares a line with the numbers
    const columns = xs.flatMap((value) => {
      const [x] = this.project([value, 0]);
      const hasRoom = x > em && x < size[0] - (isShort ? 3 + 0.3 * widest : 0.3 * widest) * em;
      const named = hasRoom && Math.round(value / gridStep) % every === 0;
      const label = named ? [text(x, size[1] + 1.05 * em, format(value), "tick middle")] : [];
      return [rule(value, `M${x} 0V${size[1]}`), ...label];
    });
    const tallest = Math.max(...ys.map((y) => format(y).length));
    const rows = ys.flatMap((value) => {
      const [, y] = this.project([0, value]);
      const isUpright = tallest <= 4;
      const room = isUpright ? 0.7 * em : 0.3 * em * tallest;
      const skips = isUpright ? 1 : Math.ceil((2 * room + em) / (gridStep * this.zoom));
      const named = y > room && y < size[1] - room && Math.round(value / gridStep) % skips === 0;
      const label = isUpright
        ? text(-0.3 * em, y + 0.3 * em, format(value), "tick end")
        : set(text(0, 0, format(value), "tick turned"), {
            transform: `translate(${-0.5 * em} ${y}) rotate(-90)`,
          });
      return [rule(value, `M0 ${y}H${size[0]}`), ...(named ? [label] : [])];
    });
    const [x, y] = this.project([0, 0]);
    // The upper name leaves room for the note in the other corner.
    const room = [size[0] - 2 * em, Math.max(size[0] - 9 * em, 4 * em)];
    const [across, up] = names.map((name, i) => fitted(name, room[i], `${0.9 * em}px ${font}`));
    return {
      elements: [
        ...columns,
        ...rows,
        text(size[0], size[1] + (isShort ? 1.05 : 2.35) * em, `${across} →`, "name end"),
        text(-1.2 * em, -0.4 * em, `↑ ${up}`, "name"),
      ],
      axes: [
        [
          [x, 0],
          [x, size[1]],
        ],
        [
          [0, y],
          [size[0], y],
        ],
      ],
      ticks: [],
      names: [],
    };
  }
}
