// Events on their way to Python. Each is numbered and stays here until it is acknowledged, and only
// one request is in flight at a time. So no click is lost, and a drag leaves the browser time to
// paint.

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
    // Numbers come from the clock, so that a duplicate of this tab never reuses one that the server
    // has seen.
    this.#last = Math.max(this.#last + 1, Date.now());
    this.pending.push({ ...event, number: this.#last });
  }

  /** @param {boolean} isHeld While true, events that are added are stored, but not sent. */
  hold(isHeld) {
    this.#lastFree = isHeld ? Math.min(this.#lastFree, this.#last) : Infinity;
  }

  /** The unacknowledged events that are not held back. */
  get free() {
    return this.pending.filter(({ number }) => number <= this.#lastFree);
  }

  /** Is there something to send, and nothing in flight? */
  get isDue() {
    return (this.free[0]?.number ?? 0) > this.#sent;
  }

  /** Return the free events, and record that they may have reached Python. */
  send() {
    this.#sent = Math.min(this.#last, this.#lastFree);
    return this.free;
  }

  /**
   * @param {number} handled The number of the last event that Python has handled.
   * @returns {boolean} Did that acknowledge any pending event?
   */
  acknowledge(handled) {
    const waiting = this.pending.length;
    this.#last = Math.max(this.#last, handled);
    this.pending = this.pending.filter(({ number }) => number > handled);
    return this.pending.length < waiting;
  }
}
