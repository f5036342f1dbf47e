// A run's path through the plane of weights. The whole path is pale, and the steps made so far are
// drawn over it.

import { set, svg } from "../dom.js";
import { between } from "./geometry.js";
import { arrowHead } from "./strokes.js";
/** @import {Camera2D} from "./camera-2d.js" */
/** @import {Surface} from "./surface.js" */
/** @import {Vector} from "../types.js" */

const MOST_ARROWS = 60;
const MOST_CORNERS = 1500;

export class Walk {
  #ahead = svg("polyline", { class: "ahead" });
  #done = svg("polyline");
  #heads = svg("path", { class: "heads" });
  #here = svg("circle");

  /** @param {string} role */
  constructor(role) {
    set(this.#ahead, { "data-role": role });
    set(this.#here, { "data-role": `${role}-here` });
    this.element = svg("g", { class: role }, this.#ahead, this.#done, this.#heads, this.#here);
  }

  /** @type {(surface: Surface, camera: Camera2D, walk: Vector[], time: number) => void} */
  draw({ labels }, camera, walk, time) {
    this.element.style.display = walk.length ? "" : "none";
    if (!walk.length) return;
    const stride = Math.ceil(walk.length / MOST_CORNERS);
    /** @param {Vector[]} path */
    const thinned = (path) =>
      path
        .filter((_, t) => t % stride === 0 || t === path.length - 1)
        .map((w) => camera.project(w));
    const here = between(walk[Math.floor(time)], walk[Math.ceil(time)], time % 1);
    const [whole, done] = [walk, [...walk.slice(0, Math.ceil(time)), here]].map(thinned);
    const steps = walk.length > MOST_ARROWS ? [] : done.slice(1);
    const heads = steps.map((to, t) => `M${arrowHead(done[t], to, 0.6 * camera.em).join("L")}Z`);
    set(this.#ahead, { points: whole.join(" ") });
    set(this.#done, { points: done.join(" ") });
    set(this.#heads, { d: heads.join("") });
    const [cx, cy] = camera.project(here);
    set(this.#here, { cx, cy, r: 0.33 * camera.em });
    labels.avoidPath(whole);
    labels.avoid([cx, cy], 0.4 * camera.em);
  }
}
