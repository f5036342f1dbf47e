// The legend under the figure, and the entries that several figures share.

import { html, isolated } from "../dom.js";
import { formatCount } from "../format.js";
/** @import {Frame} from "../stage-types.js" */
/** @import {Part, PointsData} from "../types.js" */

/**
 * @typedef {{part: Part | "previous", style: string, text: string}} LegendEntry One entry of the legend. It
 *   is shown while its part of the picture is drawn.
 */

/** @type {(points: PointsData) => LegendEntry[]} */
export const classEntries = ({ classSymbols, classes }) =>
  [1, 0].map((y) => {
    const name = classes.length ? `: ${isolated(classes[y])}` : "";
    return { part: "points", style: `class${y}`, text: `class ${classSymbols[y]}${name}` };
  });

/** @type {(points: PointsData) => LegendEntry[]} */
export const sideEntries = ({ classSymbols }) =>
  [1, 0].map((y) => ({
    part: "boundary",
    style: `side${y}`,
    text: `predicted ${classSymbols[y]}`,
  }));

/** @type {LegendEntry} */
export const RING_ENTRY = { part: "rings", style: "ring", text: "misclassified" };

/** @type {(points: PointsData, boundary: string) => LegendEntry[]} For the usual picture of an update. */
export function updateEntries(points, boundary) {
  /** @type {LegendEntry[]} */
  const marks = [RING_ENTRY, { part: "previous", style: "dashes", text: `previous ${boundary}` }];
  const drawn = { 2: [...sideEntries(points), ...marks], 3: marks }[points.dimension];
  return [...classEntries(points), ...(drawn ?? [])];
}

export class Legend {
  element = html("p", { class: "legend" });
  /** @type {{part: LegendEntry["part"], element: HTMLElement}[]} */
  #items = [];

  /** @type {(entries: LegendEntry[], points: PointsData) => void} */
  load(entries, { drawn, size }) {
    this.#items = entries.map(({ part, style, text }) => {
      return { part, element: html("span", { class: `swatch ${style}` }, text) };
    });
    const sample = `Learning from all ${formatCount(size)} points; drawing ${formatCount(drawn)}.`;
    const remark = drawn && drawn < size ? [html("b", {}, sample)] : [];
    this.element.replaceChildren(...this.#items.map(({ element }) => element), ...remark);
  }

  /**
   * An entry that is not shown keeps its room, so that the plane keeps its size.
   * @param {Frame["parts"]} parts
   * @param {Frame[]} frames One for each run.
   */
  show(parts, frames) {
    const hadLine = frames.some(
      ({ kind, values }) => kind === "update" && [values.w0].flat().some(Boolean),
    );
    for (const { part, element } of this.#items) {
      const isDrawn = part === "previous" ? hadLine : parts.includes(part);
      element.classList.toggle("absent", !isDrawn);
    }
  }
}
