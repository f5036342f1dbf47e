// The visitor's work, kept for this tab only: lab computers are shared.

/** @import {FrameData, Keepsake, Posted} from "../types.js" */

/**
 * All but the large parts.
 * @typedef {object} Kept
 * @property {string} session The server's name for its copy.
 * @property {number} serial That of the reply which brought the keepsake.
 * @property {Keepsake | null} keepsake
 * @property {Posted[]} pending
 * @property {Record<string, {cue: number, frame: FrameData}>} frames By path.
 * @property {Record<string, number>} marks See address.js.
 * @property {number[]} written Digests of the last few addresses.
 */

/** In the order in which they give way when there is no room. */
const PARTS = ["file", "points"];
/** A larger file that is still on its way would push out the points that it may never replace. */
const LARGEST_PENDING_FILE = 200_000;

export class Keeper {
  /** @type {Kept} */
  kept = {
    session: "",
    serial: 0,
    keepsake: null,
    pending: [],
    frames: {},
    marks: {},
    written: [],
  };
  /** @type {Map<string, string>} The large parts' text, by id. */
  texts = new Map();
  /** Would the points, with their edits, outlast a reload? */
  keepsPoints = true;
  /** @type {Record<string, string | undefined>} The id of each part that was last offered. */
  #offered = {};
  #stored = new Set();

  /**
   * @param {() => Storage} storage Merely asking for it throws where the browser forbids it.
   * @param {string} key
   */
  constructor(storage, key) {
    this.storage = storage;
    this.key = key;
    this.#attempt((store) => {
      Object.assign(this.kept, JSON.parse(store.getItem(key) ?? "{}"));
      for (const [name, id] of Object.entries(this.kept.keepsake?.parts ?? {})) {
        const entry = store.getItem(`${key} ${name}`);
        if (!entry?.startsWith(id)) continue;
        this.texts.set(id, entry.slice(id.length));
        this.#offered[name] = id;
        this.#stored.add(name);
      }
    });
  }

  /**
   * @param {Keepsake} keepsake
   * @param {Record<string, string>} texts
   * @returns {boolean} False if a part is lacking, and then nothing has changed.
   */
  take(keepsake, texts) {
    const known = new Map([...this.texts, ...Object.entries(texts)]);
    const ids = Object.values(keepsake.parts);
    if (!ids.every((id) => known.has(id))) return false;
    this.texts = new Map([...known].filter(([id]) => ids.includes(id)));
    this.kept.keepsake = keepsake;
    return true;
  }

  /** The text of each part that is here, by name. */
  get parts() {
    const ids = Object.entries(this.kept.keepsake?.parts ?? {});
    return Object.fromEntries(ids.map(([name, id]) => [name, this.texts.get(id)]));
  }

  save() {
    const ids = this.kept.keepsake?.parts ?? {};
    const changed = PARTS.filter((name) => ids[name] !== this.#offered[name]);
    changed.forEach((name) => this.#drop(name));
    const pending = this.kept.pending.filter(
      (event) => !("size" in event && event.size > LARGEST_PENDING_FILE),
    );
    const write = () =>
      this.#attempt((store) => store.setItem(this.key, JSON.stringify({ ...this.kept, pending })));
    const written = this.#withRoom(write, PARTS);
    for (const name of changed.toReversed()) {
      this.#offered[name] = ids[name];
      const text = this.texts.get(ids[name]);
      if (text === undefined) continue;
      const writePart = () =>
        this.#attempt((store) => store.setItem(`${this.key} ${name}`, ids[name] + text));
      if (this.#withRoom(writePart, PARTS.slice(0, PARTS.indexOf(name)))) this.#stored.add(name);
    }
    this.keepsPoints = written && this.#stored.has("points");
  }

  /** @type {(write: () => boolean, lesser: string[]) => boolean} */
  #withRoom(write, lesser) {
    return write() || lesser.some((name) => (this.#drop(name), write()));
  }

  /** @param {string} name */
  #drop(name) {
    this.#stored.delete(name);
    this.#attempt((store) => store.removeItem(`${this.key} ${name}`));
  }

  /** @param {(store: Storage) => void} use */
  #attempt(use) {
    try {
      use(this.storage());
      return true;
    } catch {
      return false;
    }
  }
}
