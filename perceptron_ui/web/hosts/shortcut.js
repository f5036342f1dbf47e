// A quicker route to Python than a Streamlit rerun: changes are posted straight to the server. Once
// they pause, one rerun brings the page around the stage up to date.

/** @import {Message} from "./channel.js" */
/** @import {Reply} from "../types.js" */

const PAUSE_MS = 250;
/**
 * These events always go by a rerun: a link may lead to another page, and a file is too large to
 * post.
 */
const NEED_A_RERUN = ["Opened", "SentFile"];

export class Shortcut {
  /** The session that draws the page. After an outage, an earlier one may still answer. */
  session = "";
  #timer = 0;
  /** @type {Message | null} The message that was posted, and has no reply yet. */
  #posted = null;

  /**
   * @param {URL} address
   * @param {object} callbacks
   * @param {(message: Message) => void} callbacks.rerun Sends the message by a Streamlit rerun.
   * @param {(reply: Reply) => void} callbacks.receive
   * @param {(isBehind: boolean) => void} callbacks.onLag Called with true when the page around the
   *   stage
   *   falls behind, and with false when it is time for the rerun.
   */
  constructor(address, callbacks) {
    this.address = address;
    this.callbacks = callbacks;
  }

  /** @param {Message} message */
  async send(message) {
    const { events, kept, asks } = message;
    const fits = events.length > 0 && !events.some(({ type }) => NEED_A_RERUN.includes(type));
    const canPost = !this.#posted && message.to === this.session;
    if (!canPost || !fits || kept || Object.keys(asks).length) return this.#sendByRerun(message);
    this.#posted = message;
    const reply = await this.#post(message);
    if (this.#posted !== message) return; // a rerun has since carried its events
    if (!reply || message.to !== this.session) return this.#sendByRerun(message);
    this.#posted = null;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.callbacks.onLag(false), PAUSE_MS);
    this.callbacks.onLag(true);
    this.callbacks.receive(JSON.parse(reply));
  }

  /** @param {Message} message It repeats the events of any unanswered post. */
  #sendByRerun(message) {
    this.#posted = null;
    this.callbacks.rerun(message);
  }

  /** @param {Message} message */
  #post(message) {
    return fetch(this.address, { method: "POST", body: JSON.stringify(message) })
      .then((response) => (response.ok ? response.text() : ""))
      .catch(() => "");
  }
}
