// The widget for each kind of item in a form.

import { button, html, set, withNames } from "../dom.js";
import { NumberField } from "../input/number-field.js";
import { newGesture } from "../input/pointer.js";
/** @import {Host} from "../stage-types.js" */
/** @import {ItemData} from "../types.js" */

/**
 * @typedef {object} Widget
 * @property {HTMLElement} element
 * @property {HTMLElement} [holder] The element that holds the nested items.
 * @property {(item: ItemData) => void} [show]
 * @property {() => void} [destroy]
 */

/** @typedef {(value: ItemData["value"], gesture?: number) => void} Report */

/** @type {(item: ItemData, host?: Host) => Widget} */
export function widgetFor({ look, name, label }, host) {
  /** @type {Report} */
  const report = (value, gesture = newGesture()) =>
    host?.send({ type: "Operated", name, value, gesture });
  switch (look) {
    case "number":
      return number(report);
    case "slider":
      return slider(report);
    case "select":
      return select(report);
    case "radio":
      return options("radio", (chosen) => report(chosen.at(-1) ?? ""));
    case "multiselect":
      return options("checkbox", report);
    case "toggle":
      return toggle(report);
    case "button":
      return pressable(report);
    case "file":
      return fileChooser(label, host);
    case "hand-outs":
      return handOuts();
    case "note":
    case "prose":
    case "code":
      return passage(look, label);
    case "fold":
    case "tab":
      return fold(look, label);
    default: {
      const element = html("div", { class: look });
      return { element, holder: element };
    }
  }
}

/**
 * Wrap `draw`, so that it runs only when its argument has changed.
 * @type {<T>(draw: (what: T) => void) => (what: T) => void}
 */
function whenChanged(draw) {
  let drawn = "";
  return (what) => {
    if (drawn !== JSON.stringify(what)) draw(what);
    drawn = JSON.stringify(what);
  };
}

/** A label's text, for a widget that changes its name as other settings change. */
function caption(element = html("span")) {
  const write = whenChanged((/** @type {string} */ text) =>
    element.replaceChildren(...withNames(text)),
  );
  return { element, write };
}

/** @type {(report: Report) => Widget} */
function number(report) {
  const field = new NumberField(report);
  const title = caption();
  const label = html("label", {}, title.element, field.input);
  return {
    element: html("div", { class: "number" }, label, field.cause),
    show({ label, limits, value }) {
      title.write(label);
      field.describe(label, limits ?? undefined).show(Number(value));
    },
    destroy: () => field.destroy(),
  };
}

/** @type {(report: Report) => Widget} */
function slider(report) {
  const input = html("input", { type: "range" });
  const title = caption();
  let gesture = newGesture();
  let name = "";
  input.oninput = () => {
    title.write(`${name}: ${input.value}`);
    report(input.valueAsNumber, gesture);
  };
  input.onchange = () => (gesture = newGesture());
  return {
    element: html("label", {}, title.element, input),
    show({ label, limits, value }) {
      if (limits) set(input, { min: limits.low, max: limits.high, step: limits.step });
      input.ariaLabel = name = label;
      input.value = String(value);
      title.write(`${label}: ${value}`);
    },
  };
}

/** @type {(report: Report) => Widget} */
function select(report) {
  const menu = html("select");
  const title = caption();
  menu.onchange = () => report(menu.value);
  const list = whenChanged((/** @type {string[][]} */ choices) => {
    menu.replaceChildren(...choices.map(([value, text]) => new Option(text, value)));
    for (const option of menu.options) option.disabled = !option.value;
  });
  return {
    element: html("label", {}, title.element, menu),
    show({ label, choices, value }) {
      menu.ariaLabel = label;
      title.write(label);
      list(choices);
      if (menu.value !== value) menu.value = String(value);
    },
  };
}

/** @type {(type: "radio" | "checkbox", report: (chosen: string[]) => void) => Widget} */
function options(type, report) {
  const title = caption(html("legend"));
  const list = html("div", { class: "options" });
  const name = `options ${newGesture()}`;
  /**
   * In the order in which they were chosen. For features, that is the order of the axes.
   * @type {string[]}
   */
  let chosen = [];
  list.onchange = ({ target }) => {
    const { value, checked } = /** @type {HTMLInputElement} */ (target);
    chosen = chosen.filter((other) => other !== value);
    if (checked) chosen.push(value);
    report(chosen);
  };
  const draw = whenChanged((/** @type {string[][]} */ choices) => {
    const labels = choices.map(([value, text]) =>
      html(
        "label",
        { class: "toggle" },
        html("input", { type, name, value }),
        html("bdi", {}, text),
      ),
    );
    list.replaceChildren(...labels);
  });
  return {
    element: html("fieldset", {}, title.element, list),
    show({ label, choices, value }) {
      title.write(label);
      draw(choices);
      chosen = [value].flat().map(String);
      for (const input of list.querySelectorAll("input")) {
        input.checked = chosen.includes(input.value);
      }
    },
  };
}

/** @type {(report: Report) => Widget} */
function toggle(report) {
  const box = html("input", { type: "checkbox" });
  const title = caption();
  box.onchange = () => report(box.checked);
  return {
    element: html("label", { class: "toggle" }, box, title.element),
    show({ label, value }) {
      title.write(label);
      box.checked = Boolean(value);
    },
  };
}

/** @type {(report: Report) => Widget} */
function pressable(report) {
  const { element, write } = caption(button("", () => report(true)));
  return { element, show: ({ label }) => write(label) };
}

/** @type {(label: string, host?: Host) => Widget} */
function fileChooser(label, host) {
  const input = html("input", { type: "file", hidden: "" });
  input.onchange = async () => {
    const [file] = input.files ?? [];
    if (file) await host?.sendFile(file, file.name);
    input.value = ""; // so that the same file can be chosen again
  };
  const chooser = button(label, () => input.click());
  return { element: html("div", { class: "stack" }, chooser, input) };
}

/** @returns {Widget} handouts.js handles the clicks on these buttons. */
function handOuts() {
  const element = html("div", { class: "stack" });
  const draw = whenChanged((/** @type {string[][]} */ choices) => {
    const buttons = choices.map(([what, text]) => html("button", { "data-hand-out": what }, text));
    element.replaceChildren(...buttons);
  });
  return { element, show: ({ choices }) => draw(choices) };
}

/** @type {(look: string, title: string) => Widget} */
function passage(look, title) {
  const text = html("div", { class: look });
  const draw = whenChanged((/** @type {string} */ words) =>
    text.replaceChildren(...(look === "note" ? withNames(words) : [words])),
  );
  const element = title ? html("section", {}, html("b", {}, title), text) : text;
  return { element, show: ({ value }) => draw(String(value)) };
}

/** @type {(look: string, label: string) => Widget} Of several tabs, only one is open at a time. */
function fold(look, label) {
  const holder = html("div", { class: "stack" });
  const group = look === "tab" ? { name: "tabs" } : undefined;
  return { element: html("details", group, html("summary", {}, label), holder), holder };
}
