// Keep the address on the frame on show. Python writes the settings; the frame is added here.

/** @import {Stage} from "./stage.js" */

/** Browsers refuse to rewrite the address much more often than this. */
const PAUSE_MS = 110;
const AFTER_PAINT_MS = 20;

export class Address {
  #timer = 0;
  #written = 0;

  /** @param {Stage} stage */
  constructor(stage) {
    this.stage = stage;
  }

  update() {
    const wait = Math.max(this.#written + PAUSE_MS - performance.now(), AFTER_PAINT_MS);
    this.#timer ||= setTimeout(() => this.#write(), wait);
  }

  stop() {
    clearTimeout(this.#timer);
  }

  #write() {
    [this.#timer, this.#written] = [0, performance.now()];
    const { player, neuron } = this.stage.shared;
    const { step, beat, checks, predict } = player;
    const frame = { step, beat, checks: +checks, predict: +predict, probe: neuron?.probe };
    const parts = Object.entries(frame).flatMap(([name, value]) =>
      value ? `${name}=${value}` : [],
    );
    // The points stay last: if the link is cut short on its way, it loses the least.
    const [version, ...settings] = this.stage.scene?.server?.link.split("&") ?? [];
    history.replaceState({}, "", `?${[version, ...parts, ...settings].join("&")}`);
  }
}
