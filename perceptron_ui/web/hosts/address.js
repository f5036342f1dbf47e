// The address bar. It follows the frame on show, and is read only when it says something new.
//
// Each history entry that we write is marked. Coming back to one, or reloading it, shows the tab's
// work as it is now; unless another link has since been opened on that page, which changes the
// page's mark, or has brought other points.

/** @import {SentEvent} from "../types.js" */

const AFTER_PAINT_MS = 20;
/** Safari throws past 100 writes in 30 s. After a quick burst, this pace stays under that. */
const [BURST, WINDOW_MS, SLOW_MS] = [45, 30_000, 650];
const POINTS = "#";

/** Streamlit's own parameters, which must outlast ours. */
export const embedding = () =>
  location.search
    .slice(1)
    .split("&")
    .filter((part) => /^embed(_options)?=/.test(part));

export class Address {
  #timer = 0;
  /** @type {number[]} */
  #writes = [];

  /**
   * @param {URL} root
   * @param {Record<string, number>} marks By path, and for the points.
   */
  constructor(root, marks) {
    this.root = root;
    this.marks = marks;
  }

  get path() {
    return location.pathname.slice(this.root.pathname.length);
  }

  get isBehind() {
    return this.#timer !== 0;
  }

  /**
   * The event that opens the address, unless the tab knows better.
   * @param {boolean} isNew Was it typed or followed, and not gone back to or reloaded?
   * @returns {SentEvent | null}
   */
  arrival(isNew) {
    const { path, marks } = this;
    const [query, fragment] = [location.search.slice(1), location.hash.slice(1)];
    const mark = history.state?.mark;
    const hasOurPoints = mark && mark.points === marks[POINTS];
    const isCurrent = mark?.page === marks[path] && (!fragment || hasOurPoints);
    // Streamlit changes page with a bare address, which we may not have rewritten yet.
    const isBare = !fragment && query === embedding().join("&");
    if ((mark && isCurrent) || (isBare && !isNew)) return null;
    marks[path] = mark?.page ?? Date.now();
    if (hasOurPoints) return { type: "Opened", path, query, fragment: "" };
    if (fragment || query.includes("points=")) marks[POINTS] = mark?.points ?? Date.now();
    return { type: "Opened", path, query, fragment };
  }

  /** @param {() => void} write Called soon, once, however often this is. */
  schedule(write) {
    this.#writes = this.#writes.filter((time) => performance.now() - time < WINDOW_MS);
    if (this.#timer) return;
    this.#timer = setTimeout(
      () => {
        this.#timer = 0;
        write();
      },
      this.#writes.length < BURST ? AFTER_PAINT_MS : SLOW_MS,
    );
  }

  /**
   * Go to another page with no reload, as if by Forward.
   * @type {(here: string, link: string) => void}
   */
  follow(here, link) {
    this.write(here);
    const url = new URL(link, this.root);
    url.search = [url.search.slice(1), ...embedding()].filter(Boolean).join("&");
    history.pushState(null, "", url);
    dispatchEvent(new PopStateEvent("popstate"));
  }

  /** @param {string} link Relative to the root. */
  write(link) {
    const url = new URL(link, this.root);
    if (url.pathname !== location.pathname) return; // the visitor has moved on already
    const mark = { page: (this.marks[this.path] ??= Date.now()), points: this.marks[POINTS] };
    const isThere = url.href === location.href && history.state?.mark?.page === mark.page;
    if (isThere && history.state.mark.points === mark.points) return;
    this.#writes.push(performance.now());
    history.replaceState({ mark }, "", url);
  }
}
