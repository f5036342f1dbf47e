// With one feature or more than three there is no true picture of the boundary, so show the
// weights themselves and the count of mistakes.

import { timeOf } from "../playback/motion.js";
import { curveChart } from "../panel/charts.js";
import { html } from "../dom.js";
import { format } from "../format.js";
import { spell } from "../symbols.js";
/** @import {Run} from "../playback/run.js" */
/** @import {Frame} from "../stage-types.js" */

export class WeightBars {
  /** @param {Run} run */
  constructor(run) {
    this.run = run;
    this.largest = run.states.reduce((most, value) => Math.max(most, Math.abs(value)), 0) || 1;
    this.rows = [...run.data.points.features, spell("bias [b]")].map((name) => {
      const [bar, old, value] = [html("i"), html("u"), html("b")];
      const cells = [html("span", {}, name), html("div", {}, bar, old), value];
      return { bar, old, value, cells };
    });
    const { dimension } = run.data.points;
    const which =
      dimension > run.width ? `The first ${run.width} of ${dimension} weights` : "The weights";
    this.curve = curveChart("Misclassified, update by update: <b>{value}</b>", run.misclassified);
    this.element = html(
      "div",
      { class: "numbers", "data-role": "numbers" },
      html("p", {}, which, html("span", { class: "hint" }, " (dotted: before this update)")),
      html("div", { class: "weights" }, ...this.rows.flatMap((row) => row.cells)),
      this.curve.element,
    );
  }

  /** @type {(frame: Frame, progress: number) => void} */
  paint(frame, progress) {
    const after = this.run.weights(frame.state);
    const before = frame.kind === "update" ? this.run.weights(frame.state - 1) : after;
    const now = this.run.weightsAt(timeOf(frame, progress));
    this.rows.forEach(({ bar, old, value }, i) => {
      bar.style.scale = `${now[i] / this.largest} 1`;
      old.style.left = `${50 + (50 * before[i]) / this.largest}%`;
      const text = format(after[i]);
      if (value.textContent !== text) value.textContent = text;
    });
    this.curve.follow(frame);
  }

  destroy() {}
}
