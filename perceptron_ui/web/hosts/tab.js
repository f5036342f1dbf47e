// One browser tab. It owns the visitor's work; Python computes from it, and holds only a copy.

import { Stage } from "../stage.js";
import { Address, embedding } from "./address.js";
import { listenForMarks } from "./chart-marks.js";
import { Channel } from "./channel.js";
import { listenForHandOuts, savePoints } from "./handouts.js";
import { Keeper } from "./keeper.js";
import { linkTo } from "./links.js";
import { pointsFile } from "./points-file.js";
/** @import {Message} from "../panel/notices.js" */
/** @import {FrameData, Reply, SentEvent, Showing, StageEvent} from "../types.js" */

/**
 * What a static site does otherwise.
 * @typedef {object} Site
 * @property {(opened: SentEvent | null) => boolean} arrive Has it dealt with the address itself?
 */

export class Tab {
  /** @type {{stage: Stage, showing: Showing} | null} */
  #shown = null;

  /**
   * @param {URL} root The app's home page.
   * @param {Site | null} site
   */
  constructor(root, site = null) {
    this.site = site;
    // Frames of one site share their tab's storage, so each takes a key of its own.
    const seat = Array.from({ length: parent.length }, (_, i) => parent[i]).indexOf(window);
    this.keeper = new Keeper(() => sessionStorage, `perceptron ${root.pathname} ${seat}`);
    this.address = new Address(root, this.keeper.kept, site !== null);
    this.channel = new Channel(this.keeper, () => this.#notify());
  }

  start() {
    const [visit] = /** @type {PerformanceNavigationTiming[]} */ (
      performance.getEntriesByType("navigation")
    );
    this.#arrive(visit?.type ?? "reload");
    addEventListener("popstate", () => this.#arrive("back_forward"));
    addEventListener("pagehide", () => this.keeper.save());
    // A page brought back from the browser's cache knows nothing of the work done since.
    addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
    listenForHandOuts(this);
    listenForMarks(([eta, ...w]) => {
      this.#shown?.stage.shared.host?.send({ type: "ChoseMark", eta, w });
      // Not at once, or the click that follows a tap would land on the stage.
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

  /** @type {(reply: Reply) => Reply} Without its scene, if the visitor has left that page. */
  ifStillHere(reply) {
    return reply.showing?.link.path === this.address.path ? reply : { ...reply, showing: null };
  }

  /** @param {string} what A file of this page. */
  ask(what) {
    return this.channel.ask({ what, path: this.address.path });
  }

  /** Have Python reply, behind all that has been sent. */
  catchUp() {
    return this.channel.ask(null);
  }

  get link() {
    return this.address.resolve(this.#link()).href;
  }

  get aboutLink() {
    const { link, showsOwn } = this.#shown?.showing ?? {};
    if (!link?.isWhole) return "Your points are too many to be in it: send their file too.";
    if (this.#pending().length) return "It lacks your latest changes.";
    return showsOwn && link.fragment ? "It holds your points." : "It opens this very frame.";
  }

  pointsFile() {
    const { keepsake, pending } = this.keeper.kept;
    return keepsake ? pointsFile(keepsake, this.keeper.parts.points ?? "", pending) : "";
  }

  /** @param {string} link */
  open(link) {
    this.address.follow(this.#link(embedding()), link);
  }

  /** Show nothing, until there is something true to show. */
  clear() {
    this.#shown?.stage.destroy();
    this.#shown = null;
  }

  get #isOpening() {
    const { path } = this.address;
    return this.keeper.kept.pending.some((event) => event.type === "Opened" && event.path === path);
  }

  /** @param {NavigationTimingType} way */
  #arrive(way) {
    const opened = this.address.arrival(way);
    if (this.site?.arrive(opened)) return;
    if (!opened) return this.#followFrame();
    delete this.keeper.kept.frames[opened.path];
    this.channel.send(opened);
  }

  /** @type {(showing: Showing, parent: HTMLElement) => void} */
  show(showing, parent) {
    const { scene, place, link } = showing;
    const before = this.#shown?.showing;
    const isSamePage = before?.link.path === link.path;
    if (!isSamePage) this.#shown?.stage.destroy();
    const stage = isSamePage && this.#shown ? this.#shown.stage : this.#newStage(parent, link.path);
    this.#shown = { stage, showing };
    const isCued = isSamePage && before.place.cue !== place.cue;
    stage.element.classList.toggle("peek", showing.peek);
    this.#notify();
    stage.show(
      scene,
      isCued || !isSamePage ? this.#frameFor(showing) : null,
      isCued && place.animate,
    );
  }

  /**
   * Where the visitor had got to, unless Python has moved the page since.
   * @type {(showing: Showing) => FrameData}
   */
  #frameFor({ place, link }) {
    const mine = this.keeper.kept.frames[link.path] ?? place;
    const { scene, step, beat, pocket } = (mine.cue === place.cue ? mine : place).frame;
    const predict = mine.frame.predict || (mine.cue !== place.cue && place.asks);
    return { ...mine.frame, scene, step, beat, pocket, predict };
  }

  /** @type {(parent: HTMLElement, path: string) => Stage} */
  #newStage(parent, path) {
    const stage = new Stage(parent, {
      pending: () => this.#pending(),
      send: (event) => this.channel.send({ ...event, path }),
      open: (link) => this.open(link),
    });
    stage.onFrame = () => this.#followFrame();
    return stage;
  }

  /** @returns {StageEvent[]} Those of the page on show. */
  #pending() {
    const path = this.#shown?.showing.link.path;
    return this.keeper.kept.pending.flatMap((event) =>
      event.path === path && event.type !== "Opened" ? event : [],
    );
  }

  #followFrame() {
    if (!this.#shown || this.#isOpening) return;
    const { stage, showing } = this.#shown;
    this.keeper.kept.frames[showing.link.path] = { cue: showing.place.cue, frame: stage.frame };
    this.address.pace.schedule(() => {
      if (this.#shown && !this.#isOpening) this.address.write(this.#link(embedding()));
      this.keeper.save();
      this.#markBusy();
    });
    this.#markBusy();
  }

  /** For whatever drives the page. As aria-busy, it would silence the notice of an outage. */
  #markBusy() {
    const isBusy = this.channel.isBusy || this.address.pace.isBehind;
    this.#shown?.stage.element.toggleAttribute("data-busy", isBusy);
  }

  /** @param {string[]} more */
  #link(more = []) {
    if (!this.#shown) return "";
    const { stage, showing } = this.#shown;
    return linkTo(showing.link, stage.frame, stage.hasProbe, more);
  }

  #notify() {
    if (!this.#shown) return;
    const { stage, showing } = this.#shown;
    const undo = { label: "Undo", action: () => stage.shared.host?.send({ type: "Undone" }) };
    /** @type {Message[]} */
    const messages = showing.notices.map(({ text, undo: canUndo }) => {
      if (!canUndo) return { text };
      // The editor has an Undo button already.
      return stage.shared.editor ? { text: `${text} Undo goes back.` } : { text, offer: undo };
    });
    const hasPoints = showing.showsOwn && (showing.link.fragment || this.#pending().length);
    const offer = hasPoints ? { label: "Save them", action: () => savePoints(this) } : undefined;
    if (hasPoints && !this.keeper.keepsPoints) {
      messages.push({ text: "This tab cannot keep your points through a reload.", offer });
    } else if (this.channel.isAway && !this.site) {
      const kept = hasPoints ? " Your points are kept in this tab." : "";
      messages.push({ text: `Waiting for the server.${kept}`, offer });
    }
    stage.notices.show(messages);
    this.#markBusy();
  }
}
