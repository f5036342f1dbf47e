// A click or tap on a mark of a plotly chart. Plotly's own selection reports the mark that was
// last hovered over, which on a touch screen is the one before, and a second click deselects.

import { distance } from "../plane/geometry.js";
/** @import {Vector} from "../types.js" */

const REACH = 16; // pixels

/** @param {(customdata: Vector) => void} choose */
export function listenForMarks(choose) {
  /** @type {{chart: Element, at: Vector} | null} */
  let press = null;
  /** @param {PointerEvent} event */
  const down = ({ target, clientX, clientY }) => {
    const chart =
      target instanceof Element && !target.closest(".legend") && target.closest(".js-plotly-plot");
    press = chart ? { chart, at: [clientX, clientY] } : null;
  };
  /** @param {PointerEvent} event */
  const up = ({ clientX, clientY }) => {
    if (!press || distance(press.at, [clientX, clientY]) > REACH) return;
    let [nearest, gap] = [/** @type {Vector | null} */ (null), REACH];
    for (const mark of press.chart.querySelectorAll(".scatterlayer .point")) {
      const { x, y, width, height } = mark.getBoundingClientRect();
      const away = distance(press.at, [x + width / 2, y + height / 2]);
      const data = /** @type {{__data__?: {data?: Vector}}} */ (mark).__data__?.data;
      // Of marks on one spot, the last is the one on top.
      if (data && away <= gap) [nearest, gap] = [data, away];
    }
    press = null;
    if (nearest) choose(Array.from(nearest));
  };
  addEventListener("pointerdown", down, true);
  addEventListener("pointerup", up, true);
}
