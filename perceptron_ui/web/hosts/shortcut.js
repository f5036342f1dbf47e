// Edits and drags go straight to Python, and the page around the stage catches up once they pause.

/** @import {Message} from "./channel.js" */
/** @import {Reply} from "../types.js" */

const PAUSE_MS = 250;

export class Shortcut {
  /** Has all that was done to the page's own widgets surely reached Python? */
  #isClear = false;
  #touchedAt = 0;
  #timer = 0;
  /** The session that draws the page. After an outage, an earlier one may still answer. */
  #session = "";
  /** @type {Message | null} Sent this way, and not yet answered. */
  #posted = null;

  /**
   * @param {URL} address
   * @param {object} ways
   * @param {(message: Message) => void} ways.longWay
   * @param {(reply: Reply) => void} ways.receive
   * @param {(isBehind: boolean) => void} ways.lag Called with false when it is time to catch up.
   */
  constructor(address, ways) {
    this.address = address;
    this.ways = ways;
    for (const type of ["pointerdown", "pointerup", "keyup", "focusout", "drop"]) {
      addEventListener(type, (event) => this.#notice(event), true);
    }
  }

  /** @param {Message} message */
  async send(message) {
    const { events, kept, asks } = message;
    const areMoves = events.length > 0 && events.every((event) => "gesture" in event);
    const isOpen = this.#isClear && !this.#posted && message.to === this.#session;
    if (!isOpen || !areMoves || kept || Object.keys(asks).length) return this.#goLongWay(message);
    this.#posted = message;
    const reply = await this.#post(message);
    if (this.#posted !== message) return; // the long way has taken it over
    if (!reply || message.to !== this.#session) return this.#goLongWay(message);
    this.#posted = null;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.ways.lag(false), PAUSE_MS);
    this.ways.lag(true);
    this.ways.receive(JSON.parse(reply));
  }

  /**
   * The long way keeps its order. So an event that has come through has none behind it.
   * @param {Reply} reply
   */
  cameThrough({ session, handled }) {
    this.#session = session;
    this.#isClear = handled >= this.#touchedAt; // events are numbered by the clock
  }

  /** @param {Message} message It repeats whatever a posted one held. */
  #goLongWay(message) {
    this.#posted = null;
    this.ways.longWay(message);
  }

  /** @param {Event} event */
  #notice({ target }) {
    if (target instanceof Element && target !== document.body && !target.closest(".stage")) {
      [this.#isClear, this.#touchedAt] = [false, Date.now()];
      if (this.#posted) this.#goLongWay(this.#posted); // or the widget might overtake it
    }
  }

  /** @param {Message} message */
  #post(message) {
    return fetch(this.address, { method: "POST", body: JSON.stringify(message) })
      .then((response) => (response.ok ? response.text() : ""))
      .catch(() => "");
  }
}
