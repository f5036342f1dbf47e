// The camera for three features: a parallel projection with equal scales, which can be turned.

import { svg } from "../dom.js";
import { format } from "../format.js";
import { add, between, centre, clipToBox, distance, dot, foot } from "./geometry.js";
import { quarterTurn, roundBelow, scaled, ticks, unit } from "./geometry.js";
import { fitted } from "./ruler.js";
/** @import {Scaffold} from "./surface.js" */
/** @import {Box} from "../stage-types.js" */
/** @import {Vector} from "../types.js" */

/** @typedef {{yaw: number, pitch: number}} Pose */

/** @type {(a: Vector, b: Vector) => Vector} */
const cross = (a, b) => [1, 2, 0].map((i) => a[i] * b[(i + 1) % 3] - a[(i + 1) % 3] * b[i]);

/** @param {Pose} pose */
function directions({ yaw, pitch }) {
  const right = [Math.cos(yaw), Math.sin(yaw), 0];
  const up = [-right[1] * Math.sin(pitch), right[0] * Math.sin(pitch), Math.cos(pitch)];
  return { right, up, toward: cross(right, up) };
}

/**
 * A pose that sees this plane nearly edge on, so that the points on each side can be told apart.
 * @param {Vector} normal
 */
export function revealingPose(normal) {
  const yaws = [20, 30, 60, 70].flatMap((yaw) => [0, -90, 90, -180].map((turn) => yaw + turn));
  const poses = yaws.map((degrees) => ({ yaw: (degrees * Math.PI) / 180, pitch: 0.3 }));
  /** @param {Pose} pose */
  const cost = (pose) =>
    Math.abs(Math.abs(dot(unit(normal), directions(pose).toward)) - 0.05) + Math.abs(pose.yaw) / 40;
  return poses.reduce((best, pose) => (cost(pose) < cost(best) ? pose : best));
}

export class Camera3D {
  /**
   * @param {Box} view
   * @param {Vector} size In pixels.
   * @param {number} em The text size in pixels.
   * @param {Pose} pose
   */
  constructor(view, size, em, pose) {
    const span = add(view.high, view.low, -1);
    const margin = span.map(() => 0.04 * Math.max(...span));
    this.box = { low: add(view.low, margin, -1), high: add(view.high, margin) };
    this.size = size;
    this.em = em;
    this.middle = centre(view);
    this.axes = directions(pose);
    // Wide enough for any yaw, so that turning does not zoom.
    const [x, y, z] = add(span, margin, 2);
    const across = Math.hypot(x, y);
    const upright = across * Math.abs(Math.sin(pose.pitch)) + z * Math.cos(pose.pitch);
    this.zoom = Math.max(
      Math.min((size[0] - 5 * em) / across, (size[1] - 4 * em) / upright),
      1e-300,
    );
  }

  /** @param {Vector} point */
  project(point) {
    const offset = scaled(add(point, this.middle, -1), this.zoom);
    const { size, axes } = this;
    return [size[0] / 2 + dot(offset, axes.right), size[1] / 2 - dot(offset, axes.up)];
  }

  /**
   * The corners of the plane inside the box.
   * @param {Vector} weights
   */
  boundary(weights) {
    const normal = unit(weights.slice(0, 3));
    const u = unit(cross(normal, Math.abs(normal[0]) < 0.7 ? [1, 0, 0] : [0, 1, 0]));
    const v = cross(normal, u);
    const near = foot(weights, this.middle);
    const reach = distance(this.box.low, this.box.high);
    const square = [u, v, scaled(u, -1), scaled(v, -1)].map((way) => add(near, way, reach));
    return clipToBox(square, this.box);
  }

  /**
   * The three far walls of the box with their grids, and a named scale along each feature.
   * @param {string[]} names
   * @param {string} font
   * @returns {Scaffold}
   */
  scaffold(names, font) {
    const { low, high } = this.box;
    const step = roundBelow((6.5 * this.em) / this.zoom);
    const far = low.map((_, i) => (this.axes.toward[i] > 0 ? low[i] : high[i]));
    /** @type {Scaffold} */
    const scaffold = { elements: [], axes: [], ticks: [], names: [] };
    const near = add(add(low, high), far, -1);
    /** @type {(a: Vector, b: Vector, style: string) => SVGElement} */
    const edge = (a, b, style) => {
      const ends = [a, b].map((end) => this.project(end));
      if (style === "axis") scaffold.axes.push(ends);
      return svg("path", { class: style, d: `M${ends.join("L")}` });
    };
    names.forEach((name, i) => {
      const others = [(i + 1) % 3, (i + 2) % 3];
      const marks = ticks(low[i], high[i], step);
      const grid = [...marks, low[i], high[i]].flatMap((value, at) => {
        const from = far.with(i, value);
        const style = at < marks.length ? "grid" : "axis";
        return others.map((j) => edge(from, from.with(j, near[j]), style));
      });
      // The numbered scales run along the two near edges of the floor, and up the left-hand edge.
      const left = this.axes.right[0] * (near[0] - far[0]) < 0 ? 0 : 1;
      const side = i < 2 ? 1 - i : left;
      const rail = far.with(side, near[side]);
      const outward = unit(add(this.project(rail), this.project(far), -1));
      const [a, b] = [low[i], high[i]].map((value) => this.project(rail.with(i, value)));
      const along = unit(add(b, a, -1));
      const way = scaled(quarterTurn(along), Math.sign(dot(quarterTurn(along), outward)) || 1);
      const numbers = marks.map((value) => {
        const [x, y] = add(this.project(rail.with(i, value)), way, 1.2 * this.em);
        return svg("text", { x, y: y + 0.3 * this.em, class: "tick middle" }, format(value));
      });
      scaffold.elements.push(...grid, ...numbers);
      scaffold.ticks.push(...numbers);
      const anchors = [0.5, 0.25, 0.75, 1].map((share) => between(a, b, share));
      scaffold.names.push({
        text: fitted(name, 10 * this.em, `${this.em}px ${font}`),
        style: "old slight",
        anchors,
        way,
        gap: 1.9,
      });
    });
    return scaffold;
  }

  /**
   * The point at height 0 below, or above, this one.
   * @param {Vector} point
   */
  below(point) {
    return point.with(2, 0);
  }
}
