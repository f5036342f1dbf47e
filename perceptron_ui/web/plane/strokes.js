// The arrows, lines and outlines that pictures are made of. Each tells the labels to keep off it.

import { reveal, set, svg } from "../dom.js";
import { add, between, distance, length, quarterTurn, scaled, unit } from "./geometry.js";
/** @import {Labels} from "./labels.js" */
/** @import {Camera} from "./update.js" */
/** @import {Vector} from "../types.js" */

/** @type {(from: Vector, to: Vector) => Record<string, number>} */
export const ends = ([x1, y1], [x2, y2]) => ({ x1, y1, x2, y2 });

/** @type {(from: Vector, to: Vector, size: number) => Vector[]} */
export function arrowHead(from, to, size) {
  const way = unit(add(to, from, -1));
  const head = Math.min(size, 0.7 * distance(from, to));
  const base = add(to, way, -head);
  return [to, ...[0.42, -0.42].map((side) => add(base, quarterTurn(way), side * head))];
}

export class Arrow {
  /**
   * @param {string} role
   * @param {string} style
   */
  constructor(role, style) {
    this.line = svg("line", { "data-role": role });
    this.head = svg("polygon");
    this.element = svg("g", { class: `arrow ${style} of-${role}` }, this.line, this.head);
  }

  /** @type {(labels: Labels, from: Vector, to: Vector, size: number) => boolean} */
  point(labels, from, to, size) {
    const span = distance(from, to);
    if (!reveal(this.element, span > 0)) return false;
    const head = arrowHead(from, to, size);
    // The line element runs to the tip, but its dash pattern ends the visible stroke inside the
    // head.
    const inked = span - 0.8 * Math.min(size, 0.7 * span);
    set(this.line, { ...ends(from, to), "stroke-dasharray": `${inked} ${span + 1}` });
    set(this.head, { points: head.join(" ") });
    labels.avoidPath([from, ...head, to]);
    return true;
  }
}

/** A line in two dimensions, or a sheet in three. */
export class Boundary {
  /** @param {string} role */
  constructor(role, style = role) {
    this.line = svg("line", { "data-role": role });
    this.sheet = svg("polygon", { "data-role": `${role}-plane` });
    this.element = svg("g", { class: style }, this.sheet, this.line);
  }

  /** @type {(labels: Labels, camera: Camera, weights: Vector?) => Vector[]} Its corners. */
  draw(labels, camera, weights) {
    const exists = weights !== null && length(weights.slice(0, -1)) > 0;
    const corners = exists ? camera.boundary(weights).map((at) => camera.project(at)) : [];
    if (reveal(this.line, corners.length === 2)) set(this.line, ends(corners[0], corners[1]));
    if (reveal(this.sheet, corners.length > 2)) set(this.sheet, { points: corners.join(" ") });
    labels.avoidPath([...corners, ...corners.slice(0, 1)]);
    return corners;
  }
}

/** A polygon or a line through pixels. It is hidden if there are none. */
export class Outline {
  /**
   * @param {"polygon" | "polyline"} kind
   * @param {string} style
   */
  constructor(kind, style) {
    this.element = svg(kind, { class: style, "data-role": style });
    this.isClosed = kind === "polygon";
  }

  /** @type {(pixels: Vector[], labels?: Labels) => void} */
  draw(pixels, labels) {
    if (reveal(this.element, pixels.length > 0)) set(this.element, { points: pixels.join(" ") });
    labels?.avoidPath([...pixels, ...pixels.slice(0, Number(this.isClosed))]);
  }
}

/**
 * The corners of a small wedge between two directions, from the origin. Empty if either direction
 * is zero, or they are opposite.
 * @type {(camera: Camera, a: Vector, b: Vector) => Vector[]}
 */
export function angleBetween(camera, a, b) {
  const [from, to] = [unit(a), unit(b)];
  const halfway = add(from, to);
  if (length(from) * length(to) * length(halfway) < 1e-6) return [];
  /** @param {Vector} way */
  const rim = (way) => camera.project(scaled(unit(way), (2 * camera.em) / camera.zoom));
  const shares = [0, 0.2, 0.4, 0.6, 0.8, 1];
  return [
    camera.project(scaled(a, 0)),
    ...shares.map((share) => rim(between(from, unit(halfway), share))),
    ...shares.map((share) => rim(between(unit(halfway), to, share))),
  ];
}

/** @type {(labels: Labels, wedge: Vector[], text: string, style: string) => void} */
export function nameAngle(labels, wedge, text, style) {
  const [origin, middle] = [wedge[0], wedge[6]];
  if (!middle || !text) return;
  const way = add(middle, origin, -1);
  const anchors = [0, 0.8, 1.6].map((farther) => add(middle, way, farther));
  labels.add({ text, style, anchors, way, optional: true });
}

/**
 * Places along a line for its name, and the way across it.
 * @type {(ends: Vector[], shares?: number[]) => {anchors: Vector[], way: Vector}}
 */
export function alongside([from, to], shares = [0.85, 0.15, 0.7, 0.3, 0.5]) {
  return {
    anchors: shares.map((share) => between(from, to, share)),
    way: quarterTurn(add(to, from, -1)),
  };
}
