// When to rewrite the address: just after a paint, and never so often that a browser objects.

import { AFTER_PAINT_MS } from "../dom.js";

/** Safari throws past 100 writes in 30 s. After a quick burst, this pace stays under that. */
const [BURST, WINDOW_MS, SLOW_MS] = [45, 30_000, 650];

export class Pace {
  #timer = 0;
  /** @type {number[]} */
  #writes = [];

  get isBehind() {
    return this.#timer !== 0;
  }

  /** @param {() => void} write Called soon, once, however often this is. */
  schedule(write) {
    this.#writes = this.#writes.filter((time) => performance.now() - time < WINDOW_MS);
    this.#timer ||= setTimeout(
      () => {
        this.#timer = 0;
        write();
      },
      this.#writes.length < BURST ? AFTER_PAINT_MS : SLOW_MS,
    );
  }

  /** @type {(state: unknown, url: URL | string) => void} */
  replace(state, url) {
    this.#writes.push(performance.now());
    history.replaceState(state, "", url);
  }
}
