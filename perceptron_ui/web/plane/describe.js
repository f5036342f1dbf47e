// What a plot shows, in words, for someone who cannot see it.

import { fill, format, formatCount } from "../format.js";
import { boxAround, length } from "./geometry.js";
import { spell } from "../symbols.js";
/** @import {Dot} from "../stage-types.js" */
/** @import {PointsData, Vector} from "../types.js" */

const MOST_LISTED = 12; // of each class

/** @param {Vector} vector */
export const coordinates = (vector) => `(${vector.map(format).join(", ")})`;

/** @type {(dots: Dot[], points: Pick<PointsData, "classSymbols" | "classes">) => string} */
export function describePoints(dots, { classSymbols, classes }) {
  if (!dots.length) return "No points are drawn.";
  const sentences = [1, 0].map((y) => {
    const places = dots.filter(({ label }) => label === y).map(({ at }) => at);
    const name = `Class ${classSymbols[y]}${classes.length ? `, ${classes[y]},` : ""}`;
    const count = `${formatCount(places.length)} point${places.length === 1 ? "" : "s"}`;
    if (!places.length) return `${name} has no points.`;
    if (places.length <= MOST_LISTED) {
      return `${name} has ${count}: ${places.map(coordinates).join(", ")}.`;
    }
    const { low, high } = boxAround(places);
    return `${name} has ${count}, between ${coordinates(low)} and ${coordinates(high)}.`;
  });
  return sentences.join(" ");
}

/** @type {(name: string, weights: Vector) => string} `weights` holds w, and then b. */
export function describeBoundary(name, weights) {
  const [w, b] = [weights.slice(0, -1), weights[weights.length - 1]];
  if (!length(w)) return spell(`With [w] = 0 there is no ${name}.`);
  const sentence = `The ${name} is where [w]·x + [b] = 0, with [w] {=} {w} and [b] {=} {b}.`;
  return spell(fill(sentence, { w, b }));
}
