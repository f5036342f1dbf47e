// Vectors, boxes and half-spaces in any dimension. "Weights" are w with b appended.

/** @import {Box} from "../stage-types.js" */
/** @import {Vector} from "../types.js" */

/** @type {(a: Vector, b: Vector) => number} */
export const dot = (a, b) => a.reduce((sum, value, i) => sum + value * b[i], 0);

/** @type {(a: Vector, b: Vector, times?: number) => Vector} */
export const add = (a, b, times = 1) => a.map((value, i) => value + times * b[i]);

/** @type {(a: Vector, factor: number) => Vector} */
export const scaled = (a, factor) => a.map((value) => value * factor);

/** @type {(a: Vector) => number} */
export const length = (a) => Math.hypot(...a);

/** @type {(a: Vector, b: Vector) => number} */
export const distance = (a, b) => length(add(a, b, -1));

/** @type {(a: Vector) => Vector} */
export const unit = (a) => scaled(a, 1 / (length(a) || 1));

/** @type {(a: Vector, b: Vector, share: number) => Vector} */
export const between = (a, b, share) => add(scaled(a, 1 - share), b, share);

/** @type {(a: Vector) => Vector} */
export const quarterTurn = ([x, y]) => [-y, x];

/** @type {(value: number, low: number, high: number) => number} */
export const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

/** @param {number} share From 0 to 1. The result starts slowly and ends slowly. */
export const eased = (share) => share * share * (3 - 2 * share);

/**
 * z = w·x + b, as a height above the boundary.
 * @type {(weights: Vector, point: Vector) => number}
 */
export const height = (weights, point) => dot(point, weights) + weights[point.length];

/**
 * The boundary's nearest point to `point`.
 * @type {(weights: Vector, point: Vector) => Vector}
 */
export function foot(weights, point) {
  const w = weights.slice(0, -1);
  return add(point, unit(w), -height(weights, point) / length(w));
}

/** @type {(box: Box, point: Vector) => boolean} */
export const contains = (box, point) => point.every((v, i) => v >= box.low[i] && v <= box.high[i]);

/** @type {(box: Box) => Vector} */
export const centre = (box) => between(box.low, box.high, 0.5);

/** @type {(points: Vector[]) => Box} */
export function boxAround(points) {
  const [low, high] = [[...points[0]], [...points[0]]];
  for (const point of points) {
    for (let i = 0; i < low.length; i++) {
      low[i] = Math.min(low[i], point[i]);
      high[i] = Math.max(high[i], point[i]);
    }
  }
  return { low, high };
}

/**
 * The part of a convex polygon, or of a segment, where z ≥ 0.
 * @type {(corners: Vector[], weights: Vector) => Vector[]}
 */
export function clip(corners, weights) {
  return corners.flatMap((corner, i) => {
    const next = corners[(i + 1) % corners.length];
    const [here, there] = [height(weights, corner), height(weights, next)];
    const crossing = here < 0 !== there < 0 ? [between(corner, next, here / (here - there))] : [];
    return here >= 0 ? [corner, ...crossing] : crossing;
  });
}

/** @type {(corners: Vector[], box: Box) => Vector[]} */
export function clipToBox(corners, { low, high }) {
  return low.reduce((left, _, axis) => {
    const inward = low.map((_, i) => Number(i === axis));
    return clip(clip(left, [...inward, -low[axis]]), [...scaled(inward, -1), high[axis]]);
  }, corners);
}

/**
 * The largest of 1, 2, 5, 10, 20, … (or 0.5, 0.2, …) that does not exceed the value.
 * @param {number} value
 */
export function roundBelow(value) {
  const [digits, exponent] = value.toExponential().split("e");
  return Number(`${[5, 2, 1].find((nice) => nice <= Number(digits))}e${exponent}`);
}

/**
 * The nearest multiple of a round step, without floating-point error in its last digits.
 * @type {(value: number, step: number) => number}
 */
export const snap = (value, step) => Number((Math.round(value / step) * step).toPrecision(15)) + 0;

/**
 * The multiples of a round step from low to high.
 * @type {(low: number, high: number, step: number) => number[]}
 */
export function ticks(low, high, step) {
  const first = Math.ceil(low / step);
  const count = Math.floor(high / step) - first + 1;
  return Array.from({ length: count }, (_, i) => snap((first + i) * step, step));
}
