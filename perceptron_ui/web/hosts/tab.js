// One browser tab. It owns the visitor's work; Python computes from it, and holds only a copy.

import { AFTER_PAINT_MS, html } from "../dom.js";
import { commitTyping, refusals } from "../input/number-field.js";
import { base64Of } from "../packed.js";
import { Stage } from "../stage.js";
import { Address, embedding } from "./address.js";
import { listenForMarks } from "./chart-marks.js";
import { Channel } from "./channel.js";
import { Form } from "./form.js";
import { expireNotes, listenForHandOuts } from "./handouts.js";
import { TabStorage } from "./storage.js";
import { linkTo } from "./links.js";
import { messagesOf } from "./messages.js";
/** @import {Host, SentEvent, StageEvent} from "../stage-types.js" */
/** @import {Position, Reply, Showing} from "../types.js" */

/**
 * The static site's hook into the tab. In Streamlit there is none.
 * @typedef {object} Site
 * @property {(opened: SentEvent | null) => boolean} arrive Has it dealt with the address itself?
 */

export class Tab {
  /** @type {{stage: Stage, showing: Showing} | null} */
  #shown = null;
  /** The sidebar's form. The host puts its element into the page. */
  form = new Form(html("div"));

  /**
   * @param {URL} root The app's home page.
   * @param {Site | null} site
   */
  constructor(root, site = null) {
    this.site = site;
    // Iframes of one site share their tab's storage, so each takes a key of its own.
    const iframeIndex = Array.from({ length: parent.length }, (_, i) => parent[i]).indexOf(window);
    this.storage = new TabStorage(
      () => sessionStorage,
      `perceptron ${root.pathname} ${iframeIndex}`,
    );
    this.address = new Address(root, this.storage.kept, site !== null);
    this.channel = new Channel(this.storage, () => this.#notify());
  }

  start() {
    const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (
      performance.getEntriesByType("navigation")
    );
    this.#arrive(navigation?.type ?? "reload");
    addEventListener("popstate", () => this.#arrive("back_forward"));
    addEventListener("pagehide", () => {
      commitTyping();
      this.storage.save();
    });
    // A page brought back from the browser's cache knows nothing of the work done since.
    addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
    listenForHandOuts(this);
    refusals.onChange = () => this.#holdIfRefused();
    listenForMarks(([eta, ...w]) => {
      this.#shown?.stage.shared.host?.send({ type: "ChoseMark", eta, w });
      // Scroll after a delay, or the click that follows a tap would land on the stage.
      setTimeout(() => this.#shown?.stage.element.scrollIntoView(false), 100);
    });
  }

  /** @type {(reply: Reply, parent: HTMLElement) => void} */
  receive(reply, parent) {
    const isUsable = this.channel.receive(reply);
    if (this.#shown && !parent.contains(this.#shown.stage.element)) {
      parent.append(this.#shown.stage.element);
    }
    if (isUsable && reply.showing && !this.#isOpening) this.show(reply.showing, parent);
  }

  /**
   * The reply, but without its scene if the visitor has left that page.
   * @type {(reply: Reply) => Reply}
   */
  ifStillHere(reply) {
    return reply.showing?.link.path === this.address.path ? reply : { ...reply, showing: null };
  }

  /** @param {string} what Which of this page's files Python should make. */
  ask(what) {
    return this.channel.ask({ what, path: this.address.path });
  }

  /** Ask for a reply, which comes once Python has handled all that has been sent. */
  catchUp() {
    return this.channel.ask(null);
  }

  get link() {
    return this.address.resolve(this.#link()).href;
  }

  get aboutLink() {
    const { link, showsOwn } = this.#shown?.showing ?? {};
    if (!link?.isWhole) return "Your points are too many to be in it: send their file too.";
    if (this.pending.length) return "It lacks your latest changes.";
    if (!showsOwn || !link.fragment) return "It opens this very frame.";
    const hasMore = this.editorData?.unfinished.length;
    return `It holds your points${hasMore ? ", but not the table’s rows that are marked –" : ""}.`;
  }

  /** @returns {StageEvent[]} What Python has yet to answer, on the page on show. */
  get pending() {
    const path = this.#shown?.showing.link.path;
    return this.storage.kept.pending.flatMap((event) =>
      event.path === path && event.type !== "Opened" ? event : [],
    );
  }

  get editorData() {
    const scene = this.#shown?.showing.scene;
    return scene && "figure" in scene && scene.figure.kind === "editor" ? scene.figure : null;
  }

  /** @param {string} link */
  open(link) {
    this.address.follow(this.#link(embedding()), link);
  }

  /** Remove the stage and the widgets, until the next scene is shown. */
  clear() {
    this.form.clear();
    this.#shown?.stage.destroy();
    this.#shown = null;
  }

  get #isOpening() {
    const { path } = this.address;
    return this.storage.kept.pending.some(
      (event) => event.type === "Opened" && event.path === path,
    );
  }

  /** @param {NavigationTimingType} way */
  #arrive(way) {
    for (const field of refusals.fields) field.restore(); // they belong to the address that was left
    const opened = this.address.arrival(way);
    if (this.site?.arrive(opened)) return;
    if (!opened) return this.#followPosition();
    delete this.storage.kept.positions[opened.path];
    this.channel.send(opened);
  }

  /** @type {(showing: Showing, parent: HTMLElement) => void} */
  show(showing, parent) {
    const { scene, place, link } = showing;
    const before = this.#shown?.showing;
    const isSamePage = before?.link.path === link.path;
    if (!isSamePage) this.clear();
    const stage = isSamePage && this.#shown ? this.#shown.stage : this.#newStage(parent, link.path);
    this.#shown = { stage, showing };
    const isCued = isSamePage && before.place.cue !== place.cue;
    stage.element.classList.toggle("peek", showing.peek);
    this.#notify();
    stage.show(
      scene,
      isCued || !isSamePage ? this.#positionFor(showing) : null,
      isCued && place.animate,
    );
    stage.shared.player.resume();
    if (isSamePage) this.#showForm();
    else setTimeout(() => this.#showForm(), AFTER_PAINT_MS);
  }

  #showForm() {
    const host = this.#shown?.stage.shared.host;
    if (this.#shown && host) this.form.show(this.#shown.showing.controls, host);
  }

  /** Nothing runs, steps or downloads while a field holds a value that cannot be used. */
  #holdIfRefused() {
    const isHeld = Boolean(refusals.first);
    this.channel.hold(isHeld);
    this.#shown?.stage.hold(isHeld);
    expireNotes(this);
    this.#notify();
  }

  /**
   * The position that the visitor had reached, unless Python has set a new one since. Python
   * changes `cue` when it does so.
   * @type {(showing: Showing) => Position}
   */
  #positionFor({ place, link }) {
    const mine = this.storage.kept.positions[link.path] ?? place;
    const { scene, step, beat, pocket } = (mine.cue === place.cue ? mine : place).position;
    const predict = mine.position.predict || (mine.cue !== place.cue && place.asks);
    return { ...mine.position, scene, step, beat, pocket, predict };
  }

  /** @type {(parent: HTMLElement, path: string) => Stage} */
  #newStage(parent, path) {
    /** @type {Host["send"]} */
    const send = (event) => {
      if (event.type === "Undone" && refusals.first) return refusals.first.restore();
      this.channel.send({ ...event, path });
      if (stage === this.#shown?.stage) stage.figure?.onSent?.(event);
    };
    const stage = new Stage(parent, {
      send,
      sendFile: async (file, name) => {
        const isReadable = file.size <= (this.editorData?.mostBytes ?? 0);
        const content = isReadable ? await base64Of(file) : "";
        send({ type: "SentFile", name, size: file.size, content });
      },
      pending: () => this.pending,
      points: () => this.storage.attachments.points ?? "",
      open: (link) => this.open(link),
    });
    stage.onPosition = () => this.#followPosition();
    return stage;
  }

  #followPosition() {
    if (!this.#shown || this.#isOpening) return;
    const { stage, showing } = this.#shown;
    this.storage.kept.positions[showing.link.path] = {
      cue: showing.place.cue,
      position: stage.position,
    };
    this.address.pace.schedule(() => {
      if (this.#shown && !this.#isOpening) this.address.write(this.#link(embedding()));
      this.storage.save();
      this.#markBusy();
    });
    this.#markBusy();
    expireNotes(this);
  }

  /**
   * Set `data-busy`, which tests and the site's progress bar read. `aria-busy` would keep a screen
   * reader from announcing an outage.
   */
  #markBusy() {
    const isBusy = this.channel.isBusy || this.address.pace.isBehind;
    this.#shown?.stage.element.toggleAttribute("data-busy", isBusy);
  }

  /** @param {string[]} more */
  #link(more = []) {
    if (!this.#shown) return "";
    const { stage, showing } = this.#shown;
    return linkTo(showing.link, stage.position, stage.hasProbe, more);
  }

  #notify() {
    if (!this.#shown) return;
    const { stage, showing } = this.#shown;
    stage.notices.show(messagesOf(this, showing, stage));
    this.#markBusy();
  }
}
