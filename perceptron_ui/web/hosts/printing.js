// A saved lesson prints one scene a page: its last picture, beside the words of all its beats.

import { html } from "../dom.js";
import { withoutTerms } from "../panel/terms.js";
import { Replica } from "../replica.js";
/** @import {LessonPlayer} from "../playback/lesson.js" */
/** @import {Stage} from "../stage.js" */
/** @import {Scene} from "../types.js" */

/** @param {Stage} stage */
export function printScenes(stage) {
  const pages = html("div", { class: "pages" });
  addEventListener("beforeprint", () => {
    const { lesson, element, position } = stage;
    if (!lesson) return;
    const { classList } = document.documentElement;
    // Paper has a size of its own, at which the style sheets would lay a plain clone out afresh.
    const replica = new Replica("button");
    classList.add("printing");
    const copies = lesson.scenes.map(({ scene }) => {
      const whole = inOneBeat(scene, lesson, element);
      // Twice: the first time settles the layout that the second is drawn into.
      for (const each of [whole, whole]) lesson.show(each, 0, false);
      return html("section", {}, stillOf(element, replica));
    });
    classList.remove("printing");
    lesson.go(position.scene, position.beat);
    pages.replaceChildren(html("style", {}, replica.css), ...copies);
    document.body.append(pages);
  });
  addEventListener("afterprint", () => pages.remove());
}

/**
 * Each beat is shown first, so that its words have its own numbers in them.
 * @type {(scene: Scene, lesson: LessonPlayer, stage: HTMLElement) => Scene}
 */
function inOneBeat(scene, lesson, stage) {
  const [first, ...others] = scene.before.map((_, beat) => {
    lesson.show(scene, beat, false);
    const [title, body] = ["h2", ".story"].map((part) =>
      withoutTerms(stage.querySelector(part)?.innerHTML ?? ""),
    );
    return { title, body };
  });
  const rest = others.map(({ title, body }) => `<p class="claim"><b>${title}</b></p>${body}`);
  const last = scene.before[others.length];
  const story = { ...last.story, title: first.title, body: first.body + rest.join("") };
  return { ...scene, before: [{ ...last, story, lit: "", answers: [] }] };
}

/** @type {(stage: HTMLElement, replica: Replica) => HTMLElement} */
function stillOf(stage, replica) {
  const main = /** @type {HTMLElement} */ (stage.querySelector(".main"));
  const still = /** @type {HTMLElement} */ (replica.of(main));
  // Printing need not wait for an image to load, but a canvas is ready at once.
  const drawn = [...main.querySelectorAll("canvas")].filter((canvas) => canvas.offsetParent);
  still.querySelectorAll("img").forEach((image, i) => {
    const { width, height } = drawn[i];
    const canvas = html("canvas", { class: image.className, width, height });
    canvas.getContext("2d")?.drawImage(drawn[i], 0, 0);
    image.replaceWith(canvas);
  });
  return still;
}
