// The proof's chart: the wall's distance and the circle's radius against t, up to where they meet.

import { html, svg, write } from "../dom.js";
import { boundsAt } from "./proof-bounds.js";
/** @import {ProofData} from "../types.js" */

export class BoundsChart {
  #cursor = html("i", { class: "cursor" });

  /** @param {ProofData} data */
  constructor(data) {
    this.end = 1.15 * Math.max(data.limit, 1);
    const times = Array.from({ length: 61 }, (_, i) => this.end * (i / 60) ** 2);
    const last = boundsAt(data, this.end);
    const [low, high] = [Math.min(data.firstWall, 0), Math.max(last.wall, last.circle)];
    /** @type {(name: "wall" | "circle", t: number) => number[]} */
    const percent = (name, t) => [
      (100 * t) / this.end,
      (100 * (high - boundsAt(data, t)[name])) / (high - low),
    ];
    const [wall, circle] = /** @type {const} */ (["wall", "circle"]).map((name) =>
      times.map((t) => percent(name, t)),
    );
    const [x, y] = percent("wall", data.limit);
    const room = [...circle.filter(([along]) => along < x), [x, y], wall[0]];
    const caption = html("figcaption");
    write(caption, data.caption);
    this.element = html(
      "figure",
      { class: "chart bounds-chart", "data-role": "race" },
      caption,
      html(
        "div",
        { class: "plot", "aria-hidden": "true" },
        svg(
          "svg",
          { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
          svg("polygon", { class: "cap", points: room.join(" ") }),
          svg("polyline", { class: "step", points: circle.join(" ") }),
          svg("polyline", { class: "guide", points: wall.join(" ") }),
        ),
        html("b", { class: "meeting", style: `left:${x}%;top:${y}%` }),
        this.#cursor,
      ),
    );
  }

  /** @type {(isShown: boolean, t: number) => void} */
  show(isShown, t) {
    if (this.element.hidden === isShown) this.element.hidden = !isShown;
    this.#cursor.style.left = `${(100 * t) / this.end}%`;
  }
}
