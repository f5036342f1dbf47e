// The keyboard and the clicker. The stage takes a key unless someone is plainly using it elsewhere.

import { html, openDialog } from "../dom.js";
import { commitTyping } from "./number-field.js";

/** @typedef {{keys: string[], shown: string, does: string, action: () => void}} Binding */

/** @type {(shown: string, does: string, keys?: string[], action?: () => void) => Binding} */
export const bind = (shown, does, keys = [], action = () => {}) => ({ shown, does, keys, action });

const TEXT_FIELD =
  "textarea, [contenteditable], input:not([type=range], [type=checkbox], [type=radio], [type=file])";
const OWNS_EVERY_KEY = "dialog, [role=dialog], [role=listbox], [role=menu], canvas[tabindex]";
const USES_ARROWS = "input:not([type=checkbox]), select, .handle";
const USES_SPACE = "button, summary, input, select, [role=button]";

/**
 * Was the focus last moved by the pointer? Clicking a control is no sign that the visitor wants the
 * keys to go to it.
 */
let focusedByPointer = true;
addEventListener("pointerdown", () => (focusedByPointer = true), true);
addEventListener(
  "keydown",
  ({ key }) => {
    if (key === "Tab") focusedByPointer = false;
  },
  true,
);

/** @param {KeyboardEvent} event */
function usedElsewhere({ target, key, ctrlKey, metaKey }) {
  if (!(target instanceof HTMLElement)) return false;
  const isCommand = ctrlKey || metaKey;
  if (target.closest(OWNS_EVERY_KEY)) return true;
  if (target.matches(TEXT_FIELD)) {
    // A field has no use for PageUp and PageDown, so a clicker still steps. It keeps Ctrl+Z only
    // while it holds typed text to undo.
    return isCommand ? target.hasAttribute("data-edited") : !key.startsWith("Page");
  }
  // A letter is easily typed or dictated by accident, so it needs the focus on the stage.
  if (!isCommand && /^\S$/.test(key) && !target.closest(".stage")) return true;
  if (target.matches(".log-slider[type=range]") && key.startsWith("Arrow")) return true;
  if (focusedByPointer || isCommand) return false;
  if (target.matches("select")) return !key.startsWith("Page");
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
    if (usedElsewhere(event)) return;
    // Commit what was typed first, because a refused value turns the bindings off.
    commitTyping();
    const binding = bindings().find(({ keys }) => keys.includes(nameOf(event)));
    if (!binding) return;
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
  const dialog = openDialog(parent, "Keys", html("dl", {}, ...rows));
  dialog.onkeydown = ({ key }) => key === "?" && dialog.close();
}
