// Small charts whose cursor follows the step.

import { html, svg, write } from "../dom.js";
import { fill, format } from "../format.js";
/** @import {Frame} from "../stage-types.js" */

const MOST_BARS = 120;
const MOST_CORNERS = 800;

/**
 * A row of bars, with one highlighted. Past `MOST_BARS`, each stands for the highest of several
 * values.
 */
export class Bars {
  element = html("div", { class: "bars", "aria-hidden": "true" });
  #count = 1;
  /** @type {Element | undefined} */
  #lit;

  /** @param {ArrayLike<number>} values */
  load(values) {
    this.#count = values.length;
    const heights = Array(Math.min(values.length, MOST_BARS)).fill(0);
    for (let i = 0; i < values.length; i++) {
      const bar = this.#barOf(i);
      heights[bar] = Math.max(heights[bar], values[i]);
    }
    const top = Math.max(...heights, 1);
    const bars = heights.map((height) => html("i", { style: `height:${(100 * height) / top}%` }));
    this.element.classList.toggle("dense", heights.length > 40);
    this.element.replaceChildren(...bars);
  }

  /** @param {number} index */
  light(index) {
    const bar = this.element.children[this.#barOf(index)];
    if (bar !== this.#lit) this.#lit?.classList.remove("now");
    bar?.classList.add("now");
    this.#lit = bar;
  }

  /** @param {number} index */
  #barOf(index) {
    return Math.floor((index * Math.min(this.#count, MOST_BARS)) / this.#count);
  }
}

/**
 * @param {string} caption
 * @param {Int32Array} values One for each state.
 * @returns {{element: HTMLElement, follow: (frame: Frame) => void}}
 */
export function curveChart(caption, values) {
  const high = values.reduce((a, b) => Math.max(a, b), 1);
  const last = Math.max(values.length - 1, 1);
  /** @param {number} state */
  const percent = (state) => [(100 * state) / last, 100 - (100 * values[state]) / high];
  const stride = Math.ceil(values.length / MOST_CORNERS);
  const corners = [...values.keys()].filter((state) => state % stride === 0 || state === last);
  const [title, dot] = [html("figcaption"), html("b")];
  const cursor = html("i", { class: "cursor" }, dot);
  const curve = svg("polyline", { points: corners.map(percent).join(" ") });
  const plot = html(
    "div",
    { class: "plot future", "aria-hidden": "true" },
    svg("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none" }, curve),
    html("span", { class: "top" }, format(high)),
    html("span", { class: "bottom" }, "0"),
    cursor,
  );
  return {
    element: html("figure", { class: "chart" }, title, plot),
    follow({ state }) {
      const [x, y] = percent(state);
      write(title, fill(caption, { value: values[state] }));
      cursor.style.left = `${x}%`;
      dot.style.top = `${y}%`;
    },
  };
}
