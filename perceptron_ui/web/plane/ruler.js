// Measure the width of text, without laying it out.

import { isolated } from "../dom.js";

const pen = /** @type {CanvasRenderingContext2D} */ (
  document.createElement("canvas").getContext("2d")
);

/** @type {(text: string, font: string) => number} In pixels. */
export function widthOf(text, font) {
  pen.font = font;
  return pen.measureText(text).width;
}

/** @type {(name: string, room: number, font: string) => string} A user's name, cut to fit. */
export function fitted(name, room, font) {
  if (name.length <= 4 || widthOf(name, font) <= room) return isolated(name);
  const letters = [...name];
  while (letters.length > 1 && widthOf(`${letters.join("")}…`, font) > room) letters.pop();
  return isolated(`${letters.join("")}…`);
}
