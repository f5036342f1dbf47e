// The address bar. It is rewritten to follow the position, and is read only when it holds a link
// that the tab has not opened yet.
//
// Each history entry that we write carries two marks, which are timestamps: one for its page and
// one for the visitor's points. Opening a link renews its page's mark, and also the points' mark if
// the link holds points. Going back to an entry whose marks are still current, or reloading it,
// shows the tab's work as it is now. Any other entry is opened as a link.

import { Pace } from "./pace.js";
/** @import {Kept} from "./storage.js" */
/** @import {SentEvent} from "../stage-types.js" */

const POINTS = "#";
const MOST_REMEMBERED = 16;

/** @param {string} text */
function digest(text) {
  let sum = 0;
  for (let i = 0; i < text.length; i++) sum = (Math.imul(sum, 31) + text.charCodeAt(i)) | 0;
  return sum;
}

/** Streamlit's parameters for embedding, which must stay in the address when we rewrite it. */
export const embedding = () =>
  location.search
    .slice(1)
    .split("&")
    .filter((parameter) => /^embed(_options)?=/.test(parameter));

export class Address {
  pace = new Pace();

  /**
   * @param {URL} root
   * @param {Pick<Kept, "marks" | "written">} kept
   * @param {boolean} inFolders As on a static host, where a page's path ends in a slash.
   */
  constructor(root, { marks, written }, inFolders) {
    this.root = root;
    /** The current mark of each page by its path, and that of the points under `POINTS`. */
    this.marks = marks;
    this.written = written;
    this.inFolders = inFolders;
  }

  get path() {
    return this.#pathOf(location);
  }

  /** @param {string} link Relative to the root. */
  resolve(link) {
    const url = new URL(link, this.root);
    if (this.inFolders && !url.pathname.endsWith("/")) url.pathname += "/";
    return url;
  }

  /**
   * The event that asks Python to open the address. Null if the tab's saved work should be shown
   * instead.
   * @param {NavigationTimingType} way "navigate" if it was typed or followed.
   * @returns {SentEvent | null}
   */
  arrival(way) {
    // A reload during a write can bring back an earlier address of ours, without its mark.
    if (way === "reload" && this.written.includes(digest(location.href))) return null;
    const { path, marks } = this;
    const [query, fragment] = [location.search.slice(1), location.hash.slice(1)];
    const mark = history.state?.mark;
    const hasOurPoints = mark && mark.points === marks[POINTS];
    const isCurrent = mark?.page === marks[path] && (!fragment || hasOurPoints);
    // Streamlit changes page with a bare address, which we may not have rewritten yet.
    const isBare = !fragment && query === embedding().join("&");
    if ((mark && isCurrent) || (isBare && way !== "navigate")) return null;
    this.written.length = 0; // they stood for work that this address replaces
    marks[path] = mark?.page ?? Date.now();
    if (hasOurPoints) return { type: "Opened", path, query, fragment: "" };
    if (fragment || query.includes("points=")) marks[POINTS] = mark?.points ?? Date.now();
    return { type: "Opened", path, query, fragment };
  }

  /**
   * Go to another page with no reload, as if by Forward.
   * @type {(here: string, link: string) => void}
   */
  follow(here, link) {
    if (here) this.write(here);
    const url = this.resolve(link);
    url.search = [url.search.slice(1), ...embedding()].filter(Boolean).join("&");
    // A sandbox with no origin cannot fetch the other page's run, so there we do a full page load.
    if (origin === "null") return location.assign(url);
    history.pushState(null, "", url);
    dispatchEvent(new PopStateEvent("popstate"));
  }

  /** @param {string} link Relative to the root. */
  write(link) {
    const url = this.resolve(link);
    if (this.#pathOf(url) !== this.path) return; // the visitor has moved on already
    this.marks[this.path] ??= Date.now();
    const mark = { page: this.marks[this.path], points: this.marks[POINTS] };
    url.pathname = location.pathname; // which may name index.html, for a host that needs it
    this.#remember(url.href);
    const isThere = url.href === location.href && history.state?.mark?.page === mark.page;
    if (isThere && history.state.mark.points === mark.points) return;
    this.pace.replace({ mark }, url);
  }

  /** @param {string} href */
  #remember(href) {
    const sum = digest(href);
    if (this.written[0] !== sum) this.written.unshift(sum);
    this.written.splice(MOST_REMEMBERED);
  }

  /** @param {{pathname: string}} url */
  #pathOf({ pathname }) {
    return pathname.slice(this.root.pathname.length).replace(/\/?(index\.html)?$/, "");
  }
}
