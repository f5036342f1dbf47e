// A saved lesson prints one scene a page: a still copy of each, made just before printing.

import { html } from "../dom.js";
/** @import {Stage} from "../stage.js" */

/** @param {Stage} stage */
export function printScenes(stage) {
  const pages = html("div", { class: "pages" });
  addEventListener("beforeprint", () => {
    const { course, element, frame } = stage;
    if (!course) return;
    document.documentElement.classList.add("printing");
    for (let index = 0; index < course.count; index++) {
      // Twice: the first time settles the layout that the second is drawn into.
      for (const beat of [Infinity, Infinity]) course.go(index, beat);
      const page = /** @type {HTMLElement} */ (element.cloneNode(true));
      const canvases = element.querySelectorAll("canvas");
      page
        .querySelectorAll("canvas")
        .forEach((copy, i) => copy.getContext("2d")?.drawImage(canvases[i], 0, 0));
      page.removeAttribute("data-testid");
      pages.append(page);
    }
    document.documentElement.classList.remove("printing");
    course.go(frame.scene, frame.beat);
    document.body.append(pages);
  });
  addEventListener("afterprint", () => pages.replaceChildren());
}
