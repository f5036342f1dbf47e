// The address bar. It follows the frame on show, and is read only when it says something new.
//
// Each history entry that we write is marked. Coming back to one, or reloading it, shows the tab's
// work as it is now; unless another link has since been opened on that page, which changes the
// page's mark, or has brought other points.

import { Pace } from "./pace.js";
/** @import {SentEvent} from "../types.js" */

const POINTS = "#";

/** Streamlit's own parameters, which must outlast ours. */
export const embedding = () =>
  location.search
    .slice(1)
    .split("&")
    .filter((part) => /^embed(_options)?=/.test(part));

export class Address {
  pace = new Pace();

  /**
   * @param {URL} root
   * @param {Record<string, number>} marks By path, and for the points.
   * @param {boolean} inFolders As on a static host, where a page's path ends in a slash.
   */
  constructor(root, marks, inFolders) {
    this.root = root;
    this.marks = marks;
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

  /**
   * Go to another page with no reload, as if by Forward.
   * @type {(here: string, link: string) => void}
   */
  follow(here, link) {
    if (here) this.write(here);
    const url = this.resolve(link);
    url.search = [url.search.slice(1), ...embedding()].filter(Boolean).join("&");
    history.pushState(null, "", url);
    dispatchEvent(new PopStateEvent("popstate"));
  }

  /** @param {string} link Relative to the root. */
  write(link) {
    const url = this.resolve(link);
    if (this.#pathOf(url) !== this.path) return; // the visitor has moved on already
    const mark = { page: (this.marks[this.path] ??= Date.now()), points: this.marks[POINTS] };
    url.pathname = location.pathname; // which may name index.html, for a host that needs it
    const isThere = url.href === location.href && history.state?.mark?.page === mark.page;
    if (isThere && history.state.mark.points === mark.points) return;
    this.pace.replace({ mark }, url);
  }

  /** @param {{pathname: string}} url */
  #pathOf({ pathname }) {
    return pathname.slice(this.root.pathname.length).replace(/\/?(index\.html)?$/, "");
  }
}
