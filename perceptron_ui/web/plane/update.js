// The moving part of the plane: the boundary, and the arrows of one update.

import { reveal, set, svg } from "../dom.js";
import { Camera2D } from "./camera-2d.js";
import { add, between, contains, distance, foot, length } from "./geometry.js";
import { quarterTurn, scaled, unit } from "./geometry.js";
import { Labels } from "./labels.js";
/** @import {Camera3D} from "./camera-3d.js" */
/** @import {Vector} from "../types.js" */

/** @typedef {Camera2D | Camera3D} Camera */

/**
 * One instant of an update.
 * @typedef {object} Moment
 * @property {Vector} weights As they are now, part of the way along.
 * @property {Vector | null} before
 * @property {Vector | null} x The point singled out.
 * @property {number} spotlight From 0 to 1, as the point is singled out.
 * @property {number} label The class of that point.
 * @property {string} angle
 * @property {string} boundary
 * @property {Vector[]} obstacles Pixels that labels should keep off.
 */

class Arrow {
  /**
   * @param {string} role
   * @param {string} style
   */
  constructor(role, style) {
    this.line = svg("line", { "data-role": role });
    this.head = svg("polygon");
    this.element = svg("g", { class: `arrow ${style}` }, this.line, this.head);
  }

  /** @type {(from: Vector, to: Vector, size: number) => boolean} */
  point(from, to, size) {
    const span = distance(from, to);
    const [way, head] = [unit(add(to, from, -1)), Math.min(size, 0.7 * span)];
    const base = add(to, way, -head);
    const wings = [0.42, -0.42].map((side) => add(base, quarterTurn(way), side * head));
    // The line runs to the very tip, but its ink stops inside the head.
    set(this.line, { ...ends(from, to), "stroke-dasharray": `${span - 0.8 * head} ${span + 1}` });
    set(this.head, { points: [to, ...wings].join(" ") });
    return reveal(this.element, span > 0);
  }
}

/** @type {(from: Vector, to: Vector) => Record<string, number>} */
export const ends = ([x1, y1], [x2, y2]) => ({ x1, y1, x2, y2 });

/** A line in two dimensions, or a sheet in three. */
class Boundary {
  /** @param {string} role */
  constructor(role) {
    this.line = svg("line", { "data-role": role });
    this.sheet = svg("polygon", { "data-role": `${role}-plane` });
    this.element = svg("g", { class: role }, this.sheet, this.line);
  }

  /** @type {(camera: Camera, weights: Vector?) => boolean} */
  draw(camera, weights) {
    const exists = weights !== null && length(weights.slice(0, -1)) > 0;
    const corners = exists ? camera.boundary(weights).map((at) => camera.project(at)) : [];
    if (reveal(this.line, corners.length === 2)) set(this.line, ends(corners[0], corners[1]));
    if (reveal(this.sheet, corners.length > 2)) set(this.sheet, { points: corners.join(" ") });
    return corners.length > 0;
  }
}

/** @param {string} style */
const label = (style) => svg("text", { class: `label middle ${style}` });

export class UpdateLayer {
  tints = [0, 1].map((y) => svg("polygon", { class: `tint${y}` }));
  ghost = new Boundary("previous-boundary");
  boundary = new Boundary("boundary");
  square = svg("path", { class: "square" });
  wedge = svg("polygon", { class: "wedge" });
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
  labels = {
    w: label("new"),
    x: label("step"),
    step: label("step"),
    old: label("old"),
    angle: label("step slight"),
    away: label("slight"),
  };
  element = svg(
    "svg",
    { class: "layer moving", "aria-hidden": "true" },
    ...this.tints,
    this.ghost.element,
    this.boundary.element,
    this.square,
    this.wedge,
    ...Object.values(this.arrows).map((arrow) => arrow.element),
    this.spot,
    this.twin,
    ...Object.values(this.labels),
  );

  /** @type {(camera: Camera, arrowScale: number, moment: Moment) => void} */
  draw(camera, arrowScale, moment) {
    const { weights, before, x } = moment;
    const { em } = camera;
    const w = weights.slice(0, -1);
    const origin = camera.project(scaled(w, 0));
    /** @param {Vector} state */
    const tipOf = (state) => camera.project(scaled(state.slice(0, -1), arrowScale));
    const [tip, oldTip] = [tipOf(weights), tipOf(before ?? weights)];
    const outward = (/** @type {Vector} */ pixel) => add(pixel, origin, -1);
    const labels = new Labels(camera);
    for (const pixel of moment.obstacles) labels.avoid(pixel, 0.35 * em);
    for (const text of Object.values(this.labels)) reveal(text, false);

    const spot = x ? camera.project(x) : origin;
    const radius = em * (1.05 + 2 * (1 - moment.spotlight) ** 2);
    if (reveal(this.spot, x !== null)) {
      set(this.spot, { cx: spot[0], cy: spot[1], r: radius });
      labels.avoid(spot, 0.7 * em);
    }
    const side = (moment.label ? 0.95 : 0.85) * em;
    set(this.twin, { x: spot[0] - side / 2, y: spot[1] - side / 2, width: side, height: side });
    set(this.twin, { rx: moment.label * side, class: `twin class${moment.label}` });
    reveal(this.twin, x !== null);
    const reach = Math.max(distance(origin, spot) - side / 2, 0);
    this.arrows.x.point(origin, add(origin, unit(outward(spot)), reach), 0.55 * em);
    const hasW = this.arrows.w.point(origin, tip, 1.15 * em);
    labels.place(
      this.labels.w,
      hasW ? "w" : "w = 0",
      tip,
      hasW ? outward(tip) : [1, 1],
      (hasW ? 0.6 : 1) * em,
    );
    if (x) labels.place(this.labels.x, "x", spot, outward(spot), 1.15 * em);

    const moved = this.arrows.step.point(oldTip, tip, 0.8 * em);
    if (moved) {
      const middle = between(oldTip, tip, 0.5);
      const across = quarterTurn(add(tip, oldTip, -1));
      const outer =
        distance(add(middle, across), origin) >= distance(add(middle, across, -1), origin);
      labels.place(
        this.labels.step,
        moment.label ? "+ηx" : "−ηx",
        middle,
        scaled(across, outer ? 1 : -1),
      );
    }
    if (this.arrows.old.point(origin, moved ? oldTip : origin, 0.8 * em)) {
      labels.place(this.labels.old, "old w", oldTip, outward(oldTip));
    }

    this.#drawAngle(camera, labels, w, x, moment.angle);
    this.ghost.draw(camera, before);
    const visible = this.boundary.draw(camera, weights);
    this.#pointToBoundary(camera, labels, moment, hasW && !visible);
    this.#drawFlatExtras(camera, weights, visible);
  }

  /** @type {(camera: Camera, labels: Labels, w: Vector, x: Vector?, text: string) => void} */
  #drawAngle(camera, labels, w, x, text) {
    const [from, to] = [unit(w), unit(x ?? scaled(w, 0))];
    const halfway = add(from, to);
    const exists = length(from) * length(to) * length(halfway) > 1e-6;
    if (!reveal(this.wedge, exists)) return;
    /** @param {Vector} way */
    const rim = (way) => camera.project(scaled(unit(way), (2 * camera.em) / camera.zoom));
    const shares = [0, 0.2, 0.4, 0.6, 0.8, 1];
    const arc = [
      ...shares.map((share) => rim(between(from, unit(halfway), share))),
      ...shares.map((share) => rim(between(unit(halfway), to, share))),
    ];
    const origin = camera.project(scaled(w, 0));
    set(this.wedge, { points: [origin, ...arc].join(" ") });
    if (text) labels.place(this.labels.angle, text, rim(halfway), add(rim(halfway), origin, -1));
  }

  /** @type {(camera: Camera, labels: Labels, moment: Moment, needed: boolean) => void} */
  #pointToBoundary(camera, labels, { weights, boundary }, needed) {
    if (!reveal(this.arrows.away.element, needed)) return;
    const { size, em } = camera;
    const middle = scaled(size, 0.5);
    const way = unit(add(camera.project(foot(weights, camera.middle)), middle, -1));
    const reach = Math.min(...middle.map((half, i) => (half - 2.5 * em) / Math.abs(way[i])), 9e3);
    const tail = add(middle, way, reach - 1.6 * em);
    this.arrows.away.point(tail, add(middle, way, reach), 0.8 * em);
    labels.place(this.labels.away, `the ${boundary} is this way`, tail, scaled(way, -1));
  }

  /**
   * The two half-planes, and the right angle where w's direction meets the line.
   * @type {(camera: Camera, weights: Vector, visible: boolean) => void}
   */
  #drawFlatExtras(camera, weights, visible) {
    const flat = camera instanceof Camera2D;
    const sides = flat && length(weights) > 0 ? camera.sides(weights) : [[], []];
    sides.forEach((side, y) => {
      set(this.tints[y], { points: side.map((corner) => camera.project(corner)).join(" ") });
    });
    const meeting = flat && visible ? foot(weights, [0, 0]) : null;
    if (!reveal(this.square, meeting !== null && contains(camera.box, meeting)) || !meeting) return;
    const up = scaled(unit(weights.slice(0, 2)), (0.7 * camera.em) / camera.zoom);
    const [a, c] = [add(meeting, up), add(meeting, quarterTurn(up))];
    const [origin, ...corner] = [[0, 0], meeting, a, add(c, up), c].map((p) => camera.project(p));
    set(this.square, { d: `M${origin}L${corner.join("L")}` });
  }
}
