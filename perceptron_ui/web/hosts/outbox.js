// Events on their way to Python. Each is numbered and stays here until it is acknowledged, and one
// request is in flight at a time: so no click is lost, and a drag does not starve painting.

/** @import {Posted, SentEvent} from "../stage-types.js" */

export class Outbox {
  /** The number of the last event that may have reached Python. */
  #sent = 0;
  #last = 0;
  /** Events with a higher number are held back. */
  #lastFree = Infinity;

  /** @param {Posted[]} pending What was unacknowledged before a reload. */
  constructor(pending = []) {
    this.pending = pending;
    this.#sent = this.#last = pending.at(-1)?.number ?? 0;
  }

  /** @param {SentEvent} event */
  add(event) {
    const last = this.pending.at(-1);
    const isUnsent = last !== undefined && last.number > this.#sent && this.#lastFree === Infinity;
    if (isUnsent && "gesture" in last && "gesture" in event && last.gesture === event.gesture) {
      this.pending.pop();
      if ("was" in last && "was" in event) event = { ...event, was: last.was };
    }
    // By the clock, so that a copy of this tab never reuses a number that the server has seen.
    this.#last = Math.max(this.#last + 1, Date.now());
    this.pending.push({ ...event, number: this.#last });
  }

  /** @param {boolean} isHeld Then events that are added from now on are kept, but not sent. */
  hold(isHeld) {
    this.#lastFree = isHeld ? Math.min(this.#lastFree, this.#last) : Infinity;
  }

  /** All that is unacknowledged, and not held back. */
  get free() {
    return this.pending.filter(({ number }) => number <= this.#lastFree);
  }

  /** Is there something to send, and nothing in flight? */
  get isDue() {
    return (this.free[0]?.number ?? 0) > this.#sent;
  }

  /** The free events, which from now on may have arrived. */
  send() {
    this.#sent = Math.min(this.#last, this.#lastFree);
    return this.free;
  }

  /**
   * @param {number} handled
   * @returns {boolean} Was that news?
   */
  acknowledge(handled) {
    const waiting = this.pending.length;
    this.#last = Math.max(this.#last, handled);
    this.pending = this.pending.filter(({ number }) => number > handled);
    return this.pending.length < waiting;
  }
}
