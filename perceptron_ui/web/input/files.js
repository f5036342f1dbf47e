// Text that is pasted anywhere on the page, or a file dropped on it. Python reads both alike.

import { readNumber } from "./numbers.js";

/**
 * @param {(content: Blob, name: string) => void} send Pasted text has no name.
 * @param {AbortSignal} signal
 */
export function listenForFiles(send, signal) {
  /** @param {ClipboardEvent} event */
  const paste = (event) => {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    const [file] = event.clipboardData?.files ?? [];
    if (text.trim() ? isOneValue(text.trim(), event.target) : !file) return;
    event.preventDefault();
    if (text.trim()) send(new Blob([text]), "");
    else send(file, file.name);
  };
  /** @param {DragEvent} event */
  const drop = (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault(); // or the browser would leave the page, to show the file
    const [file] = event.dataTransfer.files;
    if (event.type === "drop" && file) send(file, file.name);
  };
  addEventListener("paste", paste, { signal });
  addEventListener("dragover", drop, { signal });
  addEventListener("drop", drop, { signal });
}

/**
 * Is the pasted text one value for the focused field, and not rows of points?
 * @type {(text: string, target: EventTarget | null) => boolean}
 */
function isOneValue(text, target) {
  if (!(target instanceof HTMLInputElement) || target.type !== "text") return false;
  if (/[\t\r\n]/.test(text)) return false;
  const numbers = text.split(/[,;| ]+/).filter((piece) => typeof readNumber(piece) === "number");
  const isRow = numbers.length > 1 && text.split(/[,;| ]+/).length > 2;
  return !isRow || typeof readNumber(text) === "number" || !target.closest("[role=table]");
}
