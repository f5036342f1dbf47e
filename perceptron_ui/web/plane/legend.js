// The key under the plane.

import { html } from "../dom.js";
import { formatCount } from "../format.js";
/** @import {RunData} from "../types.js" */

/** @param {RunData} run */
export function legendOf({ points, boundary }) {
  const { symbols, classes, drawn, size, dimension } = points;
  /** @type {(style: string, text: string) => HTMLElement} */
  const item = (style, text) => html("span", { class: `swatch ${style}` }, text);
  const names = [1, 0].map((y) =>
    item(`class${y}`, `class ${symbols[y]}${classes.length ? `: ${classes[y]}` : ""}`),
  );
  if (dimension !== 2 && dimension !== 3) return names;
  const sample = `Learning from all ${formatCount(size)} points; drawing ${formatCount(drawn)}.`;
  return [
    ...names,
    item("ring", "misclassified"),
    item("dashes", `previous ${boundary}`),
    ...(drawn < size ? [html("b", {}, sample)] : []),
  ];
}
