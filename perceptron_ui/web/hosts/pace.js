// When to rewrite the address: just after a paint, and never so often that a browser objects.

import { AFTER_PAINT_MS } from "../dom.js";

/**
 * Safari throws an error after 100 writes in 30 s. To stay under that, only `BURST` writes in that
 * window are quick, and the others wait `SLOW_MS`.
 */
const BURST = 45;
const WINDOW_MS = 30_000;
const SLOW_MS = 650;

export class Pace {
  #timer = 0;
  /** @type {number[]} */
  #writes = [];

  get isBehind() {
    return this.#timer !== 0;
  }

  /** @param {() => void} write Called soon, unless an earlier write is still waiting. */
  schedule(write) {
    this.#writes = this.#writes.filter((time) => performance.now() - time < WINDOW_MS);
    if (this.#timer) return;
    const delay = this.#writes.length < BURST ? AFTER_PAINT_MS : SLOW_MS;
    this.#timer = setTimeout(() => {
      this.#timer = 0;
      write();
    }, delay);
  }

  /** @type {(state: unknown, url: URL | string) => void} */
  replace(state, url) {
    this.#writes.push(performance.now());
    history.replaceState(state, "", url);
  }
}
