// Small charts whose cursor follows the step.

import { html, svg, write } from "../dom.js";
import { fill, format } from "../format.js";
import { floats } from "../packed.js";
/** @import {ChartData, Frame} from "../types.js" */

const MOST_BARS = 120;
const MOST_CORNERS = 800;

/** A row of bars, one lit. Past `MOST_BARS`, each stands for the highest of several values. */
export class Bars {
  element = html("div", { class: "bars", "aria-hidden": "true" });
  #count = 1;
  /** @type {Element | undefined} */
  #lit;

  /** @param {ArrayLike<number>} values */
  load(values, numbered = false) {
    this.#count = values.length;
    const heights = Array(Math.min(values.length, MOST_BARS)).fill(0);
    for (let i = 0; i < values.length; i++) {
      const bar = this.#barOf(i);
      heights[bar] = Math.max(heights[bar], values[i]);
    }
    const top = Math.max(...heights, 1);
    const bars = heights.map((height) => {
      const bar = html("i", { style: `height:${(100 * height) / top}%` });
      if (numbered) bar.append(html("span", {}, format(height)));
      return bar;
    });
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

/** @typedef {{element: HTMLElement, follow: (frame: Frame) => void}} Chart */

/** @type {(data: ChartData) => Chart} */
export function chartOf({ kind, caption, values, bound, top }) {
  if (kind === "epochs") return epochChart(caption, floats(values));
  return curveChart(
    caption,
    floats(values),
    bound === null ? null : floats(bound),
    top ?? undefined,
  );
}

/** @type {(caption: string, counts: Float64Array) => Chart} */
function epochChart(caption, counts) {
  const bars = new Bars();
  const few = counts.length <= 14;
  bars.load(counts, few);
  const range = `${counts.length} epochs, at most ${counts.reduce((a, b) => Math.max(a, b))} in one`;
  const summary = html(
    "span",
    few ? { class: "spoken" } : {},
    `: ${few ? counts.join(", ") : range}`,
  );
  const title = html("figcaption", {}, caption, summary);
  return {
    element: html("figure", { class: "chart epochs" }, title, bars.element),
    follow: (frame) => bars.light(Number(frame.values.epoch ?? 1) - 1),
  };
}

/**
 * @param {string} caption
 * @param {Float64Array | Int32Array} values One for each state.
 * @param {Float64Array | null} bound
 * @param {number} [top]
 * @returns {Chart}
 */
export function curveChart(caption, values, bound, top) {
  const all = [...values, ...(bound ?? [])].filter(Number.isFinite);
  const low = all.reduce((a, b) => Math.min(a, b), 0);
  const high = top ?? (all.reduce((a, b) => Math.max(a, b), 0) || 1);
  const last = Math.max(values.length - 1, 1);
  /** @type {(state: number, value: number) => number[]} */
  const percent = (state, value) => [(100 * state) / last, (100 * (high - value)) / (high - low)];
  /** @type {(series: ArrayLike<number>, style: string) => SVGElement} */
  const curve = (series, style) => {
    const stride = Math.ceil(series.length / MOST_CORNERS);
    const corners = Array.from(series, (value, state) => percent(state, value)).filter(
      ([, y], state) => Number.isFinite(y) && (state % stride === 0 || state === last),
    );
    return svg("polyline", { class: style, points: corners.join(" ") });
  };
  const [title, dot] = [html("figcaption"), html("b")];
  const cursor = html("i", { class: "cursor" }, dot);
  const curves = [...(bound ? [curve(bound, "bound")] : []), curve(values, "value")];
  const plot = html(
    "div",
    { class: "plot", "aria-hidden": "true" },
    svg("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none" }, ...curves),
    html("span", { class: "top" }, format(Number(high.toPrecision(3)))),
    html("span", { class: "bottom" }, format(Number(low.toPrecision(3)))),
    cursor,
  );
  return {
    element: html("figure", { class: "chart" }, title, plot),
    follow({ state }) {
      const [x, y] = percent(state, values[state]);
      write(title, fill(caption, { value: values[state], bound: bound?.[state] ?? 0 }));
      cursor.style.left = `${x}%`;
      dot.hidden = title.classList.toggle("undefined", !Number.isFinite(y));
      dot.style.top = `${y}%`;
    },
  };
}
