// Small helpers for building elements.

/** @typedef {Record<string, string | number>} Attributes */

/** How long to put off work that the visitor cannot see, so that the browser paints first. */
export const AFTER_PAINT_MS = 20;

/**
 * @template {Element} T
 * @param {T} element
 * @param {Attributes} attributes
 */
export function set(element, attributes) {
  for (const name in attributes) {
    const value = String(attributes[name]);
    if (element.getAttribute(name) !== value) element.setAttribute(name, value); // spares a restyle
  }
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
 * Mark a control as enabled or disabled. Unlike `disabled`, this leaves the keyboard's focus where
 * it is.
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

/**
 * Make these the holder's children. A child that is already in place is not moved, so it keeps the
 * focus.
 * @type {(holder: Element, children: Element[]) => void}
 */
export function arrange(holder, children) {
  const wanted = new Set(children);
  for (const child of [...holder.children]) if (!wanted.has(child)) child.remove();
  children.forEach((child, i) => {
    if (holder.children[i] !== child) holder.insertBefore(child, holder.children[i] ?? null);
  });
}

/**
 * Turn each name between backticks into a <bdi>. Such names come from the user's data, and a
 * right-to-left one must not reorder the words around it.
 * @param {string} text
 */
export const withNames = (text) =>
  text.split("`").map((piece, i) => (i % 2 ? html("bdi", {}, piece) : piece));

/** @param {string} name In plain text, keeps right-to-left words from reordering their neighbours. */
export const isolated = (name) =>
  /[\u0590-\u08ff\u200f\u202a-\u202e\ufb1d-\ufefc]/.test(name) ? `\u2068${name}\u2069` : name;

let lastId = 0;
export const uniqueId = () => `perceptron-${++lastId}`;

/** @type {(parent: Element, name: string, ...children: Node[]) => HTMLDialogElement} */
export function openDialog(parent, name, ...children) {
  const close = button("Close", () => dialog.close());
  const dialog = html("dialog", { "aria-label": name }, ...children, close);
  dialog.onclose = () => dialog.remove();
  parent.appendChild(dialog).showModal();
  return dialog;
}

/** @type {WeakMap<Element, string>} */
const written = new WeakMap();

/**
 * Set trusted markup, changing only the nodes that differ. Rewriting the others would cost a
 * layout, and a screen reader would read them again.
 * @param {Element} element
 * @param {string} markup
 */
export function write(element, markup) {
  if (written.get(element) === markup) return;
  written.set(element, markup);
  const wanted = html("template");
  wanted.innerHTML = markup;
  patch(element, wanted.content);
}

/** @type {(node: Node, wanted: Node) => void} */
function patch(node, wanted) {
  const [olds, news] = [[...node.childNodes], [...wanted.childNodes]];
  for (const old of olds.slice(news.length)) old.remove();
  news.forEach((fresh, i) => {
    const old = olds[i];
    if (!old) node.appendChild(fresh);
    else if (old.isEqualNode(fresh)) return;
    else if (old instanceof Text && fresh instanceof Text) old.data = fresh.data;
    else if (old.cloneNode().isEqualNode(fresh.cloneNode())) patch(old, fresh);
    else old.replaceWith(fresh);
  });
}

/** @type {(name: string, content: Blob) => void} */
export function saveAs(name, content) {
  const href = URL.createObjectURL(content);
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  if (maySandboxDownloads(window)) explainMissingFile(name);
}

/**
 * Might an iframe's sandbox block downloads? We can only guess: a blocked download raises no error,
 * and a page cannot read the sandbox that another site has put it in.
 * @param {Window} view
 * @returns {boolean}
 */
function maySandboxDownloads(view) {
  if (view === view.parent) return false;
  if (!view.frameElement) return true;
  const flags = view.frameElement.getAttribute("sandbox") ?? "allow-downloads";
  return !flags.includes("allow-downloads") || maySandboxDownloads(view.parent);
}

/** @param {string} name */
function explainMissingFile(name) {
  const words =
    `If ${name} was not saved, the page around this one blocks downloads. ` +
    "Open this one in a tab of its own, or ask for allow-downloads in its frame’s sandbox.";
  const style =
    "max-width: min(36em, 85vw); margin-top: 0.5em; padding: 0.5em; font: 1rem sans-serif";
  const note = html("p", { popover: "auto", role: "alert", style }, words);
  note.onclick = () => note.hidePopover(); // the browser closes it on any other click, or Escape
  note.ontoggle = () => note.matches(":popover-open") || note.remove();
  document.body.appendChild(note).showPopover();
}
