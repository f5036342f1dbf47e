// The visitor's points as a CSV file, made here so that it needs no server.

import { floats } from "../packed.js";
import { withEdits } from "../input/edits.js";
/** @import {Keepsake, SentEvent, StageEvent} from "../types.js" */

/** @type {(keepsake: Keepsake, points: string, pending: (StageEvent | SentEvent)[]) => string} */
export function pointsFile({ width, heading, classes }, points, pending) {
  const numbers = floats(points);
  const dots = Array.from({ length: numbers.length / width }, (_, index) => {
    const row = Array.from(numbers.subarray(index * width, (index + 1) * width));
    return { at: row.slice(0, -1), label: row[width - 1], index };
  });
  const lines = withEdits(dots, pending).map(({ at, label }) => `${at},${classes[label]}`);
  return `${[heading, ...lines].join("\n")}\n`;
}
