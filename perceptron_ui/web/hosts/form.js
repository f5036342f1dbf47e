// The form of settings, as plain HTML. No setting is named here: Python sends each name, label and
// limit.
//
// A widget is reused for as long as Python keeps sending its item. So a reply never takes away the
// focus, a click that is under way, an open fold or text that is being typed.

import { arrange } from "../dom.js";
import { widgetFor } from "./widgets.js";
/** @import {Widget} from "./widgets.js" */
/** @import {Host} from "../stage-types.js" */
/** @import {ItemData} from "../types.js" */

export class Form {
  /** @type {Map<string, Widget>} */
  #widgets = new Map();

  /** @param {HTMLElement} element */
  constructor(element) {
    this.element = element;
    element.classList.add("form");
  }

  /** @type {(items: ItemData[], host?: Host) => void} A form that holds only text needs no host. */
  show(items, host) {
    /** @type {Map<string, Widget>} */
    const widgets = new Map();
    // A reply to an earlier change must not reset a widget that has been changed since.
    const changed = (host?.pending() ?? []).map((event) => event.type === "Operated" && event.name);
    /** @type {(holder: HTMLElement, items: ItemData[], path: string) => void} */
    const fill = (holder, inner, path) => {
      /** @type {Record<string, number>} */
      const seen = {};
      const elements = inner.map((item) => {
        const identity = item.name || item.items[0]?.name || item.label;
        const kind = `${path}/${item.look} ${/fold|tab/.test(item.look) ? item.label : identity}`;
        seen[kind] = (seen[kind] ?? 0) + 1;
        const key = `${kind} ${seen[kind]}`;
        const old = this.#widgets.get(key);
        const widget = old ?? widgetFor(item, host);
        widgets.set(key, widget);
        if (!old || !changed.includes(item.name)) widget.show?.(item);
        if (widget.holder) fill(widget.holder, item.items, key);
        return widget.element;
      });
      arrange(holder, elements);
    };
    const olds = this.#widgets;
    fill(this.element, items, "");
    this.#widgets = widgets;
    for (const [key, widget] of olds) if (!widgets.has(key)) widget.destroy?.();
    const tabs = [...this.element.querySelectorAll("details")].filter(({ name }) => name);
    if (tabs.length && ![...olds.values()].some(({ element }) => element === tabs[0])) {
      tabs[0].open = true;
    }
  }

  clear() {
    for (const widget of this.#widgets.values()) widget.destroy?.();
    this.#widgets.clear();
    this.element.replaceChildren();
  }
}
