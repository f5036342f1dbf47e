// The visitor's work, stored for this tab only, because lab computers are shared.

/** @import {Posted} from "../stage-types.js" */
/** @import {Position, SavedWork} from "../types.js" */

/**
 * Everything that is stored, apart from the attachments.
 * @typedef {object} Kept
 * @property {string} session The id of the server's session, which has a copy of the work.
 * @property {number} serial The serial number of the reply that brought the saved work.
 * @property {SavedWork | null} savedWork
 * @property {Posted[]} pending
 * @property {Record<string, {cue: number, position: Position}>} positions By path.
 * @property {Record<string, number>} marks See address.js.
 * @property {number[]} written Digests of the last few addresses.
 */

/** The attachments, in the order in which they are dropped when the storage is full. */
const ATTACHMENTS = ["file", "points"];
/**
 * A pending file that is larger than this is not stored. It could push out the points, and then be
 * refused by Python.
 */
const LARGEST_PENDING_FILE = 200_000;

export class TabStorage {
  /** @type {Kept} */
  kept = {
    session: "",
    serial: 0,
    savedWork: null,
    pending: [],
    positions: {},
    marks: {},
    written: [],
  };
  /** @type {Map<string, string>} The text of each attachment, by id. */
  texts = new Map();
  /** Would the points, with their edits, outlast a reload? */
  keepsPoints = true;
  /**
   * By name, the id of the attachment that we last tried to store, whether or not it fitted.
   * @type {Record<string, string | undefined>}
   */
  #lastTried = {};
  #stored = new Set();

  /**
   * @param {() => Storage} open A function, because even reading `sessionStorage` throws where the
   *   browser forbids it.
   * @param {string} key
   */
  constructor(open, key) {
    this.open = open;
    this.key = key;
    this.#attempt((store) => {
      Object.assign(this.kept, JSON.parse(store.getItem(key) ?? "{}"));
      for (const [name, id] of Object.entries(this.kept.savedWork?.attachments ?? {})) {
        const entry = store.getItem(`${key} ${name}`);
        if (!entry?.startsWith(id)) continue;
        this.texts.set(id, entry.slice(id.length));
        this.#lastTried[name] = id;
        this.#stored.add(name);
      }
    });
  }

  /**
   * @param {SavedWork} savedWork
   * @param {Record<string, string>} texts
   * @returns {boolean} False if an attachment is missing, and then nothing has changed.
   */
  take(savedWork, texts) {
    const known = new Map([...this.texts, ...Object.entries(texts)]);
    const ids = Object.values(savedWork.attachments);
    if (!ids.every((id) => known.has(id))) return false;
    this.texts = new Map([...known].filter(([id]) => ids.includes(id)));
    this.kept.savedWork = savedWork;
    return true;
  }

  /** The text of each attachment of the saved work, by name. */
  get attachments() {
    const ids = Object.entries(this.kept.savedWork?.attachments ?? {});
    return Object.fromEntries(ids.map(([name, id]) => [name, this.texts.get(id)]));
  }

  save() {
    const ids = this.kept.savedWork?.attachments ?? {};
    const changed = ATTACHMENTS.filter((name) => ids[name] !== this.#lastTried[name]);
    changed.forEach((name) => this.#drop(name));
    const pending = this.kept.pending.filter(
      (event) => !("size" in event && event.size > LARGEST_PENDING_FILE),
    );
    const write = () =>
      this.#attempt((store) => store.setItem(this.key, JSON.stringify({ ...this.kept, pending })));
    const written = this.#withRoom(write, ATTACHMENTS);
    for (const name of changed.toReversed()) {
      this.#lastTried[name] = ids[name];
      const text = this.texts.get(ids[name]);
      if (text === undefined) continue;
      const writeAttachment = () =>
        this.#attempt((store) => store.setItem(`${this.key} ${name}`, ids[name] + text));
      if (this.#withRoom(writeAttachment, ATTACHMENTS.slice(0, ATTACHMENTS.indexOf(name))))
        this.#stored.add(name);
    }
    this.keepsPoints = written && this.#stored.has("points");
  }

  /** @type {(write: () => boolean, droppable: string[]) => boolean} */
  #withRoom(write, droppable) {
    if (write()) return true;
    for (const name of droppable) {
      this.#drop(name);
      if (write()) return true;
    }
    return false;
  }

  /** @param {string} name */
  #drop(name) {
    this.#stored.delete(name);
    this.#attempt((store) => store.removeItem(`${this.key} ${name}`));
  }

  /** @param {(store: Storage) => void} use */
  #attempt(use) {
    try {
      use(this.open());
      return true;
    } catch {
      return false;
    }
  }
}
