// One row of the table of points: a field for each feature, and one for the class.

import { html } from "../dom.js";
import { NumberField } from "./number-field.js";
/** @import {EditorData, Row} from "../types.js" */

export class TableRow {
  #number = html("span", { role: "rowheader" });
  #class = html("input", { type: "text", autocomplete: "off", autocapitalize: "off", size: 1 });
  /**
   * The row as Python has it, or will once it has the edits. Null for the empty row at the end.
   * @type {Row | null}
   */
  row = null;
  #isDeferred = false;

  /**
   * @param {number} width How many features there are.
   * @param {(was: Row | null, now: Row | null) => void} report
   */
  constructor(width, report) {
    this.report = report;
    const cell = () => new NumberField(() => this.#report(), { isCell: true });
    this.fields = Array.from({ length: width }, cell);
    this.inputs = [...this.fields.map(({ input }) => input), this.#class];
    this.#class.oninput = () => (this.#isClassEdited = true);
    this.#class.onblur = () => this.#commitClass();
    this.remover = html("button", { type: "button", tabindex: -1 }, "×");
    // The second click of a double click would delete the row that has moved up.
    this.remover.onclick = ({ detail }) => detail < 2 && this.#remove();
    const cells = [...this.inputs, this.remover].map((e) => html("span", { role: "cell" }, e));
    this.element = html("div", { role: "row" }, this.#number, ...cells);
    for (const input of this.inputs) {
      input.enterKeyHint = "next";
      input.onfocus = () => input.select();
    }
  }

  get #isClassEdited() {
    return this.#class.hasAttribute("data-edited");
  }

  set #isClassEdited(is) {
    this.#class.toggleAttribute("data-edited", is);
  }

  /** Is someone typing in it, or has it a cell that was refused? */
  get isEdited() {
    return this.#isClassEdited || this.fields.some((field) => field.isEdited);
  }

  /**
   * @param {Row | null} row
   * @param {number | null} number Its index among the points. Null if it is not a point yet.
   * @param {Pick<EditorData, "features" | "classes" | "limits" | "typeable" | "unfinished">} data
   */
  show(row, number, { features, classes, limits, typeable, unfinished }) {
    this.row = row;
    const unnumbered = row ? "the unfinished row" : "the new row";
    const name = number === null ? unnumbered : `row ${number}`;
    this.#number.textContent = String(number ?? (row ? "–" : "+"));
    this.#number.ariaLabel = name;
    this.fields.forEach((field, i) => {
      const value = /** @type {number | null} */ (row?.[i] ?? null);
      field.describe(`${features[i]} of ${name}`, limits).show(value);
    });
    const label = row?.at(-1) ?? "";
    const text = typeof label === "string" ? label : classes[label];
    if (!this.#isClassEdited && this.#class.value !== text) this.#class.value = text;
    const isUnknown = unfinished.some((other) => other.isSlip && other.label === text);
    this.#class.ariaInvalid = isUnknown ? "true" : null;
    this.#class.ariaLabel = `class of ${name}`;
    this.#class.placeholder = row ? "" : `${classes[1]} or ${classes[0]}`;
    this.remover.ariaLabel = `Delete ${name}`;
    this.remover.hidden = !row || !typeable;
    for (const input of this.inputs) input.readOnly = !typeable;
  }

  /**
   * Enter the texts as if they were typed, starting at column `first`.
   * @type {(texts: string[], first: number) => void}
   */
  fill(texts, first) {
    texts.forEach((text, i) => {
      this.inputs[first + i].value = text;
      this.inputs[first + i].toggleAttribute("data-edited", true);
    });
    this.commit();
  }

  /**
   * While an Undo is on its way, the row may not be what it seems, so what is typed into it waits.
   * @param {boolean} awaitsUndo
   */
  defer(awaitsUndo) {
    const wasDeferred = this.#isDeferred;
    this.#isDeferred = awaitsUndo && this.row !== null;
    for (const field of this.fields) field.isDeferred = this.#isDeferred;
    if (!wasDeferred || this.#isDeferred) return;
    for (const input of this.inputs) {
      if (input !== document.activeElement) input.dispatchEvent(new Event("blur"));
    }
  }

  commit() {
    // Refusals come first, so that the rest of the row is held back and does not run without them.
    for (const field of this.fields) if (field.isUnusable) field.commit();
    for (const field of this.fields) field.commit();
    this.#commitClass();
  }

  /** Drop what is being typed. */
  restore() {
    for (const field of this.fields) field.restore();
    this.#isClassEdited = false;
  }

  #commitClass() {
    if (!this.#isClassEdited || this.#isDeferred) return;
    this.#isClassEdited = false;
    this.#report();
  }

  #remove() {
    const was = this.row;
    this.restore();
    this.report(was, null);
  }

  /** The class goes as text, since Python may rename the classes before this arrives. */
  #report() {
    const cells = [...this.fields.map(({ value }) => value), this.#class.value.trim()];
    const was = this.row;
    const now = cells.some((c) => c !== null && c !== "") ? cells : null;
    this.row = now;
    if (was || now) this.report(was, now);
  }
}
