// The answer key on screen.

import { html, openDialog } from "../dom.js";
import { formatCount } from "../format.js";

const MOST_CELLS = 15_000;

/** @param {string} csv No cell of a key holds a comma or a user's own words. */
export function showAnswerKey(csv) {
  const [heading, ...lines] = csv.trim().split("\n");
  const shown = lines.slice(0, Math.ceil(MOST_CELLS / heading.split(",").length));
  /** @type {(tag: "th" | "td", line: string) => HTMLElement} */
  const row = (tag, line) => html("tr", {}, ...line.split(",").map((cell) => html(tag, {}, cell)));
  const table = html("table", {}, row("th", heading), ...shown.map((line) => row("td", line)));
  const [some, all] = [shown.length, lines.length].map(formatCount);
  const rest = `These are the first ${some} of ${all} rows. “Answer key (CSV)” has them all.`;
  const scroller = html("div", { class: "answer-key", tabindex: 0 }, table);
  const stage = document.querySelector(".stage") ?? document.body;
  openDialog(stage, "Answer key", scroller, html("p", {}, some === all ? "" : rest));
}
