// Classify a typed answer by how it differs from the right one. Python supplies the reply for each
// kind.

import { format, isExact } from "../format.js";
import { readNumber } from "./numbers.js";
/** @import {Vector} from "../types.js" */

/**
 * "right", or a `Fit` of perceptron/slips.py. Each vector is w and then b.
 * @type {(answer: Vector, before: Vector, after: Vector) => string}
 */
export function fitOf(answer, before, after) {
  // Someone who works from the rounded numbers on screen may be off in the last digit.
  const precision = [...before, ...after].every(isExact) ? 1e-9 : 1e-3;
  if (fitWithin(precision, answer, before, after) === "right") return "right";
  const shown = before.map((weight) => Number(readNumber(format(weight))));
  const due = shown.map((weight, i) => weight + (after[i] - before[i]));
  return fitWithin(precision, answer, shown, due);
}

/** @type {(precision: number, answer: Vector, before: Vector, after: Vector) => string} */
function fitWithin(precision, answer, before, after) {
  const ofW = [...before.keys()].slice(0, -1);
  const ofB = before.length - 1;
  const steps = before.map((weight, i) => Math.abs(after[i] - weight));
  const longest = Math.max(...steps.slice(0, -1));
  // However large the weights, a wrong step must not pass for rounding.
  const slack = before.map((weight, i) => {
    const most = (i === ofB ? steps[i] : longest) / 4 || Infinity;
    return Math.min(precision * (Math.abs(weight) + Math.abs(after[i])), most) + 1e-300;
  });
  /** @type {(times: number, i: number, room?: number) => boolean} */
  const isAt = (times, i, room = 1) =>
    Math.abs(answer[i] - before[i] - times * (after[i] - before[i])) <= room * slack[i];
  if (ofW.every((i) => isAt(1, i))) {
    if (isAt(1, ofB)) return "right";
    return !longest && isAt(-1, ofB) ? "reversed" : "same";
  }
  if (ofW.every((i) => isAt(0, i))) return isAt(0, ofB) ? "none" : "only b";
  /** @param {number} i */
  const clarity = (i) => steps[i] / slack[i];
  const i = ofW.reduce((a, b) => (clarity(b) > clarity(a) ? b : a));
  const times = (answer[i] - before[i]) / (after[i] - before[i]);
  if (!times || !longest || !ofW.every((j) => isAt(times, j, 1 + Math.abs(times)))) return "askew";
  return times < 0 ? "reversed" : "resized";
}
