// An animation of the slider for η. Python computes a run for each of several rates, and the figure
// shows them in turn.

import { html, write } from "../dom.js";
import { LogSlider } from "../input/log-slider.js";
import { RING_ENTRY, classEntries, sideEntries } from "../plane/legend.js";
import { Pane } from "../plane/pane.js";
import { steadyFraming } from "../plane/panes.js";
import { WeightSpace } from "../plane/weight-space.js";
import { along } from "../playback/motion.js";
/** @import {Run} from "../playback/run.js" */
/** @import {Figure, Frame, Shared} from "../stage-types.js" */
/** @import {RatesData, Scene} from "../types.js" */

export class RatesFigure {
  #space = new WeightSpace(null);
  #count = html("b", { "data-role": "count" });
  panel = { middle: html("div", { class: "sliders" }) };
  layout = () => "exploring";
  /** @type {Figure["legend"]} */
  legend = (points) => [...classEntries(points), ...sideEntries(points), RING_ENTRY];
  /** @type {(index: number) => void} */
  #open = () => {};
  #shown = -1;

  /** @param {Shared} shared */
  constructor(shared) {
    this.pane = new Pane(0, shared, {});
    this.element = html("div", { class: "panes" }, this.pane.element, this.#space.element);
  }

  /** @type {(data: RatesData, runs: Run[], scene: Scene) => void} */
  load({ slider: rate, title }, runs, scene) {
    const slider = new LogSlider(rate, null);
    this.panel.middle.replaceChildren(slider.element, this.#count);
    this.#shown = -1;
    this.#open = (index) => {
      this.#shown = index;
      const run = runs[index];
      slider.show({ ...rate, value: run.data.eta });
      write(this.#count, `${run.steps} updates`);
      this.pane.load(run, () => steadyFraming(run, runs, scene));
      this.#space.load(title, [run], runs);
    };
  }

  /** @type {(frames: Frame[], progress: number) => void} */
  paint(frames, progress) {
    const index = Math.round(along(frames[0].card?.runIndex, progress) ?? 0);
    if (index !== this.#shown) this.#open(index);
    this.pane.paint(frames[index], 1);
    this.#space.paint([frames[index]], 1);
  }

  destroy() {
    this.pane.destroy();
    this.#space.destroy();
    this.element.remove();
  }
}
