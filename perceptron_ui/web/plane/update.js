// The moving part of the plane: the boundary, and the arrows of one update.

import { reveal, set, svg } from "../dom.js";
import { Camera2D } from "./camera-2d.js";
import { add, between, contains, distance, foot, length } from "./geometry.js";
import { quarterTurn, scaled, unit } from "./geometry.js";
import { Ghost } from "./ghost.js";
import { Arrow, Boundary, Outline, angleBetween, nameAngle } from "./strokes.js";
import { spell } from "../symbols.js";
/** @import {Camera3D} from "./camera-3d.js" */
/** @import {Labels} from "./labels.js" */
/** @import {Vector} from "../types.js" */

/** @typedef {Camera2D | Camera3D} Camera */

/**
 * One instant of an update.
 * @typedef {object} Instant
 * @property {string[]} parts What is drawn.
 * @property {Vector} weights As they are at this instant, which may be between two states.
 * @property {Vector | null} before
 * @property {Vector | null} ghost A wrong answer.
 * @property {Vector | null} x The point singled out.
 * @property {number} spotlight From 0 to 1, as the point is singled out.
 * @property {number} label The class of that point.
 * @property {string} angle
 * @property {string} boundary
 */

export class UpdateLayer {
  tints = [0, 1].map((y) => new Outline("polygon", `tint${y}`));
  previous = new Boundary("previous-boundary");
  ghost = new Ghost();
  boundary = new Boundary("boundary");
  square = new Outline("polyline", "square");
  wedge = new Outline("polygon", "wedge");
  spot = svg("circle", { class: "spot", "data-role": "chosen" });
  /** The chosen point again, on top, in case it is lost in a crowd or not among those drawn. */
  twin = svg("rect");
  arrows = {
    x: new Arrow("x", "step thin"),
    old: new Arrow("old-w", "old"),
    w: new Arrow("w", "new"),
    step: new Arrow("step", "step"),
    away: new Arrow("off-view", "new"),
  };
  element = svg(
    "g",
    {},
    ...[...this.tints, this.previous, this.ghost, this.boundary, this.square, this.wedge].map(
      (s) => s.element,
    ),
    ...Object.values(this.arrows).map((arrow) => arrow.element),
    this.spot,
    this.twin,
  );

  /** @param {Labels} labels */
  constructor(labels) {
    this.labels = labels;
  }

  /** @type {(camera: Camera, arrowScale: number, instant: Instant) => void} */
  draw(camera, arrowScale, instant) {
    const { parts, weights, before, x } = instant;
    const w = weights.slice(0, -1);
    const showsW = parts.includes("w");
    this.#drawW(camera, arrowScale, instant, showsW);
    this.#drawPoint(camera, instant);
    const wedge = x && showsW ? angleBetween(camera, w, x) : [];
    this.wedge.draw(wedge);
    nameAngle(this.labels, wedge, instant.angle, "step slight");

    const shown = parts.includes("boundary") ? weights : null;
    this.previous.draw(this.labels, camera, shown && before);
    this.ghost.draw(this.labels, camera, instant.ghost, arrowScale);
    const isVisible = this.boundary.draw(this.labels, camera, shown).length > 0;
    this.#pointToBoundary(camera, instant, shown !== null && length(w) > 0 && !isVisible);
    this.#drawSides(camera, shown);
    this.#drawRightAngle(camera, isVisible && showsW ? weights : null);
  }

  /** @type {(camera: Camera, arrowScale: number, instant: Instant, isShown: boolean) => void} */
  #drawW(camera, arrowScale, { weights, before, label, parts }, isShown) {
    const { labels, arrows } = this;
    const { em } = camera;
    /** @param {Vector} state */
    const tipOf = (state) => camera.project(scaled(state.slice(0, -1), isShown ? arrowScale : 0));
    const [origin, tip, oldTip] = [scaled(weights, 0), weights, before ?? weights].map(tipOf);
    const hasW = arrows.w.point(labels, origin, tip, 1.15 * em);
    if (isShown) {
      const way = hasW ? add(tip, origin, -1) : [1, 1];
      labels.add({
        text: spell(hasW ? "[w]" : "[w] = 0"),
        style: "new",
        anchors: [tip],
        way,
        gap: 0.45,
      });
    }
    const moved = arrows.step.point(labels, oldTip, tip, 0.8 * em);
    if (moved) {
      const middle = between(oldTip, tip, 0.5);
      const across = quarterTurn(add(tip, oldTip, -1));
      const isOuter =
        distance(add(middle, across), origin) >= distance(add(middle, across, -1), origin);
      const anchors = [0.5, 0.3, 0.7].map((share) => between(oldTip, tip, share));
      const way = scaled(across, isOuter ? 1 : -1);
      labels.add({
        text: spell(`${label ? "+" : "−"}${parts.includes("plain") ? "" : "[η]"}x`),
        style: "step",
        anchors,
        way,
      });
    }
    if (arrows.old.point(labels, origin, moved ? oldTip : origin, 0.8 * em)) {
      const anchors = [oldTip, between(origin, oldTip, 0.6)];
      const way = add(oldTip, origin, -1);
      labels.add({ text: spell("old [w]"), style: "old slight", anchors, way, optional: true });
    }
  }

  /** @type {(camera: Camera, instant: Instant) => void} */
  #drawPoint(camera, { x, label, spotlight }) {
    const { labels } = this;
    const { em } = camera;
    for (const element of [this.spot, this.twin, this.arrows.x.element])
      reveal(element, x !== null);
    if (!x) return;
    const [origin, spot] = [scaled(x, 0), x].map((point) => camera.project(point));
    const way = add(spot, origin, -1);
    set(this.spot, { cx: spot[0], cy: spot[1], r: em * (1.05 + 2 * (1 - spotlight) ** 2) });
    const side = (label ? 0.95 : 0.85) * em;
    set(this.twin, { x: spot[0] - side / 2, y: spot[1] - side / 2, width: side, height: side });
    set(this.twin, { rx: label * side, class: `twin class${label}` });
    const reach = Math.max(distance(origin, spot) - side / 2, 0);
    this.arrows.x.point(labels, origin, add(origin, unit(way), reach), 0.55 * em);
    labels.avoid(spot, 1.05 * em);
    labels.add({ text: "x", style: "step", anchors: [spot], way, gap: 1.15 });
  }

  /** @type {(camera: Camera, instant: Instant, needed: boolean) => void} */
  #pointToBoundary(camera, { weights, boundary }, needed) {
    if (!reveal(this.arrows.away.element, needed)) return;
    const { size, em } = camera;
    const middle = scaled(size, 0.5);
    const way = unit(add(camera.project(foot(weights, camera.middle)), middle, -1));
    const reach = Math.min(...middle.map((half, i) => (half - em) / Math.abs(way[i])), 9e3);
    const tail = add(middle, way, reach - 1.6 * em);
    this.arrows.away.point(this.labels, tail, add(middle, way, reach), 0.8 * em);
    const text = `the ${boundary} is this way`;
    this.labels.add({ text, style: "slight", anchors: [tail], way: scaled(way, -1) });
  }

  /** @type {(camera: Camera, weights: Vector?) => void} */
  #drawSides(camera, weights) {
    const exist = camera instanceof Camera2D && weights && length(weights) > 0;
    (exist ? camera.sides(weights) : [[], []]).forEach((side, y) => {
      this.tints[y].draw(side.map((corner) => camera.project(corner)));
    });
  }

  /**
   * Mark the right angle where w's direction meets the line.
   * @type {(camera: Camera, weights: Vector?) => void}
   */
  #drawRightAngle(camera, weights) {
    const meeting = camera instanceof Camera2D && weights ? foot(weights, [0, 0]) : null;
    if (!weights || !meeting || !contains(camera.box, meeting)) return this.square.draw([]);
    const up = scaled(unit(weights.slice(0, 2)), (0.7 * camera.em) / camera.zoom);
    const [a, c] = [add(meeting, up), add(meeting, quarterTurn(up))];
    const corners = [[0, 0], meeting, a, add(c, up), c].map((point) => camera.project(point));
    this.square.draw(corners, this.labels);
  }
}
