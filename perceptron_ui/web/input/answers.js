// A typed answer: its numbers, and how it lies against the right one. Python says what that means.

import { isExact } from "../format.js";
/** @import {Vector} from "../types.js" */

/**
 * With either minus sign, a decimal point or comma, or as a fraction. NaN if it is none of those.
 * @param {string} text
 */
export function readNumber(text) {
  const plain = text.replace(/\s/g, "").replace(/[−–]/g, "-").replaceAll(",", ".");
  const [top, bottom = "1", ...more] = plain.split("/");
  const value = top && !more.length ? Number(top) / Number(bottom) : NaN;
  return Math.abs(value) < 1e100 ? value : NaN;
}

/**
 * "right", or a `Fit` of perceptron/slips.py. Each vector is w and then b.
 * @type {(answer: Vector, before: Vector, after: Vector) => string}
 */
export function fitOf(answer, before, after) {
  // Whoever works from rounded numbers on screen may be out in their last digit.
  const precision = [...before, ...after].every(isExact) ? 1e-9 : 1e-3;
  const slack = before.map((v, i) => precision * (Math.abs(v) + Math.abs(after[i])) + 1e-300);
  /** @type {(times: number, i: number, room?: number) => boolean} */
  const isAt = (times, i, room = 1) =>
    Math.abs(answer[i] - before[i] - times * (after[i] - before[i])) <= room * slack[i];
  const ofW = [...before.keys()].slice(0, -1);
  if (ofW.every((i) => isAt(1, i))) return isAt(1, ofW.length) ? "right" : "same";
  if (ofW.every((i) => isAt(0, i))) return "none";
  /** @param {number} i */
  const clarity = (i) => Math.abs(after[i] - before[i]) / slack[i];
  const i = ofW.reduce((a, b) => (clarity(b) > clarity(a) ? b : a));
  const times = (answer[i] - before[i]) / (after[i] - before[i]);
  if (!times || !ofW.every((j) => isAt(times, j, 1 + Math.abs(times)))) return "askew";
  return times < 0 ? "reversed" : "resized";
}
