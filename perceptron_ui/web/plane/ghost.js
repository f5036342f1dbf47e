// A wrong answer, drawn beside the right one.

import { reveal, svg } from "../dom.js";
import { add, between, scaled } from "./geometry.js";
import { Arrow, Boundary } from "./strokes.js";
import { spell } from "../symbols.js";
/** @import {Labels} from "./labels.js" */
/** @import {Camera} from "./update.js" */
/** @import {Vector} from "../types.js" */

export class Ghost {
  #line = new Boundary("ghost-boundary", "ghost");
  #arrow = new Arrow("ghost", "ghost");
  element = svg("g", {}, this.#line.element, this.#arrow.element);

  /** @type {(labels: Labels, camera: Camera, weights: Vector?, arrowScale: number) => void} */
  draw(labels, camera, weights, arrowScale) {
    if (!reveal(this.element, weights !== null) || !weights) return;
    this.#line.draw(labels, camera, weights);
    const w = scaled(weights.slice(0, -1), arrowScale);
    const [origin, end] = [scaled(w, 0), w].map((point) => camera.project(point));
    const way = add(end, origin, -1);
    // The view was chosen for the right answers, so a wrong one may have to be cut short.
    const room = way.map(
      (px, i) => (px > 0 ? camera.size[i] - origin[i] : origin[i]) / Math.abs(px),
    );
    const share = Math.min(1, ...room);
    const tip = add(origin, way, share);
    const hasW = this.#arrow.point(labels, origin, tip, share < 1 ? 0 : camera.em);
    const text = hasW ? `yours${share < 1 ? ", cut short" : ""}` : spell("yours: [w] = 0");
    const anchors = [tip, between(origin, tip, 0.6)];
    labels.add({ text, style: "ghost", anchors, way: hasW ? way : [-1, 1], gap: 0.45 });
  }
}
