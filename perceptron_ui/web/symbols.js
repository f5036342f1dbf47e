// The notation's symbols, for the labels that the browser writes itself. As in Python's sentences,
// they stand in a label as the fields [w], [b] and [η].

/** @import {Symbols} from "./types.js" */

/** @type {Symbols} The symbols of the scene on show. The stage sets them. */
export const symbols = { w: "w", b: "b", eta: "η" };

/**
 * Replace the fields in a label of plain text. For markup, use `spellHtml`.
 * @type {(label: string, written?: (symbol: string) => string) => string}
 */
export const spell = (label, written = (symbol) => symbol) =>
  label.replace(/\[([wbη])\]/g, (_, /** @type {"w" | "b" | "η"} */ name) =>
    written(symbols[name === "η" ? "eta" : name]),
  );

/** @param {string} markup */
export const spellHtml = (markup) =>
  spell(markup, (symbol) => symbol.replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`));
