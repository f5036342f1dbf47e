// Placing, moving, flipping and deleting points. An edit shows at once, and Python catches up.

import { button, checkbox, enable, html } from "../dom.js";
import { Camera2D } from "../plane/camera-2d.js";
import { snap } from "../plane/geometry.js";
import { placeOf, rowOf, withEdits } from "./edits.js";
import { pointUnder } from "./handles.js";
import { newGesture } from "./pointer.js";
/** @import {Board} from "../plane/board.js" */
/** @import {Drag} from "./pointer.js" */
/** @import {Run} from "../playback/run.js" */
/** @import {EditorData, Host, StageEvent, Vector} from "../types.js" */

export class Editor {
  #label = 1;
  #editable = false;
  /** @type {{row: number, point: Vector} | null} Known by its value, as rows may shift. */
  #selected = null;
  #classes = [0, 1].map((label) =>
    button("", () => this.#chooseClass(label), {
      class: `swatch class${label}`,
      title: "C switches class",
    }),
  );
  #snap = checkbox("Snap", () => {});
  #buttons = {
    flip: button("Flip", () => this.flip(), { title: "Flip the selected point's class (X)" }),
    remove: button("Delete", () => this.remove(), { title: "Delete the selected point (Delete)" }),
    undo: button("Undo", () => this.#send({ type: "Undone" }), { title: "Ctrl+Z" }),
    redo: button("Redo", () => this.#send({ type: "Redone" }), { title: "Ctrl+Shift+Z" }),
    clear: button("Clear", () => this.#send({ type: "Cleared" })),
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
    html("span", {}, this.#buttons.undo, this.#buttons.redo, this.#buttons.clear),
  );
  /** @type {Board | null} */
  #board = null;

  /** @param {Host} host */
  constructor(host) {
    this.host = host;
  }

  /** @param {Board} board */
  attach(board) {
    this.#board = board;
    board.element.append(this.#halo);
    board.followers.push(() => this.#showSelection());
  }

  /** @type {(data: EditorData, run: Run) => void} */
  load({ undo, redo, editable }, run) {
    this.#editable = editable;
    this.#placing.inert = !editable;
    this.#board?.element.classList.toggle("editable", editable);
    this.#classes.forEach(
      (choice, y) => (choice.textContent = `Class ${run.data.points.symbols[y]}`),
    );
    const busy = this.host.pending().length > 0;
    enable(this.#buttons.undo, undo || busy);
    enable(this.#buttons.redo, redo || busy);
    enable(this.#buttons.clear, run.data.points.size > 0 || busy);
    this.#chooseClass(this.#label);
  }

  /**
   * The run's points with the edits that Python has not seen yet.
   * @param {Run} run
   */
  dotsOf(run) {
    return withEdits(run.dots, this.host.pending());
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
        this.#send({ type: "Edited", row: held.row, was, now: held.point, gesture });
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
    this.#send({ type: "Edited", row: 0, was: null, now, gesture: newGesture() });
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
    this.#send({ type: "Edited", row, was: point, now, gesture: newGesture() });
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

  /** @param {StageEvent} event */
  #send(event) {
    this.host.send(event);
    enable(this.#buttons.undo, true);
    this.#board?.showDots(this.dotsOf(this.#board.run));
  }

  #showSelection() {
    const [board, selected] = [this.#board, this.#selected];
    const pixel =
      selected && board?.marks.pixels[placeOf(board.dots, selected.point, selected.row)];
    if (!pixel) this.#selected = null;
    this.#halo.hidden = !pixel;
    if (pixel) this.#halo.style.translate = `${pixel[0]}px ${pixel[1]}px`;
    for (const action of [this.#buttons.flip, this.#buttons.remove]) enable(action, Boolean(pixel));
  }
}
