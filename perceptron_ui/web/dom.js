// Small helpers for building elements.

/** @typedef {Record<string, string | number>} Attributes */

/**
 * @template {Element} T
 * @param {T} element
 * @param {Attributes} attributes
 */
export function set(element, attributes) {
  for (const name in attributes) element.setAttribute(name, String(attributes[name]));
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {(Node | string)[]} children
 */
export function html(tag, attributes = {}, ...children) {
  const element = set(document.createElement(tag), attributes);
  element.append(...children);
  return element;
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {(Node | string)[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  const element = set(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes);
  element.append(...children);
  return element;
}

/**
 * @param {string} label
 * @param {() => void} action
 * @param {Attributes} [attributes]
 */
export function button(label, action, attributes = {}) {
  const element = html("button", { type: "button", ...attributes }, label);
  element.onclick = action;
  return element;
}

/**
 * @param {string} label
 * @param {(on: boolean) => void} action
 */
export function checkbox(label, action) {
  const input = html("input", { type: "checkbox" });
  input.onchange = () => action(input.checked);
  return { input, label: html("label", {}, input, label) };
}

/**
 * Unlike `disabled`, this leaves the keyboard's focus where it is.
 * @param {HTMLElement} element
 * @param {boolean} on
 */
export function enable(element, on) {
  element.ariaDisabled = String(!on);
}

/**
 * @param {SVGElement} element
 * @param {boolean} on
 */
export function reveal(element, on) {
  element.style.display = on ? "" : "none";
  return on;
}

/** @type {WeakMap<Element, string>} */
const written = new WeakMap();

/**
 * Set trusted markup, unless it is there already: rewriting costs a layout, and is read aloud.
 * @param {Element} element
 * @param {string} markup
 */
export function write(element, markup) {
  if (written.get(element) !== markup) element.innerHTML = markup;
  written.set(element, markup);
}

/** @type {(name: string, content: Blob) => void} */
export function saveAs(name, content) {
  const href = URL.createObjectURL(content);
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
