// The keyboard and the clicker. The stage takes a key unless someone is plainly using it elsewhere.

import { button, html } from "../dom.js";

/** @typedef {{keys: string[], shown: string, does: string, action: () => void}} Binding */

const TEXT_FIELD =
  "textarea, [contenteditable], input:not([type=range], [type=checkbox], [type=radio], [type=file])";
const ownersOfEveryKey = ["dialog, [role=dialog], [role=listbox], [role=menu]"];
const USES_ARROWS =
  "input:not([type=checkbox]), select, [role=slider], [role=radio], [role=tab], .handle";
const USES_SPACE = "button, summary, input, select, [role=button], [role=switch]";

/** Did the focus get where it is by pointer? That is no sign of wanting to use keys there. */
let pointed = true;
/** @type {EventTarget | null} */
let lastPointed = null;

/** @param {PointerEvent} event */
function notePointer(event) {
  [pointed, lastPointed] = [true, event.target];
}
addEventListener("pointerdown", notePointer, true);
addEventListener("keydown", ({ key }) => key === "Tab" && (pointed = false), true);

/** @param {string} selector Parts of the host's page that use every key themselves. */
export const leaveKeysTo = (selector) => ownersOfEveryKey.push(selector);

/** @param {KeyboardEvent} event */
function usedElsewhere({ target, key }) {
  if (!(target instanceof HTMLElement)) return false;
  const chooser = target.matches("[role=combobox]");
  if (target.closest(ownersOfEveryKey.join()) || (chooser && target.ariaExpanded === "true"))
    return true;
  if (target.matches(TEXT_FIELD) && !chooser) {
    const stepper = pointed && lastPointed instanceof Element && lastPointed.closest("button");
    // A clicker's keys mean nothing in a one-line field.
    return key.startsWith("Page") ? target.matches("textarea") : !stepper || key.length === 1;
  }
  if (target.matches(".dial[type=range]") && key.startsWith("Arrow")) return true;
  if (pointed) return false;
  if (chooser || target.matches("select")) return !key.startsWith("Page");
  if (key === " ") return target.matches(USES_SPACE);
  return key.length > 1 && target.matches(USES_ARROWS) && !target.matches(".timeline input");
}

/** @param {KeyboardEvent} event */
function nameOf({ key, ctrlKey, metaKey, shiftKey, altKey }) {
  const command = ctrlKey || metaKey;
  const shift = shiftKey && (command || key.length > 1);
  return `${altKey ? "alt+" : ""}${command ? "ctrl+" : ""}${shift ? "shift+" : ""}${key.toLowerCase()}`;
}

/**
 * @param {() => Binding[]} bindings
 * @param {AbortSignal} signal
 */
export function listenForKeys(bindings, signal) {
  /** @param {KeyboardEvent} event */
  const onKey = (event) => {
    const binding = bindings().find(({ keys }) => keys.includes(nameOf(event)));
    if (!binding || usedElsewhere(event)) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.type === "keydown") binding.action();
  };
  // Capturing on the window gets each key before Streamlit's sliders and shortcuts do.
  addEventListener("keydown", onKey, { capture: true, signal });
  addEventListener("keyup", onKey, { capture: true, signal });
}

/** @type {(parent: HTMLElement, bindings: Binding[]) => void} */
export function listKeys(parent, bindings) {
  const rows = bindings.flatMap(({ shown, does }) => [html("dt", {}, shown), html("dd", {}, does)]);
  const close = button("Close", () => dialog.close());
  const dialog = html("dialog", { "aria-label": "Keys" }, html("dl", {}, ...rows), close);
  dialog.onclose = () => dialog.remove();
  dialog.onkeydown = ({ key }) => key === "?" && dialog.close();
  parent.appendChild(dialog).showModal();
}
