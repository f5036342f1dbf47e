// The marks of a plotly chart. The one nearest to the pointer is labelled, and a click or a lifted
// finger loads that one. Plotly's own label picks among overlapping marks by another rule, and does
// not follow a finger.

import { html } from "../dom.js";
import { clamp, distance } from "../plane/geometry.js";
/** @import {Vector} from "../types.js" */

/** @typedef {{chart: Element, centre: Vector, text: string, customdata: Vector}} Mark */

const REACH = 16; // pixels

/** @param {(customdata: Vector) => void} choose */
export function listenForMarks(choose) {
  const label = html("div", { class: "mark-label", role: "tooltip" });
  const ring = html("div", { class: "mark-ring" });
  /** @type {Mark | null} */
  let labelled = null;
  let wasPressedOnMark = false;

  /** @param {Mark | null} mark */
  function show(mark) {
    labelled = mark;
    if (!mark) return [label, ring].forEach((element) => element.remove());
    label.textContent = mark.text;
    mark.chart.append(ring, label);
    const box = mark.chart.getBoundingClientRect();
    const [x, y] = [mark.centre[0] - box.x, mark.centre[1] - box.y];
    const [width, height] = [label.offsetWidth, label.offsetHeight];
    const top = Math.max(y - height - 2 * REACH, 0); // clear of a finger on the mark
    ring.style.translate = `${x}px ${y}px`;
    label.style.translate = `${clamp(x - width / 2, 0, box.width - width)}px ${top}px`;
  }

  /** @param {PointerEvent} event */
  function press(event) {
    show(nearestMark(event));
    wasPressedOnMark = labelled !== null && event.button === 0;
  }

  function release() {
    if (wasPressedOnMark && labelled) choose(Array.from(labelled.customdata));
    wasPressedOnMark = false;
  }

  addEventListener("pointermove", (event) => show(nearestMark(event)), true);
  addEventListener("pointerdown", press, true);
  addEventListener("pointerup", release, true);
  addEventListener("pointercancel", () => show(null), true); // the touch became a scroll
  addEventListener("keydown", () => show(null), true); // a key may change the chart under the label
}

/** @type {(event: PointerEvent) => Mark | null} */
function nearestMark({ target, clientX, clientY }) {
  const chart =
    target instanceof Element && !target.closest(".legend") && target.closest(".js-plotly-plot");
  if (!chart) return null;
  /** @type {Mark | null} */
  let nearest = null;
  let gap = REACH;
  for (const point of chart.querySelectorAll(".scatterlayer .point")) {
    const { x, y, width, height } = point.getBoundingClientRect();
    const centre = [x + width / 2, y + height / 2];
    const away = distance([clientX, clientY], centre);
    const { data, tx } =
      /** @type {{__data__?: {data?: Vector, tx?: string}}} */ (point).__data__ ?? {};
    // Of marks on one spot, the last is the one on top.
    if (data && tx && away <= gap) {
      nearest = { chart, centre, text: tx, customdata: data };
      gap = away;
    }
  }
  return nearest;
}
