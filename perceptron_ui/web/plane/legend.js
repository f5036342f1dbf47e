// The legend under the figure, and the keys that several figures share.

import { html, isolated } from "../dom.js";
import { formatCount } from "../format.js";
/** @import {Frame} from "../stage-types.js" */
/** @import {Part, PointsData} from "../types.js" */

/**
 * @typedef {{part: Part | "previous", style: string, text: string}} Key One entry of the legend. It
 *   is shown while its part of the picture is drawn.
 */

/** @type {(points: PointsData) => Key[]} */
export const classKeys = ({ classSymbols, classes }) =>
  [1, 0].map((y) => {
    const name = classes.length ? `: ${isolated(classes[y])}` : "";
    return { part: "points", style: `class${y}`, text: `class ${classSymbols[y]}${name}` };
  });

/** @type {(points: PointsData) => Key[]} */
export const sideKeys = ({ classSymbols }) =>
  [1, 0].map((y) => ({
    part: "boundary",
    style: `side${y}`,
    text: `predicted ${classSymbols[y]}`,
  }));

/** @type {Key} */
export const RING_KEY = { part: "rings", style: "ring", text: "misclassified" };

/** @type {(points: PointsData, boundary: string) => Key[]} For the usual picture of an update. */
export function updateKeys(points, boundary) {
  /** @type {Key[]} */
  const marks = [RING_KEY, { part: "previous", style: "dashes", text: `previous ${boundary}` }];
  const drawn = { 2: [...sideKeys(points), ...marks], 3: marks }[points.dimension];
  return [...classKeys(points), ...(drawn ?? [])];
}

export class Legend {
  element = html("p", { class: "legend" });
  /** @type {{part: Key["part"], element: HTMLElement}[]} */
  #items = [];

  /** @type {(keys: Key[], points: PointsData) => void} */
  load(keys, { drawn, size }) {
    this.#items = keys.map(({ part, style, text }) => {
      return { part, element: html("span", { class: `swatch ${style}` }, text) };
    });
    const sample = `Learning from all ${formatCount(size)} points; drawing ${formatCount(drawn)}.`;
    const remark = drawn && drawn < size ? [html("b", {}, sample)] : [];
    this.element.replaceChildren(...this.#items.map(({ element }) => element), ...remark);
  }

  /** @param {Frame} frame A key that is not shown keeps its room, so the plane keeps its size. */
  show({ parts, kind, values }) {
    const hadLine = kind === "update" && [values.w0].flat().some(Boolean);
    for (const { part, element } of this.#items) {
      const isDrawn = part === "previous" ? hadLine : parts.includes(part);
      element.classList.toggle("absent", !isDrawn);
    }
  }
}
