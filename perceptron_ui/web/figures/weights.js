// The plane of points beside the plane of weights, with sliders under them that change the run.

import { html, write } from "../dom.js";
import { LogSlider } from "../input/log-slider.js";
import { offerButtons } from "../panel/offers.js";
import { RING_ENTRY, classEntries, sideEntries, updateEntries } from "../plane/legend.js";
import { Panes, closeFraming, steadyFraming } from "../plane/panes.js";
import { WeightSpace } from "../plane/weight-space.js";
/** @import {LegendEntry} from "../plane/legend.js" */
/** @import {Run} from "../playback/run.js" */
/** @import {Frame, Shared} from "../stage-types.js" */
/** @import {PointsData, Scene, WeightsData} from "../types.js" */

export class WeightsFigure {
  #count = html("p", { class: "count future", "data-role": "count" });
  #sliderRow = html("div", { class: "sliders" });
  #offers = html("div", { class: "offers" });
  panel = {
    middle: html(
      "div",
      { class: "explorer" },
      this.#sliderRow,
      html("div", { class: "explorer-row" }, this.#offers, this.#count),
    ),
  };
  layout = () => "exploring";
  /** @type {LogSlider[]} */
  #sliders = [];
  /** @type {WeightSpace | null} */
  #space = null;
  #offered = "";

  /** @param {Shared} shared */
  constructor(shared) {
    this.shared = shared;
    this.panes = new Panes(shared, { onPoint: (point) => this.#space?.pointAt(point) });
    this.element = this.panes.element;
  }

  /** @type {(points: PointsData, boundary: string, data: WeightsData) => LegendEntry[]} */
  legend(points, boundary, { title }) {
    if (!title) return updateEntries(points, boundary);
    return [...classEntries(points), ...sideEntries(points), RING_ENTRY];
  }

  /** @type {(data: WeightsData, runs: Run[], scene: Scene) => void} */
  load({ sliders, count, offers, title }, runs, scene) {
    const host = scene.plays ? this.shared.host : null;
    if (!this.#sliders.length && scene.plays) {
      this.#sliders = sliders.map((slider) => new LogSlider(slider, host));
      this.#sliderRow.append(...this.#sliders.map((slider) => slider.element));
    }
    this.#sliders.forEach((slider, i) => slider.show(sliders[i]));
    write(this.#count, count);
    if (this.#offered !== JSON.stringify(offers)) {
      this.#offered = JSON.stringify(offers);
      this.#offers.replaceChildren(...offerButtons(offers, this.shared));
    }

    if (!title) this.#space?.destroy();
    this.#space = title ? (this.#space ?? new WeightSpace(host)) : null;
    // Beside the plane of weights, only the current run gets a pane of points, not the kept one.
    const drawn = this.#space ? runs.slice(0, 1) : runs;
    const framing = this.#space ? steadyFraming : closeFraming;
    this.panes.load(drawn, (run) => framing(run, drawn, scene));
    if (this.#space && !this.#space.element.isConnected) this.element.append(this.#space.element);
    this.#space?.load(title, runs);
  }

  /** @type {(frames: Frame[], progress: number) => void} */
  paint(frames, progress) {
    this.panes.paint(frames, progress);
    this.#space?.paint(frames, progress);
  }

  destroy() {
    for (const slider of this.#sliders) slider.field.destroy();
    this.#space?.destroy();
    this.panes.destroy();
  }
}
