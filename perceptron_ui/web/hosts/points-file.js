// The visitor's points as a CSV file, made here so that it needs no server.

import { rowsOf } from "../packed.js";
import { withEdits } from "../input/edits.js";
/** @import {Keepsake, SentEvent, StageEvent} from "../types.js" */

/** @type {(keepsake: Keepsake, points: string, pending: (StageEvent | SentEvent)[]) => string} */
export function pointsFile({ width, heading, classes }, points, pending) {
  const dots = rowsOf(points, width).map((row, index) => {
    return { at: row.slice(0, -1), label: row[width - 1], index };
  });
  const lines = withEdits(dots, pending).map(({ at, label }) => `${at},${classes[label]}`);
  return `${[heading, ...lines].join("\n")}\n`;
}
