// Editing points, on the plane and in the table. An edit shows at once, and Python catches up.

import { button, checkbox, enable, html } from "../dom.js";
import { Camera2D } from "../plane/camera-2d.js";
import { snap } from "../plane/geometry.js";
import { rowsOf } from "../packed.js";
import {
  awaitsUndo,
  indexOfRow,
  pointOf,
  rowOf,
  standing,
  withEdits,
  withUnfinished,
} from "./edits.js";
import { pointUnder } from "./handles.js";
import { newGesture } from "./pointer.js";
import { PointsTable } from "./table.js";
/** @import {Board} from "../plane/board.js" */
/** @import {Drag} from "./pointer.js" */
/** @import {Run} from "../playback/run.js" */
/** @import {Dot, Host} from "../stage-types.js" */
/** @import {EditorData, Row, Vector} from "../types.js" */

export class Editor {
  #label = 1;
  /** @type {EditorData | null} */
  #data = null;
  /** @type {{packed: string, rows: Row[]}} Python's points, unpacked once. */
  #points = { packed: "", rows: [] };
  /** @type {boolean | null} Until the visitor has chosen, the table shows on an empty page. */
  #wantsTable = null;
  /**
   * The selected point. It is found again by its value, as rows may shift.
   * @type {{row: number, point: Vector} | null}
   */
  #selected = null;
  #classes = [0, 1].map((label) =>
    button("", () => this.#chooseClass(label), {
      class: `swatch class${label}`,
      title: "C switches class",
    }),
  );
  #snap = checkbox("Snap", () => {});
  #buttons = {
    table: button("Table", () => this.#toggleTable(), { title: "Type or paste points" }),
    flip: button("Flip", () => this.flip(), { title: "Flip the selected point's class (X)" }),
    remove: button("Delete", () => this.remove(), { title: "Delete the selected point (Delete)" }),
    undo: button("Undo", () => this.host.send({ type: "Undone" }), { title: "Ctrl+Z" }),
    redo: button("Redo", () => this.host.send({ type: "Redone" }), { title: "Ctrl+Shift+Z" }),
    clear: button("Clear", () => this.host.send({ type: "Cleared" })),
  };
  #placing = html(
    "span",
    {},
    html(
      "span",
      { class: "switch", role: "group", "aria-label": "Class to add" },
      ...this.#classes.toReversed(),
    ),
    this.#snap.label,
    this.#buttons.flip,
    this.#buttons.remove,
  );
  #halo = html("i", { class: "halo", hidden: "" });
  element = html(
    "div",
    { class: "toolbar" },
    this.#placing,
    html(
      "span",
      {},
      this.#buttons.table,
      this.#buttons.undo,
      this.#buttons.redo,
      this.#buttons.clear,
    ),
  );
  /** @type {Board | null} */
  #board = null;

  /** @param {Host} host */
  constructor(host) {
    this.host = host;
    this.table = new PointsTable(host.send, () => this.#buttons.table.focus());
    this.table.element.addEventListener("focusin", () => (this.#wantsTable = true));
  }

  /** @param {Board} board */
  attach(board) {
    this.#board = board;
    board.element.append(this.#halo);
    board.followers.push(() => this.#showSelection());
    return this;
  }

  /** @type {(data: EditorData, run: Run) => void} */
  load(data, run) {
    this.#data = data;
    this.#placing.inert = !data.editable;
    this.#board?.element.classList.toggle("editable", data.editable);
    this.#classes.forEach(
      (choice, y) => (choice.textContent = `Class ${run.data.points.classSymbols[y]}`),
    );
    this.#chooseClass(this.#label);
    this.#showTools();
  }

  /** Show the edits that have just been sent. */
  refresh() {
    const board = this.#board;
    if (board?.element.isConnected) board.showDots(this.dotsOf(board.run, this.#data));
    this.#showTools();
  }

  /**
   * The run's points with the edits that Python has not seen yet.
   * @type {(run: Run, data: EditorData | null) => Dot[]}
   */
  dotsOf(run, data) {
    const pending = this.host.pending();
    if (!data?.editable || !pending.length) return run.dots;
    /** @type {Map<Row, Dot>} */
    const known = new Map(run.dots.map((dot) => [rowOf(dot), dot]));
    return withEdits(withUnfinished([...known.keys()], data), pending).flatMap((row) => {
      const point = row.length === 3 && !known.has(row) && pointOf(row, data);
      return known.get(row) ?? (point ? { at: point.slice(0, 2), label: point[2], index: -1 } : []);
    });
  }

  get #editable() {
    return Boolean(this.#data?.editable);
  }

  #showTools() {
    const { table } = this;
    const data = this.#data;
    const buttons = this.#buttons;
    if (!data) return;
    const pending = this.host.pending();
    const packed = this.host.points();
    const hasRows = packed !== "" || data.unfinished.length > 0;
    const changes = standing(pending).length > 0;
    enable(buttons.undo, data.undo || changes);
    enable(buttons.redo, data.redo || pending.some(({ type }) => type === "Undone"));
    enable(buttons.clear, hasRows || changes);
    const isOpen = this.#wantsTable ?? (data.unfinished.length > 0 || !hasRows);
    buttons.table.ariaPressed = String(isOpen);
    table.element.hidden = !isOpen;
    if (!isOpen) return;
    if (packed !== this.#points.packed) {
      this.#points = { packed, rows: rowsOf(packed, data.features.length + 1) };
    }
    table.show(
      withEdits(withUnfinished(this.#points.rows, data), pending),
      data,
      awaitsUndo(pending),
    );
  }

  #toggleTable() {
    this.#wantsTable = Boolean(this.table.element.hidden);
    this.#showTools();
    if (this.#wantsTable) this.table.focusNewRow();
  }

  /** @type {(pixel: Vector, slack: number) => Drag | null} */
  grab(pixel, slack) {
    const held = this.#editable ? this.#under(pixel, slack) : null;
    if (!held) return null;
    const gesture = newGesture();
    return {
      move: (to) => {
        const was = held.point;
        held.point = [...this.#pointAt(to), was[2]];
        this.#selected = held;
        this.host.send({ type: "Edited", row: held.row, was, now: held.point, gesture });
      },
    };
  }

  /** @type {(pixel: Vector, slack: number, event: PointerEvent) => boolean} */
  click(pixel, slack, event) {
    if (!this.#editable) return false;
    this.#selected = this.#under(pixel, slack);
    this.#showSelection();
    if (this.#selected) return false; // it may be a pick as well
    const now = [...this.#pointAt(pixel), event.shiftKey ? 1 - this.#label : this.#label];
    this.host.send({ type: "Edited", row: 0, was: null, now, gesture: newGesture() });
    return true;
  }

  switchClass() {
    this.#chooseClass(1 - this.#label);
  }

  flip() {
    this.#replaceSelected(([x, y, label]) => [x, y, 1 - label]);
  }

  remove() {
    this.#replaceSelected(() => null);
  }

  /** @param {(point: Vector) => Vector | null} change */
  #replaceSelected(change) {
    if (!this.#selected || !this.#editable) return;
    const { row, point } = this.#selected;
    const now = change(point);
    this.#selected = now && { row, point: now };
    this.host.send({ type: "Edited", row, was: point, now, gesture: newGesture() });
  }

  /** @type {(pixel: Vector, slack: number) => {row: number, point: Vector} | null} */
  #under(pixel, slack) {
    const [row] = this.#board?.marks.under(pixel, slack) ?? [];
    return this.#board && row !== undefined ? { row, point: rowOf(this.#board.dots[row]) } : null;
  }

  /** @param {number} label */
  #chooseClass(label) {
    this.#label = label;
    this.#classes.forEach((choice, y) => (choice.ariaPressed = String(y === label)));
  }

  /** @param {Vector} pixel */
  #pointAt(pixel) {
    const camera = this.#board?.camera;
    if (!(camera instanceof Camera2D)) return [0, 0];
    const step = this.#snap.input.checked ? camera.gridStep : camera.precision;
    return pointUnder(camera, pixel).map((value, i) => {
      const snapped = snap(value, step);
      const beyond = Number(snapped > camera.box.high[i]) - Number(snapped < camera.box.low[i]);
      return snap(snapped - beyond * step, step);
    });
  }

  #showSelection() {
    const board = this.#board;
    const selected = this.#selected;
    const pixel =
      selected &&
      board?.marks.pixels[indexOfRow(board.dots.map(rowOf), selected.point, selected.row)];
    if (!pixel) this.#selected = null;
    this.#halo.hidden = !pixel;
    if (pixel) this.#halo.style.translate = `${pixel[0]}px ${pixel[1]}px`;
    for (const action of [this.#buttons.flip, this.#buttons.remove]) enable(action, Boolean(pixel));
  }
}
