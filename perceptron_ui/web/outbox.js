// Events on their way to Python. Each is numbered and repeated until it is acknowledged, and one
// request is in flight at a time: so no click is lost, and a drag does not starve painting.

/** @import {Vector} from "./types.js" */

/**
 * @typedef {{type: "splice", row: number, remove: number, insert: Vector[], gesture: number}
 *   | {type: "start", pane: number, weights: Vector}
 *   | {type: "pick", pane: number, rows: number[]}
 *   | {type: "epochs", epochs: number}
 *   | {type: "undo" | "redo" | "clear"}} StageEvent
 */

const PATIENCE_MS = 4000;

/** Shared by all pages, as Python's count of handled events is. */
let lastNumber = 0;

export class Outbox {
  /** @type {(StageEvent & {number: number})[]} */
  pending = [];
  /** @type {(events: StageEvent[]) => void} */
  transmit = () => {};
  #sent = { number: 0, at: 0 };

  /**
   * @param {StageEvent} event
   * @param {(last: StageEvent) => boolean} [supersedes] May it replace the last, if still unsent?
   */
  send(event, supersedes) {
    const last = this.pending.at(-1);
    if (last && last.number > this.#sent.number && supersedes?.(last)) this.pending.pop();
    this.pending.push({ ...event, number: ++lastNumber });
    this.#flush();
  }

  /**
   * @param {number} handled
   * @returns {boolean} Was that news?
   */
  acknowledge(handled) {
    const waiting = this.pending.length;
    lastNumber = Math.max(lastNumber, handled);
    this.pending = this.pending.filter((event) => event.number > handled);
    this.#flush();
    return this.pending.length < waiting;
  }

  #flush() {
    if (!this.pending.length) return;
    const inFlight = this.pending[0].number <= this.#sent.number;
    if (inFlight && performance.now() - this.#sent.at < PATIENCE_MS) return;
    this.#sent = { number: lastNumber, at: performance.now() };
    this.transmit([...this.pending]);
  }
}
