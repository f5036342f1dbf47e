// The static site: it hosts the tab, and runs Python in a worker. Until Python has loaded, a page
// shows its default scene, which was computed at build time, and edits wait in the tab's outbox.

import { AFTER_PAINT_MS, html } from "../dom.js";
import { Form } from "../hosts/form.js";
import { positionIn } from "../hosts/links.js";
import { Tab } from "../hosts/tab.js";
import { listenToDrawer } from "./drawer.js";
/** @import {SentEvent} from "../stage-types.js" */
/** @import {Position, SiteReply} from "../types.js" */

/**
 * @param {() => void} work Run after the next paint, so that it does not delay the picture. A
 *   hidden tab never paints, so there it does not wait.
 */
const afterPaint = (work) =>
  document.hidden
    ? setTimeout(work)
    : requestAnimationFrame(() => setTimeout(work, AFTER_PAINT_MS));

/** @param {string} selector */
const select = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

export class Site {
  #holder = select("#stage");
  #below = new Form(select("#below"));
  /** @type {"loading" | "ready" | "failed"} */
  #python = "loading";
  /** The page whose stage and controls are on show, or on their way. */
  #path = "";
  /**
   * A token for the default scene that is being fetched. If the token has changed when the scene
   * arrives, the scene is dropped.
   * @type {object | null}
   */
  #awaited = null;

  /**
   * @param {object} built
   * @param {string} built.root Relative to the page.
   * @param {string} built.files Relative to the root.
   * @param {Record<string, Position>} built.usual By path, the position on which each page opens.
   * @param {SiteReply} first This page's default.
   */
  constructor({ root, files, usual }, first) {
    this.usual = usual;
    this.root = new URL(root, location.href);
    this.files = new URL(files, this.root);
    this.first = first;
    this.tab = new Tab(this.root, this);
    select("#controls").append(this.tab.form.element);
    if (!this.tab.storage.kept.savedWork && first.reply.savedWork) {
      this.tab.storage.take(first.reply.savedWork, first.reply.attachments);
      this.tab.storage.save();
    }
    /** @type {Worker | undefined} */
    let worker;
    this.tab.channel.connect((message) => {
      worker?.postMessage(JSON.stringify({ ...message, path: this.#path }));
    });
    this.#listenToLinks();
    listenToDrawer();
    this.tab.start();
    afterPaint(() => {
      if (location.protocol === "file:") return this.#fail("needs a web server");
      // A sandbox without this flag has no origin, so it can start no worker and store nothing.
      const inSandbox = "cannot start in a frame whose sandbox lacks allow-same-origin";
      if (origin === "null") return this.#fail(inSandbox, "Open this page in a tab of its own.");
      worker = new Worker(new URL("worker.js", this.files), { type: "module" });
      worker.onerror = () => this.#fail();
      worker.onmessage = ({ data }) => (data ? this.#receive(JSON.parse(data)) : this.#fail());
    });
  }

  /** @param {SentEvent | null} opened */
  arrive(opened) {
    const { address, storage } = this.tab;
    const { path } = address;
    const isElsewhere = path !== this.#path;
    this.#path = path;
    this.#markPage();
    if (opened || isElsewhere) this.#clear();
    const cue = storage.kept.savedWork?.untouched[path];
    const mayDiffer = storage.kept.pending.some((event) => event.path === path);
    const query = opened?.type === "Opened" ? opened.query : "";
    // A query with no version is of version 1, which had different defaults.
    const isCurrentVersion = !query || /(^|&)v=2(&|$)/.test(query);
    const isPlain =
      isCurrentVersion && positionIn(query, this.usual[path]) && !(opened && location.hash);
    const isDefault = cue !== undefined && !mayDiffer && Boolean(isPlain);
    if (isDefault) this.#showDefault(path, cue, opened ? query : null);
    if (this.#python === "ready" && (isDefault || !opened)) this.tab.catchUp();
    return isDefault;
  }

  /** @type {(path: string, cue: number, query: string | null) => void} */
  #showDefault(path, cue, query) {
    const { positions, pending } = this.tab.storage.kept;
    const mayBringPoints = pending.some(({ type }) => type === "Opened");
    const position = query !== null && positionIn(query, this.usual[path]);
    if (position) positions[path] = { cue, position };
    const token = {};
    this.#awaited = token;
    /** @param {SiteReply} answer */
    const show = (answer) => {
      const { showing } = answer.reply;
      if (!showing || token !== this.#awaited || (showing.showsOwn && mayBringPoints)) return;
      this.tab.show({ ...showing, place: { ...showing.place, cue } }, this.#holder);
      afterPaint(() => token === this.#awaited && this.#below.show(answer.below));
    };
    if (path === this.first.reply.showing?.link.path) return show(this.first);
    fetch(new URL(`defaults/${path || "index"}.json`, this.files))
      .then((response) => response.json())
      .then(show, () => {}); // Python will show it, or else say that it has failed
  }

  /** @param {SiteReply} answer */
  #receive(answer) {
    const reply = this.tab.ifStillHere(answer.reply);
    const isHere = reply.showing !== null;
    if (isHere) this.#awaited = null;
    if (reply.savedWork) this.#setPython("ready");
    this.tab.receive(reply, this.#holder);
    if (isHere) this.#below.show(answer.below);
    if (reply.savedWork && !isHere && !this.tab.channel.isBusy) this.tab.catchUp();
  }

  #clear() {
    this.#awaited = null;
    this.tab.clear();
    this.#below.clear();
  }

  #fail(
    what = this.#python === "loading" ? "could not be loaded" : "has stopped",
    advice = "Your work is kept: reload to try again.",
  ) {
    if (this.#python === "failed") return;
    this.#setPython("failed");
    this.tab.channel.connect(null);
    const words = `Python ${what}, so runs cannot be changed. ${advice}`;
    this.#holder.before(html("p", { class: "failure", role: "alert" }, words));
  }

  /** @param {"ready" | "failed"} state */
  #setPython(state) {
    if (this.#python !== state) this.#python = document.documentElement.dataset.python = state;
  }

  #markPage() {
    for (const link of select("nav.site").querySelectorAll("a")) {
      link.ariaCurrent = link.dataset.path === this.#path ? "page" : null;
      if (!link.ariaCurrent) continue;
      document.title = `${link.text} · perceptron-simulator`;
      // Not scrollIntoView, which would also scroll a page that holds ours in an iframe.
      afterPaint(() => select("nav.site").scrollTo(link.offsetLeft - innerWidth / 2, 0));
    }
  }

  /** Change page without a page load, which would load Python again. */
  #listenToLinks() {
    for (const link of select("nav.site").querySelectorAll("a")) {
      link.href = this.tab.address.resolve(`./${link.dataset.path}`).href;
      link.onclick = (event) => {
        if (event.ctrlKey || event.metaKey || event.shiftKey) return;
        event.preventDefault();
        if (link.dataset.path !== this.#path) this.tab.open(link.href);
      };
    }
  }
}
