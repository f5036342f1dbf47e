// The lesson: many scenes on one stage, which Next and Back go through as if they were one.

import { button, html } from "../dom.js";
import { clamp } from "../plane/geometry.js";
/** @import {Lesson, Scene} from "../types.js" */

export class LessonPlayer {
  index = 0;

  /**
   * @param {Lesson} lesson
   * @param {(scene: Scene, beat: number, animate: boolean) => void} show
   */
  constructor(lesson, show) {
    this.scenes = lesson.scenes;
    this.show = show;
    this.chapters = lesson.chapters.map((name, at) => {
      const first = lesson.scenes.findIndex(({ chapter }) => chapter === at);
      const count = lesson.scenes.filter(({ chapter }) => chapter === at).length;
      const element = button(name, () => this.go(first), { title: name });
      return { first, count, element };
    });
    const buttons = this.chapters.map(({ element }) => element);
    this.element = html("nav", { class: "chapters", "aria-label": "Chapters" }, ...buttons);
  }

  get count() {
    return this.scenes.length;
  }

  /** @param {number} way 1 for forward, and −1 for back. */
  canCross(way) {
    return this.index + way in this.scenes;
  }

  /** @param {number} way */
  cross(way) {
    this.go(this.index + way, way > 0 ? 0 : Infinity, way > 0);
  }

  /** @param {number} index */
  go(index, beat = 0, animate = false) {
    this.index = clamp(index, 0, this.count - 1);
    for (const { first, count, element } of this.chapters) {
      const done = this.index + 1 - first;
      element.style.setProperty("--done", `${100 * clamp(done / count, 0, 1)}%`);
      element.ariaCurrent = done > 0 && done <= count ? "step" : null;
    }
    this.show(this.scenes[this.index].scene, beat, animate);
  }
}
