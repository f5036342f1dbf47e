// The slider for η, played as a motion: it leafs through runs that Python has made beforehand.

import { html, write } from "../dom.js";
import { DialControl } from "../input/dial.js";
import { dialOf } from "../playback/motion.js";
import { Pane } from "./pane.js";
import { framingOf } from "./planes.js";
import { WeightSpace } from "./weight-space.js";
/** @import {Shared} from "./pane.js" */
/** @import {Run} from "../playback/run.js" */
/** @import {Frame, Scene} from "../types.js" */

export class FlipbookFigure {
  #space = new WeightSpace(null);
  #count = html("b", { "data-role": "count" });
  aside = html("div", { class: "dials" });
  /** @type {(at: number) => void} */
  #open = () => {};
  #shown = -1;

  /** @param {Shared} shared */
  constructor(shared) {
    this.pane = new Pane(0, shared);
    this.element = html("div", { class: "panes" }, this.pane.element, this.#space.element);
  }

  /** @type {(scene: Scene, runs: Run[]) => void} */
  load(scene, runs) {
    const [rate] = scene.explorer?.dials ?? [];
    const dial = new DialControl(rate, null);
    this.aside.replaceChildren(dial.element, this.#count);
    this.#shown = -1;
    this.#open = (at) => {
      dial.show({ ...rate, value: runs[at].data.eta });
      write(this.#count, `${runs[at].steps} updates`);
      this.pane.load(runs[at], framingOf(runs[at], runs, scene));
      this.#space.load([runs[at]], runs);
    };
  }

  /** @type {(frames: Frame[], progress: number) => void} */
  paint(frames, progress) {
    const at = Math.round(dialOf(frames[0], progress) ?? 0);
    if (at !== this.#shown) this.#open((this.#shown = at));
    this.pane.paint(frames[at], 1);
    this.#space.paint([frames[at]], 1);
  }

  destroy() {
    this.pane.destroy();
    this.#space.destroy();
    this.element.remove();
  }
}
