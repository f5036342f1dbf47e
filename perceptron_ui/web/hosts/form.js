// The model's controls as plain HTML. It knows no setting: Python sends each name, label and limit.
//
// Each element stays for as long as its item does. So a reply never takes away the focus, a click
// that is under way, an open fold or text that is being typed.

import { arrange } from "../dom.js";
import { partFor } from "./form-parts.js";
/** @import {Part} from "./form-parts.js" */
/** @import {Host, ItemData} from "../types.js" */

export class Form {
  /** @type {Map<string, Part>} */
  #parts = new Map();

  /** @param {HTMLElement} element */
  constructor(element) {
    this.element = element;
    element.classList.add("form");
  }

  /** @type {(items: ItemData[], host?: Host) => void} Passages alone need no host. */
  show(items, host) {
    /** @type {Map<string, Part>} */
    const parts = new Map();
    // A reply to an earlier change must not put back a control that has been changed since.
    const changed = (host?.pending() ?? []).map((event) => event.type === "Operated" && event.name);
    /** @type {(holder: HTMLElement, items: ItemData[], path: string) => void} */
    const fill = (holder, inner, path) => {
      /** @type {Record<string, number>} */
      const seen = {};
      const elements = inner.map((item) => {
        const identity = item.name || item.items[0]?.name || item.label;
        const kind = `${path}/${item.look} ${/fold|tab/.test(item.look) ? item.label : identity}`;
        const key = `${kind} ${(seen[kind] = (seen[kind] ?? 0) + 1)}`;
        const old = this.#parts.get(key);
        const part = old ?? partFor(item, host);
        parts.set(key, part);
        if (!old || !changed.includes(item.name)) part.show?.(item);
        if (part.holder) fill(part.holder, item.items, key);
        return part.element;
      });
      arrange(holder, elements);
    };
    const olds = this.#parts;
    fill(this.element, items, "");
    this.#parts = parts;
    for (const [key, part] of olds) if (!parts.has(key)) part.destroy?.();
    const tabs = [...this.element.querySelectorAll("details")].filter(({ name }) => name);
    if (tabs.length && ![...olds.values()].some(({ element }) => element === tabs[0])) {
      tabs[0].open = true;
    }
  }

  clear() {
    for (const part of this.#parts.values()) part.destroy?.();
    this.#parts.clear();
    this.element.replaceChildren();
  }
}
