// Show a point's tooltip, and pick a point to update on: by pointer, or with the keys N and Enter.

import { html, isolated } from "../dom.js";
import { fill } from "../format.js";
import { clamp } from "../plane/geometry.js";
/** @import {Board} from "../plane/board.js" */

export class Inspector {
  element = html("div", { class: "tooltip", role: "status", hidden: "" });
  /** @type {number | null} The index, among the board's dots, of the one that has the tooltip. */
  #shown = null;

  /**
   * @param {Board} board
   * @param {{allowed: () => boolean, pick: (index: number) => void, onPoint?: (index: number | null) => void}} picker
   */
  constructor(board, picker) {
    this.board = board;
    this.picker = picker;
    board.element.append(this.element);
    board.followers.push(() => this.#show(this.#shown));
    board.element.addEventListener("keydown", (event) => this.#onKey(event));
    board.element.addEventListener("blur", () => this.#show(null));
  }

  /** @param {number[] | null} pixel */
  hover(pixel) {
    this.#show(pixel && (this.board.marks.under(pixel)[0] ?? null));
  }

  /** @type {(pixel: number[], slack: number) => boolean} */
  click(pixel, slack) {
    const { marks } = this.board;
    const [nearest, ...others] = marks.under(pixel, slack + marks.radius);
    const twins = others.filter((i) => String(marks.pixels[i]) === String(marks.pixels[nearest]));
    return [nearest, ...twins].some((place) => this.#pick(place));
  }

  /** @param {number} place */
  #pickable(place) {
    const { run, frame, dots } = this.board;
    return place in dots && this.picker.allowed() && run.isWrong(frame.state, dots[place].index);
  }

  /** @param {number} place */
  #pick(place) {
    if (!this.#pickable(place)) return false;
    this.picker.pick(this.board.dots[place].index);
    return true;
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const { run, frame, dots } = this.board;
    if (event.key === "Enter" && this.#shown !== null) this.#pick(this.#shown);
    if (event.key.toLowerCase() !== "n") return;
    const wrong = [...dots.keys()].filter((place) => run.isWrong(frame.state, dots[place].index));
    this.#show(wrong.find((place) => place > (this.#shown ?? -1)) ?? wrong[0] ?? null);
  }

  /** @param {number | null} place */
  #show(place) {
    const { run, dots, marks, camera, ringed } = this.board;
    const known = place !== null && dots[place]?.index >= 0 && ringed >= 0;
    this.#shown = known ? place : null;
    this.element.hidden = !known;
    this.picker.onPoint?.(known ? dots[place].index : null);
    if (!known || !camera) return;
    const { index, label } = dots[place];
    const name = [
      `class ${run.data.points.classSymbols[label]}`,
      run.data.points.classes[label],
    ].filter(Boolean);
    const values = { x: run.point(index), z: run.z(ringed, index) };
    const verdict = run.isWrong(ringed, index) ? "wrong" : "right";
    const text = [
      `Row ${run.rows[index]}: ${name.map(isolated).join(", ")}`,
      fill("x {=} {x}", values),
      `${fill("z {=} {z}", values)}, ${run.isTied(ringed, index) ? "a tie, " : ""}${verdict}`,
      ...(this.#pickable(place) ? ["Click to update on it"] : []),
    ].join("\n");
    if (this.element.textContent !== text) this.element.textContent = text;
    const [x, y] = marks.pixels[place];
    const left = clamp(x / camera.size[0], 0, 1) * 100;
    const above = y > 7 * camera.em;
    this.element.style.translate = `calc(${x}px - ${left}%) calc(${y}px ${above ? "- 100% -" : "+"} 1.2em)`;
  }
}
