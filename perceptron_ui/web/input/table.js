// The table of points. Only the rows in view have elements, so that 5,000 cost no more than ten.

import { arrange, button, html, withNames } from "../dom.js";
import { formatCount } from "../format.js";
import { indexOfRow, pointOf } from "./edits.js";
import { readNumber } from "./numbers.js";
import { newGesture } from "./pointer.js";
import { TableRow } from "./table-row.js";
/** @import {StageEvent} from "../stage-types.js" */
/** @import {EditorData, Row} from "../types.js" */

const ROW_EM = 1.65;
const SPARE_ROWS = 3;
const MOST_ADDED_FEATURES = 9;

export class PointsTable {
  #head = html("div", { role: "row", class: "head" });
  #body = html("div", { role: "rowgroup" });
  #grid = html("div", { role: "table", "aria-label": "Points" }, this.#head, this.#body);
  #scroller = html("div", { class: "scroller" }, this.#grid);
  #causes = html("div");
  #hint = html("p", { class: "hint", role: "status" });
  #widen = button("Add a feature", () => this.#addFeature());
  element = html(
    "div",
    { class: "table", "data-role": "table", hidden: "" },
    ...[this.#scroller, this.#causes, this.#hint, this.#widen],
  );
  /** @type {Map<number, TableRow>} By their place in the table. */
  #views = new Map();
  /** @type {Row[]} */
  #rows = [];
  /** @type {(number | null)[]} Each row's index among the points, or null if it is unfinished. */
  #numbers = [];
  /** @type {EditorData | null} */
  #data = null;
  /**
   * The features' names. While the table is empty, the visitor can add to those that Python sent.
   * @type {string[]}
   */
  #features = [];
  #added = 0;
  #awaitsUndo = false;
  /** @type {TableRow | null} The view whose row is being deleted. The next row takes its place. */
  #emptied = null;
  /**
   * The row being edited. Its edits share a gesture until the focus leaves it, so they are undone
   * together.
   * @type {{view: TableRow | null, gesture: number}}
   */
  #editing = { view: null, gesture: 0 };

  /**
   * @param {(event: StageEvent) => void} send
   * @param {() => void} leave Moves the focus out of the table.
   */
  constructor(send, leave) {
    this.send = send;
    this.leave = leave;
    this.element.style.setProperty("--row", `${ROW_EM}em`);
    this.#scroller.onscroll = () => this.#draw();
    new ResizeObserver(() => this.#draw()).observe(this.#scroller);
    this.#body.onkeydown = (event) => this.#onKey(event);
    this.#body.onpaste = (event) => this.#onPaste(event);
    this.#scroller.onclick = ({ target }) => target === this.#scroller && this.focusNewRow();
  }

  /** @type {(rows: Row[], data: EditorData, awaitsUndo?: boolean) => void} */
  show(rows, data, awaitsUndo = false) {
    this.#awaitsUndo = awaitsUndo;
    const isAsLong = rows.length === this.#rows.length;
    this.#rows = rows;
    this.#data = data;
    let count = 0;
    this.#numbers = rows.map((row) =>
      typeof row.at(-1) === "number" || pointOf(row, data) ? count++ : null,
    );
    if (rows.length) this.#added = 0;
    const width = (rows[0]?.length ?? data.features.length + this.#added + 1) - 1;
    const features = Array.from({ length: width }, (_, i) => data.features[i] ?? nameOf(i));
    if (String(features) !== String(this.#features)) this.#setColumns(features);
    this.#widen.hidden = rows.length > 0 || width >= MOST_ADDED_FEATURES;
    const hasMoved = this.#followRows(isAsLong);
    this.#draw();
    if (hasMoved && this.#cellOf(document.activeElement)) {
      document.activeElement?.scrollIntoView({ block: "nearest" });
    }
  }

  focusNewRow() {
    this.#focus(this.#count - 1, 0);
  }

  destroy() {
    for (const view of this.#views.values()) view.commit();
    this.restore();
  }

  /** Drop what is being typed, because other rows are about to replace these. */
  restore() {
    for (const view of this.#views.values()) view.restore();
  }

  /** The number of rows, counting the empty one at the end if there is room for another. */
  get #count() {
    return this.#rows.length + Number(this.#rows.length < (this.#data?.mostRows ?? 0));
  }

  /**
   * When rows come or go, the focus and whatever is being typed stay with their own row.
   * - A row that is still there takes its view to its new place.
   * - The empty row stays at the end, unless it is empty because its row was just deleted.
   * - If a row has gone while someone types in it, the typing goes to the empty row at the end.
   * - Otherwise the view stays where it is, and shows whichever row is there now.
   * @param {boolean} isAsLong Are there as many rows as before? Then no row has gone.
   * @returns {boolean} Did a row that has the focus, or is being edited, move?
   */
  #followRows(isAsLong) {
    const rows = this.#rows;
    const focused = this.#cellOf(document.activeElement)?.view;
    /** @type {Map<number, TableRow>} */
    const inUse = new Map();
    for (const [at, view] of this.#views) {
      if (view !== focused && !view.isEdited) continue;
      const found = view.row ? indexOfRow(rows, view.row, at) : -1;
      const isNewRow = view.row ? view.isEdited && !isAsLong : view !== this.#emptied;
      const fallback = isNewRow ? rows.length : Math.min(at, rows.length);
      const place = found >= 0 ? found : fallback;
      if (inUse.has(place)) view.restore();
      else inUse.set(place, view);
    }
    const hasMoved = [...inUse].some(([at, view]) => this.#views.get(at) !== view);
    if (hasMoved) this.#views = inUse;
    return hasMoved;
  }

  /** @param {string[]} features */
  #setColumns(features) {
    const hasNewWidth = features.length !== this.#features.length;
    this.#features = features;
    const names = ["row", ...features, "class"].map((name) =>
      html("span", { role: "columnheader", title: name }, html("bdi", {}, name)),
    );
    this.#head.replaceChildren(...names);
    this.#grid.style.setProperty("--cells", String(features.length + 1));
    if (!hasNewWidth) return;
    this.restore();
    this.#views.clear();
  }

  #addFeature() {
    this.#added += 1;
    if (this.#data) this.show(this.#rows, this.#data);
    this.focusNewRow();
  }

  /** @param {number} [wanted] A row that needs an element even if it is out of view. */
  #draw(wanted) {
    if (!this.#data || this.element.hidden) return;
    const data = { ...this.#data, features: this.#features };
    const count = this.#count;
    this.#grid.ariaRowCount = String(count + 1);
    this.#body.style.height = `${count * ROW_EM}em`;
    const { scrollTop, clientHeight } = this.#scroller;
    const height = this.#head.getBoundingClientRect().height || Infinity;
    const first = Math.max(Math.floor(scrollTop / height) - SPARE_ROWS, 0);
    const last = Math.min(Math.ceil((scrollTop + clientHeight) / height) + SPARE_ROWS, count);
    const places = new Set(Array.from({ length: last - first }, (_, i) => first + i));
    if (wanted !== undefined) places.add(wanted);
    const focus = this.#cellOf(document.activeElement);
    for (const [at, view] of this.#views) {
      if (view.isEdited || (at === focus?.at && at < count)) places.add(at);
    }
    const sorted = [...places].sort((a, b) => a - b);
    this.#views = new Map(sorted.map((at) => [at, this.#views.get(at) ?? this.#newRow()]));
    const views = [...this.#views.values()];
    for (const [at, view] of this.#views) {
      view.element.style.top = `${at * ROW_EM}em`;
      view.element.ariaRowIndex = String(at + 2);
      view.show(this.#rows[at] ?? null, this.#numbers[at] ?? null, data);
    }
    arrange(
      this.#body,
      views.map(({ element }) => element),
    );
    arrange(
      this.#causes,
      views.flatMap(({ fields }) => fields.map(({ cause }) => cause)),
    );
    // A row that is being filled in needs no reminder, and a mistyped class has a notice of its
    // own.
    const waiting = data.unfinished.find(({ at, isSlip }) => at !== focus?.at && !isSlip);
    const isFull = data.typeable && count === this.#rows.length;
    const full = isFull ? `The table is full: it takes ${formatCount(count)} rows.` : "";
    const words = waiting ? `The row marked – is not a point yet: ${waiting.problem}.` : full;
    if (this.#hint.textContent !== words.replaceAll("`", "")) {
      this.#hint.replaceChildren(...withNames(words));
    }
    if (focus && !this.#views.has(focus.at)) this.#focus(count - 1, focus.column);
    for (const view of views) view.defer(this.#awaitsUndo); // last, as it may send edits
  }

  #newRow() {
    /** @type {TableRow} */
    const view = new TableRow(this.#features.length, (was, now) => {
      const [at] = [...this.#views].find(([, other]) => other === view) ?? [0];
      if (view !== this.#editing.view || !was || !now)
        this.#editing = { view, gesture: newGesture() };
      this.#emptied = now ? null : view;
      this.send({ type: "Edited", row: at, was, now, gesture: this.#editing.gesture });
      this.#emptied = null;
      if (!now) this.#editing.view = null;
      if (document.activeElement === view.remover && view.remover.hidden) this.leave();
    });
    view.element.addEventListener("focusout", ({ relatedTarget }) => {
      if (view.element.contains(/** @type {Node?} */ (relatedTarget))) return;
      this.#editing.view = null;
      setTimeout(() => this.#draw());
    });
    return view;
  }

  /** @param {EventTarget | null} input */
  #cellOf(input) {
    for (const [at, view] of this.#views) {
      const column = view.inputs.indexOf(/** @type {HTMLInputElement} */ (input));
      if (column >= 0) return { at, column, view };
    }
    return null;
  }

  /** @type {(at: number, column: number) => void} */
  #focus(at, column) {
    if (at < 0 || at >= this.#count) return;
    this.#draw(at);
    const input = this.#views.get(at)?.inputs[column];
    input?.focus({ preventScroll: true });
    input?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  /**
   * @param {ClipboardEvent} event Pasted cells that fit into this row go there. Anything larger is
   *   left to files.js.
   */
  #onPaste(event) {
    const cell = this.#cellOf(event.target);
    const pasted = event.clipboardData?.getData("text/plain") ?? "";
    // A tab at either end stays, because it stands for an empty cell.
    const text = pasted.replace(/^[ \r\n([]+|[ \r\n)\]]+$/g, "");
    if (
      !cell ||
      /[\r\n]/.test(text) ||
      (!text.includes("\t") && typeof readNumber(text) === "number")
    )
      return;
    const separator = [/\t/, /;/, /,? +/, /,/].find((mark) => mark.test(text));
    const texts = separator ? text.split(separator) : [];
    const { view, column } = cell;
    if (texts.length < 2 || column + texts.length > view.inputs.length) return;
    event.preventDefault();
    event.stopPropagation();
    if (view.inputs[0].readOnly) return;
    view.fill(texts, column);
    const next = (this.#cellOf(event.target)?.at ?? 0) * view.inputs.length + column + texts.length;
    this.#focus(Math.floor(next / view.inputs.length), next % view.inputs.length);
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const cell = this.#cellOf(event.target);
    if (!cell || event.isComposing) return;
    const { at, column, view } = cell;
    const { key, shiftKey, ctrlKey, metaKey } = event;
    const width = view.inputs.length;
    const way = shiftKey ? -1 : 1;
    const down = { ArrowUp: -1, ArrowDown: 1 }[key];
    if (key === "Escape") {
      view.restore();
      return this.leave();
    }
    if (key === "Delete" && (ctrlKey || metaKey)) view.remover.click();
    else if (down) {
      view.commit();
      const farthest = down > 0 ? this.#count - 1 : 0;
      this.#focus(ctrlKey || metaKey ? farthest : at + down, column);
    } else if (key === "Tab" || key === "Enter") {
      const count = this.#count;
      view.commit();
      // A row whose last cell was emptied has gone, and the next one is in its place.
      const next = this.#count < count ? at * width : at * width + column + way;
      if (key === "Tab" && (next < 0 || next >= this.#count * width)) return;
      this.#focus(Math.floor(next / width), next % width);
    } else return;
    event.preventDefault();
  }
}

/** @param {number} at */
const nameOf = (at) => `x${"₁₂₃₄₅₆₇₈₉"[at]}`;
