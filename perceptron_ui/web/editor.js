// Placing, moving, flipping and deleting points. An edit shows at once, and Python catches up.

import { button, checkbox, enable, html } from "./dom.js";
import { FlatCamera } from "./flat.js";
import { snap } from "./geometry.js";
import { pointUnder } from "./handles.js";
/** @import {Board} from "./board.js" */
/** @import {Outbox} from "./outbox.js" */
/** @import {Drag} from "./pointer.js" */
/** @import {Run} from "./run.js" */
/** @import {Dot, EditorData, Vector} from "./types.js" */

let lastGesture = Date.now();

export class Editor {
  #label = 1;
  #editable = false;
  /** @type {number | null} */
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
    undo: button("Undo", () => this.command("undo"), { title: "Ctrl+Z" }),
    redo: button("Redo", () => this.command("redo"), { title: "Ctrl+Shift+Z" }),
    clear: button("Clear", () => this.command("clear")),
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

  /** @param {Outbox} outbox */
  constructor(outbox) {
    this.outbox = outbox;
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
    this.#classes.forEach((choice, y) => (choice.textContent = `Class ${run.data.symbols[y]}`));
    const busy = this.outbox.pending.length > 0;
    enable(this.#buttons.undo, undo || busy);
    enable(this.#buttons.redo, redo || busy);
    enable(this.#buttons.clear, run.data.size > 0 || busy);
    this.#chooseClass(this.#label);
  }

  /**
   * The run's points with the edits that Python has not seen yet.
   * @param {Run} run
   */
  dotsOf(run) {
    /** @type {Dot[]} */
    const dots = [...run.dots];
    for (const event of this.outbox.pending) {
      if (event.type === "clear") dots.length = 0;
      if (event.type !== "splice") continue;
      const added = event.insert.map(([x, y, label]) => ({ at: [x, y], label, index: -1 }));
      dots.splice(event.row, event.remove, ...added);
    }
    return dots;
  }

  /** @type {(pixel: Vector, slack: number) => Drag | null} */
  grab(pixel, slack) {
    const board = this.#board;
    const [row] = board && this.#editable ? board.marks.under(pixel, slack) : [];
    if (!board || row === undefined) return null;
    const [gesture, { label }] = [++lastGesture, board.dots[row]];
    return {
      move: (to) => {
        this.#selected = row;
        this.#splice(row, 1, [[...this.#pointAt(to), label]], gesture);
      },
    };
  }

  /** @type {(pixel: Vector, slack: number, event: PointerEvent) => boolean} */
  click(pixel, slack, event) {
    const board = this.#board;
    if (!board || !this.#editable) return false;
    this.#selected = board.marks.under(pixel, slack)[0] ?? null;
    this.#showSelection();
    if (this.#selected !== null) return false; // it may be a pick as well
    const label = event.shiftKey ? 1 - this.#label : this.#label;
    this.#splice(board.dots.length, 0, [[...this.#pointAt(pixel), label]]);
    return true;
  }

  switchClass() {
    this.#chooseClass(1 - this.#label);
  }

  flip() {
    const row = this.#selected;
    const dot = row === null ? null : this.#board?.dots[row];
    if (row !== null && dot) this.#splice(row, 1, [[...dot.at, 1 - dot.label]]);
  }

  remove() {
    const row = this.#selected;
    this.#selected = null;
    if (row !== null) this.#splice(row, 1, []);
  }

  /** @param {"undo" | "redo" | "clear"} type */
  command(type) {
    this.#selected = null;
    this.outbox.send({ type });
    this.#showEdits();
  }

  /** @param {number} label */
  #chooseClass(label) {
    this.#label = label;
    this.#classes.forEach((choice, y) => (choice.ariaPressed = String(y === label)));
  }

  /** @param {Vector} pixel */
  #pointAt(pixel) {
    const camera = this.#board?.camera;
    if (!(camera instanceof FlatCamera)) return [0, 0];
    const step = this.#snap.input.checked ? camera.gridStep : camera.precision;
    return pointUnder(camera, pixel).map((value, i) => {
      const snapped = snap(value, step);
      const beyond = Number(snapped > camera.box.high[i]) - Number(snapped < camera.box.low[i]);
      return snap(snapped - beyond * step, step);
    });
  }

  /** @type {(row: number, remove: number, insert: Vector[], gesture?: number) => void} */
  #splice(row, remove, insert, gesture = ++lastGesture) {
    this.outbox.send(
      { type: "splice", row, remove, insert, gesture },
      (last) => last.type === "splice" && last.gesture === gesture,
    );
    this.#showEdits();
  }

  #showEdits() {
    enable(this.#buttons.undo, true);
    this.#board?.showDots(this.dotsOf(this.#board.run));
  }

  #showSelection() {
    const pixel = this.#selected === null ? null : this.#board?.marks.pixels[this.#selected];
    if (!pixel) this.#selected = null;
    this.#halo.hidden = !pixel;
    if (pixel) this.#halo.style.translate = `${pixel[0]}px ${pixel[1]}px`;
    for (const action of [this.#buttons.flip, this.#buttons.remove]) enable(action, Boolean(pixel));
  }
}
