// The usual figure: one plane for each run.

import { html } from "../dom.js";
import { measure } from "./framing.js";
import { Pane } from "./pane.js";
/** @import {Framing} from "./board.js" */
/** @import {Shared} from "./pane.js" */
/** @import {Run} from "../playback/run.js" */
/** @import {Frame, Scene} from "../types.js" */

export class Planes {
  element = html("div", { class: "panes" });
  /** @type {Pane[]} */
  panes = [];

  /** @param {Shared} shared */
  constructor(shared) {
    this.shared = shared;
  }

  /** @type {(scene: Scene, runs: Run[]) => void} */
  load(scene, runs) {
    for (const pane of this.panes.splice(runs.length)) pane.destroy();
    while (this.panes.length < runs.length) {
      const pane = new Pane(this.panes.length, this.shared);
      this.panes.push(pane);
      this.element.append(pane.element);
    }
    runs.forEach((run, i) => this.panes[i].load(run, framingOf(run, runs, scene), scene.editor));
  }

  /** @type {(frames: Frame[], progress: number) => void} */
  paint(frames, progress) {
    this.panes.forEach((pane, i) => {
      if (this.panes.length > 1) pane.caption(frames[i]);
      pane.paint(frames[i], progress);
    });
  }

  destroy() {
    for (const pane of this.panes) pane.destroy();
    this.element.remove();
  }
}

/** @type {(run: Run, runs: Run[], scene: Scene) => Framing | null} */
export function framingOf(run, runs, { editor, neuron, plays, before, explorer }) {
  const { digest, dimension } = run.data.points;
  if (dimension !== 2 && dimension !== 3) return null;
  const showsW = plays || before.some(({ parts }) => parts.includes("w"));
  // Runs on the same points share a view and a scale, so that they can be compared.
  const extent = measure(
    runs.filter((other) => other.data.points.digest === digest),
    showsW,
  );
  // While a slider moves, the points hold still and only the arrows are scaled.
  if (explorer?.hasPlane) return { key: `explorer ${digest}`, extent, room: 0, isSnug: true };
  if (editor?.editable) return { key: `editor ${editor.origin}`, extent, room: 0 };
  return {
    key: `${digest} ${showsW} ${plays || run.data.states}`,
    extent,
    room: neuron && plays ? 1.4 : null,
  };
}
