// Points as they will be once Python has caught up with the edits on their way to it.

/** @import {Dot, SentEvent, StageEvent, Vector} from "../types.js" */

/** @param {Dot} dot */
export const rowOf = ({ at, label }) => [...at, label];

/**
 * Where a point is, or −1. `row` is only a hint, as rows may have shifted.
 * @type {(dots: Dot[], point: Vector, row: number) => number}
 */
export function placeOf(dots, point, row) {
  /** @param {Dot | undefined} dot */
  const matches = (dot) => dot !== undefined && rowOf(dot).every((value, i) => value === point[i]);
  return matches(dots[row]) ? row : dots.findIndex(matches);
}

/** @type {(dots: Dot[], events: (StageEvent | SentEvent)[]) => Dot[]} */
export function withEdits(dots, events) {
  const edited = [...dots];
  for (const event of events) {
    if (event.type === "Cleared") edited.length = 0;
    if (event.type !== "Edited") continue;
    const { row, was, now } = event;
    const place = was ? placeOf(edited, was, row) : edited.length;
    const added = now ? [{ at: now.slice(0, -1), label: now[2], index: -1 }] : [];
    if (place >= 0) edited.splice(place, 1, ...added);
  }
  return edited;
}
