// The key under the plane.

import { html, isolated } from "../dom.js";
import { formatCount } from "../format.js";
/** @import {Frame, Scene} from "../types.js" */

export class Legend {
  element = html("p", { class: "legend" });
  /** @type {{part: string, element: HTMLElement}[]} */
  #items = [];

  /** @param {Scene} scene */
  load({ runs: [{ points, boundary }], squeeze, network, explorer }) {
    const { symbols, classes, drawn, size, dimension } = points;
    /** @type {(part: string, style: string, text: string) => {part: string, element: HTMLElement}} */
    const item = (part, style, text) => ({
      part,
      element: html("span", { class: `swatch ${style}` }, text),
    });
    const names = [1, 0].map((y) =>
      item(
        "points",
        `class${y}`,
        `class ${symbols[y]}${classes.length ? `: ${isolated(classes[y])}` : ""}`,
      ),
    );
    const tints = [1, 0].map((y) => item("boundary", `side${y}`, `predicted ${symbols[y]}`));
    const marks = [
      item("rings", "ring", "misclassified"),
      item("previous", "dashes", `previous ${boundary}`),
    ];
    if (squeeze) this.#items = [...names, item("cap", "room", "w must be here")];
    else if (explorer?.hasPlane) this.#items = [...names, ...tints, marks[0]];
    else if (network) this.#items = [...names, ...tints];
    else this.#items = [...names, ...({ 2: [...tints, ...marks], 3: marks }[dimension] ?? [])];
    const sample = `Learning from all ${formatCount(size)} points; drawing ${formatCount(drawn)}.`;
    const remark = drawn && drawn < size ? [html("b", {}, sample)] : [];
    this.element.replaceChildren(...this.#items.map(({ element }) => element), ...remark);
  }

  /** @param {Frame} frame What is not drawn keeps its room, so that the plane keeps its size. */
  show({ parts, kind }) {
    for (const { part, element } of this.#items) {
      const isDrawn = part === "previous" ? kind === "update" : parts.includes(part);
      element.classList.toggle("absent", !isDrawn);
    }
  }
}
