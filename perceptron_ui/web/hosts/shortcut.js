// Changes go straight to Python, and Streamlit's page around the stage catches up once they pause.

/** @import {Message} from "./channel.js" */
/** @import {Reply} from "../types.js" */

const PAUSE_MS = 250;
/** A link may be to another page, and a file is too large for the route. */
const GO_THE_LONG_WAY = ["Opened", "SentFile"];

export class Shortcut {
  /** The session that draws the page. After an outage, an earlier one may still answer. */
  session = "";
  #timer = 0;
  /** @type {Message | null} Sent this way, and not yet answered. */
  #posted = null;

  /**
   * @param {URL} address
   * @param {object} ways
   * @param {(message: Message) => void} ways.longWay Through a rerun of Streamlit's.
   * @param {(reply: Reply) => void} ways.receive
   * @param {(isBehind: boolean) => void} ways.lag Called with false when it is time to catch up.
   */
  constructor(address, ways) {
    this.address = address;
    this.ways = ways;
  }

  /** @param {Message} message */
  async send(message) {
    const { events, kept, asks } = message;
    const fits = events.length > 0 && !events.some(({ type }) => GO_THE_LONG_WAY.includes(type));
    const isOpen = !this.#posted && message.to === this.session;
    if (!isOpen || !fits || kept || Object.keys(asks).length) return this.#goLongWay(message);
    this.#posted = message;
    const reply = await this.#post(message);
    if (this.#posted !== message) return; // the long way has taken it over
    if (!reply || message.to !== this.session) return this.#goLongWay(message);
    this.#posted = null;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.ways.lag(false), PAUSE_MS);
    this.ways.lag(true);
    this.ways.receive(JSON.parse(reply));
  }

  /** @param {Message} message It repeats whatever a posted one held. */
  #goLongWay(message) {
    this.#posted = null;
    this.ways.longWay(message);
  }

  /** @param {Message} message */
  #post(message) {
    return fetch(this.address, { method: "POST", body: JSON.stringify(message) })
      .then((response) => (response.ok ? response.text() : ""))
      .catch(() => "");
  }
}
