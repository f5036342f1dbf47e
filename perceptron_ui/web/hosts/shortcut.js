// A quicker route to Python than a Streamlit rerun: changes are posted straight to the server. Once
// they pause, one rerun brings the page around the stage up to date.

/** @import {Message} from "./channel.js" */
/** @import {Reply} from "../types.js" */

const PAUSE_MS = 250;
/**
 * These events always go by a rerun: a link may lead to another page, and a file is too large to
 * post.
 */
const GO_THE_LONG_WAY = ["Opened", "SentFile"];

export class Shortcut {
  /** The session that draws the page. After an outage, an earlier one may still answer. */
  session = "";
  #timer = 0;
  /** @type {Message | null} The message that was posted, and has no reply yet. */
  #posted = null;

  /**
   * @param {URL} address
   * @param {object} ways
   * @param {(message: Message) => void} ways.longWay Sends the message by a Streamlit rerun.
   * @param {(reply: Reply) => void} ways.receive
   * @param {(isBehind: boolean) => void} ways.lag Called with true when the page around the stage
   *   falls behind, and with false when it is time for the rerun.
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
    if (this.#posted !== message) return; // a rerun has since carried its events
    if (!reply || message.to !== this.session) return this.#goLongWay(message);
    this.#posted = null;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.ways.lag(false), PAUSE_MS);
    this.ways.lag(true);
    this.ways.receive(JSON.parse(reply));
  }

  /** @param {Message} message It repeats the events of any unanswered post. */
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
