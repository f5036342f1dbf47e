// The visitor's rows as they will be once Python has caught up with the edits on their way to it.
// model/table.py makes the real edits. This copy only lets them show without waiting for the reply.

import { readNumber } from "./numbers.js";
/** @import {Dot, StageEvent} from "../stage-types.js" */
/** @import {EditorData, Row, Vector} from "../types.js" */

/** @param {Dot} dot */
export const rowOf = ({ at, label }) => [...at, label];

/**
 * The index of the row with these features, or −1. Of several, it takes one of the same class if it
 * can, and then the one at `hint`, where the row was before others came or went.
 * @type {(rows: Row[], row: Row, hint: number) => number}
 */
export function indexOfRow(rows, row, hint) {
  const last = row.length - 1;
  /** @param {Row | undefined} other */
  const matches = (other) => other?.every((value, i) => i === last || value === row[i]);
  /** @param {Row | undefined} other */
  const isSame = (other) => matches(other) && other?.[last] === row[last];
  const found = [isSame, matches].map((test) => (test(rows[hint]) ? hint : rows.findIndex(test)));
  return found[0] < 0 ? found[1] : found[0];
}

/**
 * The events that remain once each Undo and Redo among them has been applied. An Undo or Redo of an
 * event before these stays in the list, as only Python can carry it out.
 * @param {StageEvent[]} events
 */
export function standing(events) {
  /** @type {StageEvent[][][]} Each change is the events of one gesture. */
  const [done, undone] = [[], []];
  const gestureOf = (/** @type {StageEvent} */ event) => ("gesture" in event ? event.gesture : NaN);
  for (const event of events) {
    const last = done.at(-1);
    const canUndo = last && !["Undone", "Redone"].includes(last[0].type);
    if (event.type === "Undone" && canUndo) undone.push(...done.splice(-1));
    else if (event.type === "Redone" && undone.length) done.push(...undone.splice(-1));
    else {
      undone.length = 0;
      if (last && gestureOf(last[0]) === gestureOf(event)) last.push(event);
      else done.push([event]);
    }
  }
  return done.flat();
}

/**
 * A row that is not edited is returned as the same object.
 * @type {(rows: Row[], events: StageEvent[]) => Row[]}
 */
export function withEdits(rows, events) {
  const edited = [...rows];
  for (const event of standing(events)) {
    if (event.type === "Cleared") edited.length = 0;
    if (event.type !== "Edited") continue;
    const { row, was, now } = event;
    const place = was ? indexOfRow(edited, was, row) : edited.length;
    if (place >= 0) edited.splice(place, 1, ...(now ? [now] : []));
  }
  return edited;
}

/**
 * The class that a cell names, as 0 or 1. Any other result means that it names neither.
 * @param {Row[number] | undefined} cell
 * @param {Pick<EditorData, "classes" | "areNamed">} names
 */
function labelOf(cell, { classes, areNamed }) {
  if (typeof cell !== "string") return cell;
  if (areNamed) return classes.indexOf(cell);
  const number = readNumber(cell);
  return number === -1 ? 0 : number;
}

/**
 * A row as a point, with its class as 0 or 1. Null if it is unfinished, or only Python can tell.
 * @type {(row: Row, names: Pick<EditorData, "classes" | "areNamed">) => Vector | null}
 */
export function pointOf(row, names) {
  const label = labelOf(row.at(-1), names);
  const isWhole = (label === 0 || label === 1) && !row.includes(null);
  return isWhole ? /** @type {Vector} */ (row.with(-1, label)) : null;
}

/** @type {(points: Row[], data: Pick<EditorData, "unfinished">) => Row[]} All the table's rows. */
export function withUnfinished(points, { unfinished }) {
  const rows = [...points];
  for (const { at, values, label } of unfinished) rows.splice(at, 0, [...values, label]);
  return rows;
}

/** @param {StageEvent[]} events Is there an Undo or Redo whose effect only Python knows? */
export const awaitsUndo = (events) =>
  standing(events).some(({ type }) => type === "Undone" || type === "Redone");
