// The visitor's points as a CSV file, made here so that it needs no server.

import { pointOf, standing, withEdits, withUnfinished } from "../input/edits.js";
import { rowsOf } from "../packed.js";
/** @import {StageEvent} from "../stage-types.js" */
/** @import {EditorData, SavedWork} from "../types.js" */

/**
 * @param {Pick<SavedWork, "width" | "heading" | "classes">} form
 * @param {string} packed The points as Python last sent them.
 * @param {EditorData | null} editor
 * @param {StageEvent[]} pending
 */
export function pointsFile({ width, heading, classes }, packed, editor, pending) {
  const known = rowsOf(packed, width);
  const points = editor
    ? withEdits(withUnfinished(known, editor), pending).map((row) => pointOf(row, editor))
    : known;
  const lines = points.flatMap((point) =>
    point?.length === width ? `${point.slice(0, -1)},${classes[point[width - 1]]}` : [],
  );
  return `${[heading, ...lines].join("\n")}\n`;
}

/**
 * Might the events change the points in a way that only Python can work out?
 * @type {(editor: EditorData | null, pending: StageEvent[]) => boolean}
 */
export const needsPython = (editor, pending) =>
  standing(pending).some((event) => {
    if (event.type === "Operated") return editor?.reloaders.includes(event.name);
    if (event.type !== "Edited") return ["SentFile", "Undone", "Redone"].includes(event.type);
    const { now } = event;
    if (!editor || !now || now.includes(null) || now.at(-1) === "") return false;
    return pointOf(now, editor)?.length !== editor.features.length + 1;
  });
