// The words beside the plane: the story of the frame, any charts, and how the run ended.

import { chartOf } from "./charts.js";
import { button, html, write } from "../dom.js";
import { fill, formatCount } from "../format.js";
/** @import {Chart} from "./charts.js" */
/** @import {Shared} from "../plane/pane.js" */
/** @import {Frame, Scene} from "../types.js" */

export class Panel {
  #story = html("div", { class: "story", "data-role": "story" });
  #card = html("div", { class: "card" });
  #figures = html("div", { class: "figures" });
  #verdict = html("span");
  #pocket = button("", () => this.#togglePocket());
  #more = button("", () => this.#allowMore());
  #ending = html(
    "div",
    { class: "ending", "data-role": "ending" },
    this.#verdict,
    this.#pocket,
    this.#more,
  );
  element = html("div", { class: "panel" }, this.#story, this.#card, this.#ending, this.#figures);
  /** @type {Chart[]} */
  #charts = [];
  /** @type {Scene | null} */
  #scene = null;

  /** @param {Shared} shared */
  constructor(shared) {
    this.shared = shared;
  }

  /** @param {Scene} scene */
  load(scene) {
    this.#scene = scene;
    this.#charts = scene.charts.map(chartOf);
    this.#figures.replaceChildren(...this.#charts.map((chart) => chart.element));
    write(this.#card, scene.card);
    if (this.shared.neuron) this.element.prepend(this.shared.neuron.element);
  }

  /** @param {Frame[]} frames */
  show(frames) {
    const [scene, [frame]] = [this.#scene, frames];
    const { player, host } = this.shared;
    if (!scene) return;
    const { ending } = scene.runs[0];
    const alone = frames.length === 1;
    const { where, title, body, brief } = frame.story;
    const detail = scene.card ? "" : scene.neuron ? brief : body;
    const story = `<p class="where">${where}</p><h2>${title}</h2>${detail}`;
    write(this.#story, fill(alone ? story : this.#sharedStory(scene), frame.values));
    for (const chart of this.#charts) chart.follow(frame);

    const inPocket = this.#inPocket;
    const revisited = inPocket ? ending?.inPocket : ending?.looping;
    const own = player.atEnd && !inPocket ? ending?.html : revisited;
    const verdict = alone ? own : scene.conclusion;
    this.#ending.hidden = !player.ended || !verdict;
    this.#ending.dataset.kind = alone ? ending?.kind : "compared";
    write(this.#verdict, verdict ?? "");
    this.#pocket.hidden = !alone || (ending?.pocket ?? null) === null || Boolean(scene.card);
    write(this.#pocket, inPocket ? "Back to the end" : "Show the pocket’s best");
    this.#more.hidden = !host || !this.#moreEpochs;
    write(this.#more, `Allow ${formatCount(this.#moreEpochs)} epochs`);
  }

  /** What a screen reader should say of this frame. */
  get spoken() {
    const parts = [...this.#story.children, ...(this.#ending.hidden ? [] : [this.#verdict])];
    return parts.map((part) => part.textContent).join(". ");
  }

  get #inPocket() {
    const { revisiting, playing, step, solo } = this.shared.player;
    return revisiting && !playing && step === solo?.data.ending?.pocket;
  }

  get #moreEpochs() {
    return Math.max(0, ...(this.#scene?.runs ?? []).map((run) => run.ending?.moreEpochs ?? 0));
  }

  /** @param {Scene} scene */
  #sharedStory({ parting }) {
    const { step, steps, ended } = this.shared.player;
    if (ended) return "";
    const where = step ? `Update ${formatCount(step)} of ${formatCount(steps)}` : "Start";
    const mark = parting === null ? "" : `◆ The runs part at update ${formatCount(parting)}`;
    return `<p class="where">${where} <b class="${step === parting ? "step" : ""}">${mark}</b></p>`;
  }

  #togglePocket() {
    const { player } = this.shared;
    if (this.#inPocket) player.toEnd();
    else player.revisit(player.solo?.data.ending?.pocket ?? 0);
  }

  #allowMore() {
    this.shared.host?.send({ type: "AllowedEpochs", epochs: this.#moreEpochs });
  }
}
