// A field for one number. Text that is refused stays in the field, with the reason beside it.

import { html, isolated, set, uniqueId } from "../dom.js";
import { ANY_NUMBER, readNumber, stepped } from "./numbers.js";
import { newGesture } from "./pointer.js";
/** @import {Limits} from "../types.js" */

/**
 * Showing the reason shifts the layout. So after the field loses the focus it waits this long, to
 * let the click land on its target.
 */
const CLICK_MS = 250;

/** The fields that hold a refused value. While there is one, the tab pauses the run. */
export const refusals = {
  /** @type {Set<NumberField>} */
  fields: new Set(),
  onChange: () => {},
  /** @returns {NumberField | undefined} */
  get first() {
    return this.fields.values().next().value;
  },
};

/** Make the focused field commit what was typed, as it would on losing the focus. */
export const commitTyping = () =>
  document.querySelector("[data-edited]:focus")?.dispatchEvent(new Event("blur"));

export class NumberField {
  input = html("input", { type: "text", role: "spinbutton", autocomplete: "off", size: 1 });
  cause = html("p", { class: "cause", id: uniqueId(), hidden: "" });
  /** @type {number | null} The last value that was shown or accepted. */
  value = null;
  #label = "";
  /** Why its text is refused, as the end of a sentence. */
  #reason = "";
  #limits = ANY_NUMBER;
  #gesture = newGesture();
  /** While this is true, typed text stays in the field, to be committed later. */
  isDeferred = false;

  /**
   * @param {((value: number | null, gesture: number) => void) | null} report Null for a field
   *   that changes no run. Successive arrow presses share one gesture.
   * @param {{isCell?: boolean}} [options] A table's cell may be empty, and leaves Enter and the
   *   arrow keys to the table.
   */
  constructor(report, { isCell = false } = {}) {
    this.report = report;
    this.isCell = isCell;
    const { input } = this;
    input.className = "number-field";
    set(input, { "aria-describedby": this.cause.id, spellcheck: "false", autocapitalize: "off" });
    input.oninput = () => (this.isEdited = true);
    input.onblur = () => {
      this.#gesture = newGesture();
      this.commit(CLICK_MS);
    };
    input.onkeydown = (event) => this.#onKey(event);
  }

  /** Why the text is refused, as a whole sentence. Empty if it is not. */
  get problem() {
    return this.#reason && `“${isolated(this.#label)}” ${this.#reason}.`;
  }

  /** Is its text newer than `value`? keys.js reads the attribute. */
  get isEdited() {
    return this.input.hasAttribute("data-edited");
  }

  set isEdited(is) {
    this.input.toggleAttribute("data-edited", is);
  }

  /** Would its text be refused? */
  get isUnusable() {
    return typeof this.#typed === "string";
  }

  get #typed() {
    const text = this.input.value;
    return this.isCell && !text.trim() ? null : readNumber(text, this.#limits);
  }

  /** @type {(label: string, limits?: Limits) => this} */
  describe(label, limits = ANY_NUMBER) {
    const isRenamed = label !== this.#label;
    this.#label = label;
    this.#limits = limits;
    if (isRenamed && this.#reason) this.#announce();
    // A phone's keypad for decimals has no minus and no slash.
    set(this.input, { "aria-label": label, inputmode: limits.isWhole ? "numeric" : "text" });
    return this;
  }

  /**
   * A value from Python. It never replaces text that the visitor has typed.
   * @param {number | null} value
   */
  show(value) {
    this.value = value;
    if (!this.isEdited) this.#write();
  }

  /** Drop what was typed, and show the value that is in use. */
  restore() {
    this.isEdited = false;
    this.#write();
    this.#refuse("");
  }

  /** Accept the text, or say why not. Returns whether the field now holds a usable value. */
  commit(delay = 0) {
    if (!this.isEdited) return true;
    if (this.isDeferred) return false;
    const value = this.#typed;
    if (typeof value === "string") this.#refuse(value, delay);
    else this.#accept(value, newGesture(), delay);
    return !this.problem;
  }

  /** Like `commit`, for a field that starts empty and must not stay so. */
  require() {
    if (this.value === null) this.isEdited = true;
    return this.commit();
  }

  /** Call this when the field leaves the page, so that its refusal does not outlast it. */
  destroy() {
    this.commit();
    this.restore();
  }

  /** @type {(value: number | null, gesture: number, delay?: number) => void} */
  #accept(value, gesture, delay = 0) {
    this.value = value;
    this.isEdited = false;
    this.#write();
    this.report?.(value, gesture); // first, so that the run does not resume with the old value
    this.#refuse("", delay);
  }

  /** @param {string} reason Empty to end a refusal. */
  #refuse(reason, delay = 0) {
    if (reason === this.#reason) return;
    this.#reason = reason;
    this.#announce(delay);
  }

  #announce(delay = 0) {
    this.input.ariaInvalid = this.problem ? "true" : null;
    const explain = () => {
      Object.assign(this.cause, { textContent: this.problem, hidden: !this.problem });
      if (this.problem) this.cause.scrollIntoView({ block: "nearest" });
    };
    if (delay) setTimeout(explain, delay);
    else explain();
    if (!this.report) return;
    if (this.problem) refusals.fields.add(this);
    else refusals.fields.delete(this);
    refusals.onChange();
  }

  #write() {
    const { input, value } = this;
    const text = String(value ?? "").replace("+", "");
    input.ariaValueNow = text || null;
    if (input.value === text) return;
    // Someone who has selected it all is about to type over it.
    const isSelected = input.selectionStart === 0 && input.selectionEnd === input.value.length;
    input.value = text;
    if (isSelected && input === document.activeElement) input.select();
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const way = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (event.key === "Escape" && this.isEdited) {
      event.stopPropagation();
      this.restore();
    }
    if (this.isCell || event.isComposing) return;
    if (event.key === "Enter") this.commit();
    if (!way) return;
    event.preventDefault();
    const value = readNumber(this.input.value.trim() || "0", this.#limits);
    if (typeof value === "string") this.commit();
    else this.#accept(stepped(value, way, this.#limits), this.#gesture);
  }
}
