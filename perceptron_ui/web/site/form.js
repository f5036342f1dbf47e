// The model's controls as plain HTML. It knows no setting: Python sends each name, label and limit.

import { button, html } from "../dom.js";
import { newGesture } from "../input/pointer.js";
/** @import {ItemData} from "../types.js" */

/** @typedef {{name: string, value: ItemData["value"], gesture: number}} Change */

export class Form {
  /** All that is drawn, but for the values. */
  #shape = "";
  /** @type {Map<string, (value: ItemData["value"]) => void>} */
  #setters = new Map();

  /**
   * @param {HTMLElement} element
   * @param {(change: Change) => void} report
   */
  constructor(element, report) {
    this.element = element;
    this.report = report;
  }

  /** @type {(items: ItemData[], page: string) => void} */
  show(items, page) {
    const shape = page + JSON.stringify(items, (key, value) => (key === "value" ? 0 : value));
    if (shape !== this.#shape) this.#rebuild(items);
    this.#shape = shape;
    /** @param {ItemData} item */
    const fill = ({ name, label, value, items: inner }) => {
      this.#setters.get(name || label)?.(value);
      inner.forEach(fill);
    };
    items.forEach(fill);
  }

  /** @param {ItemData[]} items What was open stays so, and what had the focus keeps it. */
  #rebuild(items) {
    const { element } = this;
    const open = [...element.querySelectorAll("details[open]")].map(({ id }) => id);
    const focused = element.contains(document.activeElement) ? document.activeElement?.id : "";
    this.#setters.clear();
    element.replaceChildren(...items.map((item) => this.#draw(item)));
    for (const fold of element.querySelectorAll("details")) fold.open ||= open.includes(fold.id);
    if (focused) document.getElementById(focused)?.focus();
  }

  /** @type {(item: ItemData) => HTMLElement} */
  #draw(item) {
    const { look, label, name, choices } = item;
    const inner = item.items.map((each) => this.#draw(each));
    switch (look) {
      case "note":
        return html("p", { class: look }, label);
      case "prose":
      case "code": {
        const text = html("div", { class: look });
        this.#setters.set(label, (value) => (text.textContent = String(value)));
        return html("section", {}, html("b", {}, label), text);
      }
      case "fold":
      case "drawer":
      case "tab": {
        const summary = html("summary", { id: `title of ${label}` }, label);
        return html("details", { id: label }, summary, html("div", { class: "stack" }, ...inner));
      }
      case "hand-outs": {
        const buttons = choices.map(([what, text]) =>
          html("button", { "data-hand-out": what }, text),
        );
        return html("div", { class: look }, ...buttons);
      }
      case "button":
        return button(label, () => this.#send(name, true));
      case "radio":
      case "multiselect":
        return this.#options(item);
      default:
        return name ? this.#field(item) : html("div", { class: look }, ...inner);
    }
  }

  /** @param {ItemData} item */
  #options({ look, label, name, choices }) {
    const type = look === "radio" ? look : "checkbox";
    const inputs = choices.map(([value]) => html("input", { type, name, value, id: name + value }));
    /** @type {string[]} In the order of choosing, which for features is that of the axes. */
    let chosen = [];
    for (const input of inputs) {
      input.onchange = () => {
        chosen = [
          ...chosen.filter((v) => v !== input.value),
          ...(input.checked ? [input.value] : []),
        ];
        this.#send(name, type === "radio" ? input.value : chosen);
      };
    }
    this.#setters.set(name, (value) => {
      chosen = [value].flat().map(String);
      for (const input of inputs) input.checked = chosen.includes(input.value);
    });
    const labels = inputs.map((input, i) =>
      html("label", { class: "toggle" }, input, choices[i][1]),
    );
    return html("fieldset", {}, html("legend", {}, label), ...labels);
  }

  /** @param {ItemData} item */
  #field({ look, label, name, choices, limits: [min, max, step] }) {
    if (look === "select") {
      const options = choices.map(([value, title]) => new Option(title, value));
      for (const option of options) option.disabled = !option.value;
      const select = html("select", { id: name, "aria-label": label }, ...options);
      select.onchange = () => this.#send(name, select.value);
      this.#setters.set(name, (value) => (select.value = String(value)));
      return html("label", {}, label, select);
    }
    if (look === "toggle") {
      const box = html("input", { type: "checkbox", id: name });
      box.onchange = () => this.#send(name, box.checked);
      this.#setters.set(name, (value) => (box.checked = Boolean(value)));
      return html("label", { class: look }, box, label);
    }
    const kind = look === "slider" ? { type: "range", step } : { type: "number", step: "any" };
    const input = html("input", { ...kind, min, max, id: name, "aria-label": label });
    const readout = html("output");
    let [shown, isTyping, gesture] = ["", false, newGesture()];
    input.oninput = () => {
      isTyping = look !== "slider";
      if (!isTyping) this.#send(name, input.valueAsNumber, gesture);
    };
    input.onchange = input.onblur = () => {
      if (isTyping && input.value) this.#send(name, input.valueAsNumber);
      else if (isTyping) input.value = shown;
      [isTyping, gesture] = [false, newGesture()];
    };
    this.#setters.set(name, (value) => {
      shown = String(value);
      if (!isTyping && input.value !== shown) input.value = shown;
      if (look === "slider") readout.value = shown;
    });
    return html("label", {}, html("span", {}, `${label} `, readout), input);
  }

  /** @type {(name: string, value: ItemData["value"], gesture?: number) => void} */
  #send(name, value, gesture = newGesture()) {
    this.report({ name, value, gesture });
  }
}
