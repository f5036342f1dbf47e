// The points beside the plane of weights, over the sliders that move both.

import { html, write } from "../dom.js";
import { DialControl } from "../input/dial.js";
import { offerButtons } from "../panel/offers.js";
import { Planes } from "./planes.js";
import { WeightSpace } from "./weight-space.js";
/** @import {Shared} from "./pane.js" */
/** @import {Run} from "../playback/run.js" */
/** @import {Frame, Scene} from "../types.js" */

export class ExplorerFigure {
  #count = html("p", { class: "count future", "data-role": "count" });
  #dialRow = html("div", { class: "dials" });
  #offers = html("div", { class: "offers" });
  aside = html(
    "div",
    { class: "explorer" },
    this.#dialRow,
    html("div", { class: "explorer-row" }, this.#offers, this.#count),
  );
  /** @type {DialControl[]} */
  #dials = [];
  /** @type {WeightSpace | null} */
  #space = null;
  #offered = "";

  /** @param {Shared} shared */
  constructor(shared) {
    this.shared = shared;
    this.planes = new Planes({ ...shared, onPoint: (point) => this.#space?.pointAt(point) });
    this.element = this.planes.element;
  }

  /** @type {(scene: Scene, runs: Run[]) => void} */
  load(scene, runs) {
    if (!scene.explorer) return;
    const { dials, count, offers, hasPlane } = scene.explorer;
    const host = scene.plays ? this.shared.host : null;
    if (!this.#dials.length && scene.plays) {
      this.#dials = dials.map((dial) => new DialControl(dial, host));
      this.#dialRow.append(...this.#dials.map((dial) => dial.element));
    }
    this.#dials.forEach((dial, i) => dial.show(dials[i]));
    write(this.#count, count);
    if (this.#offered !== JSON.stringify(offers)) {
      this.#offered = JSON.stringify(offers);
      this.#offers.replaceChildren(...offerButtons(offers, this.shared));
    }

    if (!hasPlane) this.#space?.destroy();
    this.#space = hasPlane ? (this.#space ?? new WeightSpace(host)) : null;
    this.planes.load(scene, hasPlane ? runs.slice(0, 1) : runs);
    if (this.#space && !this.#space.element.isConnected) this.element.append(this.#space.element);
    this.#space?.load(runs);
  }

  /** @type {(frames: Frame[], progress: number) => void} */
  paint(frames, progress) {
    this.planes.paint(frames, progress);
    this.#space?.paint(frames, progress);
  }

  destroy() {
    for (const dial of this.#dials) dial.field.destroy();
    this.#space?.destroy();
    this.planes.destroy();
  }
}
