// The usual figure: one plane for each run.

import { updateEntries } from "../plane/legend.js";
import { Panes, closeFraming } from "../plane/panes.js";
/** @import {Run} from "../playback/run.js" */
/** @import {Frame, Shared} from "../stage-types.js" */
/** @import {PlanesData, Scene} from "../types.js" */

export class PlanesFigure {
  legend = updateEntries;

  /** @param {Run[]} runs */
  layout = (runs) => (runs.length > 1 ? "several" : "");

  /** @param {Shared} shared */
  constructor(shared) {
    this.panes = new Panes(shared);
    this.element = this.panes.element;
  }

  /** @type {(data: PlanesData, runs: Run[], scene: Scene) => void} */
  load(_, runs, scene) {
    this.panes.load(runs, (run) => closeFraming(run, runs, scene));
  }

  /** @type {(frames: Frame[], progress: number) => void} */
  paint(frames, progress) {
    this.panes.paint(frames, progress);
  }

  destroy() {
    this.panes.destroy();
  }
}
