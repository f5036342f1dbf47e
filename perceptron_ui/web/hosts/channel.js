// Sends events to Python and receives its replies. Events that are not yet acknowledged, and the
// saved work from the last reply, go into the tab's storage.

import { Outbox } from "./outbox.js";
/** @import {TabStorage} from "./storage.js" */
/** @import {Posted, SentEvent} from "../stage-types.js" */
/** @import {Reply} from "../types.js" */

/** @typedef {{to: string, kept: object | null, events: Posted[], asks: object} & Record<string, unknown>} Message */
/** @typedef {{what: string, path: string}} Wanted A file of some page. */

const TIMEOUT_MS = 4000;
/** The speed of a slow connection, used to wait longer for a message that holds a file. */
const BYTES_PER_MS = 100;
/**
 * Streamlit repeats each side's last message with every rerun. So a message of more than this many
 * characters is followed by a small one, which replaces it.
 */
const LARGE = 200_000;

/** @param {Record<string, string | undefined>} texts */
const isLarge = (texts) => Object.values(texts).some((text) => (text?.length ?? 0) > LARGE);

export class Channel {
  /** @type {((message: Message) => void) | null} Null while there is no connection. */
  #transmit = null;
  #session = "";
  /** True while the server lacks the visitor's work, so that messages must carry it. */
  #isHandingOver = false;
  /** Must the next reply be followed by a message, even with no event to send? */
  #owesMessage = false;
  #isLate = false;
  #timer = 0;
  /** @type {{number: number, file: Wanted | null, answer: (text: string) => void}[]} */
  #questions = [];
  #asked = 0;
  /**
   * The serial numbers of the last message and the last reply. Either can overtake an earlier one,
   * as there are two routes (see shortcut.js).
   */
  #sent = 0;
  #received = 0;

  /**
   * @param {TabStorage} storage
   * @param {() => void} onStatus Called when `isAway`, `isBusy` or the stored work may have
   *   changed.
   */
  constructor(storage, onStatus) {
    this.storage = storage;
    this.onStatus = onStatus;
    this.outbox = new Outbox(storage.kept.pending);
  }

  get isAway() {
    return !this.#transmit || this.#isLate;
  }

  get isBusy() {
    return this.#isHandingOver || this.outbox.free.length + this.#questions.length > 0;
  }

  /** @param {((message: Message) => void) | null} transmit */
  connect(transmit) {
    const isBack = !this.#transmit;
    this.#transmit = transmit;
    if (!transmit) for (const { answer } of this.#questions.splice(0)) answer("");
    // Send a message at once. If the server has lost the session, it is then restored before the
    // visitor's next change.
    if (isBack) this.#flush();
    this.onStatus();
  }

  /** @param {boolean} isHeld While true, new events are stored but not sent. */
  hold(isHeld) {
    this.outbox.hold(isHeld);
    if (this.outbox.isDue && !this.#isHandingOver) this.#flush();
  }

  /** @param {SentEvent} event */
  send(event) {
    this.outbox.add(event);
    this.#store();
    if (this.outbox.isDue && !this.#isHandingOver) this.#flush();
  }

  /**
   * @param {Wanted | null} file Null to ask only for a reply.
   * @returns {Promise<string>} Empty if there is no server, or it has no such thing.
   */
  ask(file) {
    return new Promise((answer) => {
      if (!this.#transmit) return answer("");
      this.#questions.push({ number: ++this.#asked, file, answer });
      this.onStatus();
      setTimeout(() => this.#flush()); // after any field that has just lost the focus
    });
  }

  /**
   * @param {Reply} reply
   * @returns {boolean} Can it be shown? False if it is stale, or lacks the saved work or an
   *   attachment.
   */
  receive({ session, serial, handled, savedWork, attachments, answers }) {
    const isNewSession = session !== this.#session;
    if (!isNewSession && serial < this.#received) return false;
    this.#session = session;
    this.#received = serial;
    if (!savedWork) {
      this.#isHandingOver = true;
      if (isNewSession) this.#flush();
      this.onStatus();
      return false;
    }
    if (!this.storage.take(savedWork, attachments)) {
      this.#flush(); // Python left out an attachment that we no longer have
      return false;
    }
    Object.assign(this.storage.kept, { session, serial });
    const hasAdvanced = this.outbox.acknowledge(handled) || this.#isHandingOver;
    const answered = this.#questions.filter(({ number }) => number in answers);
    this.#questions = this.#questions.filter((question) => !answered.includes(question));
    for (const { number, answer } of answered) answer(answers[number]);
    this.#isHandingOver = false;
    if (hasAdvanced || answered.length) this.#stopWaiting();
    this.#store();
    const mustReplace = this.#owesMessage || isLarge(attachments) || answered.length > 0;
    if (this.outbox.isDue || (mustReplace && !this.#bytesPending)) this.#flush();
    else if (this.outbox.free.length) this.#wait(TIMEOUT_MS);
    return true;
  }

  get #bytesPending() {
    const { free } = this.outbox;
    return free.reduce((sum, event) => sum + ("content" in event ? event.content.length : 0), 0);
  }

  #store() {
    this.storage.kept.pending = this.outbox.pending;
    this.storage.save();
    this.onStatus();
  }

  #flush() {
    if (!this.#transmit || !this.#session) return;
    const { kept, attachments, texts } = this.storage;
    const events = this.outbox.send();
    const handsOver = this.#isHandingOver && kept.savedWork;
    this.#owesMessage = (Boolean(handsOver) && isLarge(attachments)) || this.#bytesPending > LARGE;
    this.#sent = Math.max(this.#sent + 1, Date.now());
    this.#transmit({
      to: this.#session,
      kept: handsOver
        ? { session: kept.session, serial: kept.serial, state: handsOver.state, attachments }
        : null,
      holds: [...texts.keys()],
      positions: kept.positions,
      events,
      asks: Object.fromEntries(this.#questions.map(({ number, file }) => [number, file])),
      serial: this.#sent,
    });
    if (events.length || this.#questions.length || this.#isHandingOver) this.#wait(TIMEOUT_MS);
  }

  /** @param {number} timeout */
  #wait(timeout) {
    if (this.#timer) return;
    const retry = () => {
      this.#timer = 0;
      this.#isLate = true;
      this.#wait(2 * timeout);
      this.#flush();
      this.onStatus();
    };
    this.#timer = setTimeout(retry, timeout + this.#bytesPending / BYTES_PER_MS);
  }

  #stopWaiting() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.#isLate = false;
  }
}
