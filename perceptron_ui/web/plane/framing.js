// Choose which region of the plane to show, and one scale for all the arrows of a run.

import { boxAround, contains, length, roundBelow, scaled } from "./geometry.js";
/** @import {Run} from "../playback/run.js" */
/** @import {Box} from "../stage-types.js" */
/** @import {Vector} from "../types.js" */

/** @typedef {Box & {arrowScale: number}} View */

/**
 * Extent of the points, the shapes and the tips of w, each with the origin.
 * @param {Run[]} runs All on the same points.
 * @param {boolean} showsW
 */
export function measure(runs, showsW) {
  const origin = Array(runs[0].width).fill(0);
  const tips = (showsW ? runs : []).flatMap((run) => {
    return Array.from({ length: run.steps + 1 }, (_, state) => run.weights(state).slice(0, -1));
  });
  const points = runs.flatMap((run) => Array.from(run.labels, (_, index) => run.point(index)));
  const shapes = runs.flatMap(({ data }) => [...data.shapes, ...data.evidence]);
  const corners = shapes.flatMap((shape) => shape.points ?? []);
  /** @param {Vector[]} vectors */
  const longest = (vectors) => vectors.reduce((most, vector) => Math.max(most, length(vector)), 0);
  return {
    points: boxAround([origin, ...points]),
    shapes: boxAround([origin, ...corners]),
    tips: boxAround([origin, ...tips]),
    reach: longest(points) || 1,
    longest: longest(tips),
    count: runs[0].data.points.size,
  };
}

/** @typedef {ReturnType<typeof measure>} Extent */

/**
 * A view of the points, with the arrows scaled to about the points' distance from the origin.
 * @type {(extent: Extent) => View}
 */
export function closeView({ points, shapes, tips, reach, longest }) {
  // In 3-D, long arrows would swell the box and shrink the points to a corner of it.
  const ratio = ((points.low.length === 3 ? 0.65 : 1) * reach) / (longest || reach);
  const arrowScale = ratio >= 0.7 && ratio <= 3 ? 1 : roundBelow(ratio);
  const corners = [tips.low, tips.high].map((tip) => scaled(tip, arrowScale));
  const around = [-1, 1].map((side) => points.low.map(() => side * 0.08 * reach));
  const fixed = [points, shapes].flatMap(({ low, high }) => [low, high]);
  return { ...boxAround([...fixed, ...corners, ...around]), arrowScale };
}

/**
 * A view of the points, with a little room for an arrow on every side of the origin.
 * @type {(extent: Extent) => View}
 */
export function snugView({ points, reach }) {
  const around = [-1, 1].map((side) => points.low.map(() => side * 0.3 * reach));
  return { ...boxAround([points.low, points.high, ...around]), arrowScale: 1 };
}

/**
 * A view with room to work in on every side of the origin, whatever the run does.
 * @type {(extent: Extent, least: number) => View}
 */
export function roomyView({ points, reach, count }, least) {
  const usual = reach <= 10 && (count < 3 || reach > 2.5);
  const room = Math.max(usual ? 5 : 0.4 * reach, least);
  const corners = [points.low, points.high].map((corner) => scaled(corner, 1.05));
  const around = [-1, 1].map((side) => points.low.map(() => side * room));
  return { ...boxAround([...corners, ...around]), arrowScale: 1 };
}

/**
 * The largest scale at which every arrow stays inside the box.
 * @type {(extent: Extent, box: Box) => number}
 */
function roomForArrows({ tips }, box) {
  const below = tips.low.map((tip, i) => (tip ? box.low[i] / tip : Infinity));
  const above = tips.high.map((tip, i) => (tip ? box.high[i] / tip : Infinity));
  return 0.94 * Math.min(...below, ...above);
}

/** @type {(extent: Extent, visible: Box, scale: number) => boolean} */
export function arrowsSuit(extent, visible, scale) {
  const room = roomForArrows(extent, visible);
  return room === Infinity || (scale <= room && scale > room / 5);
}

/**
 * A scale that suits a view which must not move: the present one if possible, or else 1.
 * @type {(extent: Extent, visible: Box, present: number) => number}
 */
export function arrowScaleWithin(extent, visible, present) {
  const kept = [present, 1].find((scale) => arrowsSuit(extent, visible, scale));
  return kept ?? roundBelow(roomForArrows(extent, visible));
}

/** @type {(extent: Extent, visible: Box) => boolean} */
export const pointsFit = ({ points }, visible) =>
  contains(visible, points.low) && contains(visible, points.high);
