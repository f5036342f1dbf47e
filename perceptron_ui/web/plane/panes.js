// One pane for each run, side by side.

import { html } from "../dom.js";
import { measure } from "./framing.js";
import { Pane } from "./pane.js";
/** @import {Framing} from "./board.js" */
/** @import {Extras} from "./pane.js" */
/** @import {Run} from "../playback/run.js" */
/** @import {Frame, Shared} from "../stage-types.js" */
/** @import {Scene} from "../types.js" */

export class Panes {
  element = html("div", { class: "panes" });
  /** @type {Pane[]} */
  #panes = [];

  /**
   * @param {Shared} shared
   * @param {Extras} [extras]
   */
  constructor(shared, extras = {}) {
    this.shared = shared;
    this.extras = extras;
  }

  /** @type {(runs: Run[], framingOf: (run: Run) => Framing) => void} */
  load(runs, framingOf) {
    for (const pane of this.#panes.splice(runs.length)) pane.destroy();
    while (this.#panes.length < runs.length) {
      const pane = new Pane(this.#panes.length, this.shared, this.extras);
      this.#panes.push(pane);
      this.element.append(pane.element);
    }
    runs.forEach((run, i) => this.#panes[i].load(run, framingOf));
  }

  /** @type {(frames: Frame[], progress: number) => void} */
  paint(frames, progress) {
    this.#panes.forEach((pane, i) => {
      if (this.#panes.length > 1) pane.caption(frames[i]);
      pane.paint(frames[i], progress);
    });
  }

  destroy() {
    for (const pane of this.#panes) pane.destroy();
    this.element.remove();
  }
}

/**
 * A view that just holds the points and the arrows. Runs on the same points share it, and its
 * scale, so that they can be compared.
 * @type {(run: Run, runs: Run[], scene: Scene) => Framing}
 */
export function closeFraming(run, runs, { plays, before }) {
  const { digest } = run.data.points;
  const showsW = plays || before.some(({ parts }) => parts.includes("w"));
  const alike = runs.filter((other) => other.data.points.digest === digest);
  const key = `${digest} ${showsW} ${plays || run.data.states}`;
  return { key, extent: measure(alike, showsW), room: null };
}

/**
 * For runs that follow a slider: the points hold still, and only the arrows are scaled.
 * @type {(run: Run, runs: Run[], scene: Scene) => Framing}
 */
export function steadyFraming(run, runs, scene) {
  const key = `steady ${run.data.points.digest}`;
  return { ...closeFraming(run, runs, scene), key, room: 0, isSnug: true };
}
