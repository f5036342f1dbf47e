// The table of points. Only the rows in view have elements, so that 5,000 cost no more than ten.

import { arrange, button, html, withNames } from "../dom.js";
import { pointOf } from "./edits.js";
import { newGesture } from "./pointer.js";
import { TableRow } from "./table-row.js";
/** @import {EditorData, Row, StageEvent} from "../types.js" */

const ROW_EM = 1.65;
const SPARE_ROWS = 3;
const MOST_ADDED_FEATURES = 9;

export class PointsTable {
  #head = html("div", { role: "row", class: "head" });
  #body = html("div", { role: "rowgroup" });
  #grid = html("div", { role: "table", "aria-label": "Points" }, this.#head, this.#body);
  #scroller = html("div", { class: "scroller" }, this.#grid);
  #causes = html("div");
  #unfinished = html("p", { class: "hint", role: "status" });
  #widen = button("Add a feature", () => this.#addFeature());
  element = html(
    "div",
    { class: "table", "data-role": "table", hidden: "" },
    ...[this.#scroller, this.#causes, this.#unfinished, this.#widen],
  );
  /** @type {Map<number, TableRow>} By their place in the table. */
  #views = new Map();
  /** @type {Row[]} */
  #rows = [];
  /** @type {(number | null)[]} Each row's place among the points. */
  #numbers = [];
  /** @type {EditorData | null} */
  #data = null;
  /** @type {string[]} Those of Python's points, or more in a table that it has no rows of yet. */
  #features = [];
  #added = 0;
  /** All that is typed during one visit to a row is undone together. */
  #visit = { at: -1, gesture: 0 };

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
    this.#scroller.onclick = ({ target }) => target === this.#scroller && this.focusNewRow();
  }

  /** @type {(rows: Row[], data: EditorData) => void} */
  show(rows, data) {
    [this.#rows, this.#data] = [rows, data];
    let count = 0;
    this.#numbers = rows.map((row) =>
      typeof row.at(-1) === "number" || pointOf(row, data) ? count++ : null,
    );
    if (rows.length) this.#added = 0;
    const width = (rows[0]?.length ?? data.features.length + this.#added + 1) - 1;
    const features = Array.from({ length: width }, (_, i) => data.features[i] ?? nameOf(i));
    if (String(features) !== String(this.#features)) this.#lay(features);
    this.#widen.hidden = rows.length > 0 || width >= MOST_ADDED_FEATURES;
    this.#draw();
  }

  focusNewRow() {
    this.#focus(this.#count - 1, 0);
  }

  destroy() {
    for (const view of this.#views.values()) view.commit();
    this.restore();
  }

  /** Drop what is being typed, for rows that take the place of these. */
  restore() {
    for (const view of this.#views.values()) view.restore();
  }

  /** With the empty row at the end. */
  get #count() {
    return this.#rows.length + Number(this.#data?.typeable);
  }

  /** @param {string[]} features */
  #lay(features) {
    const isWider = features.length !== this.#features.length;
    this.#features = features;
    const names = ["row", ...features, "class"].map((name) =>
      html("span", { role: "columnheader", title: name }, html("bdi", {}, name)),
    );
    this.#head.replaceChildren(...names);
    this.#grid.style.setProperty("--cells", String(features.length + 1));
    if (!isWider) return;
    this.restore();
    this.#views.clear();
  }

  #addFeature() {
    this.#added += 1;
    if (this.#data) this.show(this.#rows, this.#data);
    this.focusNewRow();
  }

  /** @param {number} [wanted] A row to have an element for, wherever it is. */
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
    this.#views = new Map(sorted.map((at) => [at, this.#views.get(at) ?? this.#newRow(at)]));
    const views = [...this.#views.values()];
    for (const [at, view] of this.#views) {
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
    // A row that is being filled in needs no reminder.
    const waiting = data.unfinished.find(
      ({ at, values, label }) => at !== focus?.at || (label && !values.includes(null)),
    );
    const words = waiting ? `The row marked – is not a point yet: ${waiting.problem}.` : "";
    if (this.#unfinished.textContent !== words.replaceAll("`", "")) {
      this.#unfinished.replaceChildren(...withNames(words));
    }
    if (focus && !this.#views.has(focus.at)) this.#focus(count - 1, focus.column);
  }

  /** @param {number} at */
  #newRow(at) {
    const view = new TableRow(this.#features.length, (was, now) => {
      if (at !== this.#visit.at || !was || !now) this.#visit = { at, gesture: newGesture() };
      this.send({ type: "Edited", row: at, was, now, gesture: this.#visit.gesture });
      if (!now) this.#visit.at = -1;
    });
    view.element.style.top = `${at * ROW_EM}em`;
    view.element.ariaRowIndex = String(at + 2);
    view.element.addEventListener("focusout", ({ relatedTarget }) => {
      if (view.element.contains(/** @type {Node?} */ (relatedTarget))) return;
      this.#visit.at = -1;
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

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const cell = this.#cellOf(event.target);
    if (!cell || event.isComposing) return;
    const { at, column, view } = cell;
    const { key, shiftKey, ctrlKey, metaKey } = event;
    const [width, way] = [view.inputs.length, shiftKey ? -1 : 1];
    const down = { ArrowUp: -1, ArrowDown: 1 }[key];
    if (key === "Escape") {
      view.restore();
      return this.leave();
    }
    if (key === "Delete" && (ctrlKey || metaKey)) view.remover.click();
    else if (down) {
      view.commit();
      this.#focus(ctrlKey || metaKey ? (down > 0 ? this.#count - 1 : 0) : at + down, column);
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
