// The play bar, which is the row of controls under the figure. Its timeline is also the chart of
// misclassified points.

import { Bars } from "../panel/charts.js";
import { button, checkbox, enable, html, set, write } from "../dom.js";
import { formatCount } from "../format.js";
/** @import {Player} from "./player.js" */
/** @import {Host} from "../stage-types.js" */
/** @import {Card} from "../types.js" */
/** @import {Run} from "./run.js" */

const SPEEDS = [0.5, 1, 2, 4, 16, 64];

export class PlayBar {
  #tryIt = html("button", { type: "button" }, "Try it yourself");
  #tracks = html("div", { class: "tracks" });
  #parting = html("span", { class: "parting", "data-role": "parting" }, "◆");
  #slider = html("input", { type: "range", min: 0, "aria-label": "Timeline" });
  /** @type {{bars: Bars, run: Run}[]} */
  #rows = [];

  /**
   * @param {Player} player
   * @param {{present: () => void, saveImage: () => void, listKeys: () => void}} actions
   */
  constructor(player, actions) {
    this.player = player;
    this.buttons = {
      reset: button("Reset", () => player.jump(0, 0), { class: "reset" }),
      back: button("Back", () => player.back()),
      next: button("Next update", () => player.next(), {
        class: "primary",
        "aria-label": "Next update",
      }),
      play: button("Play", () => player.togglePlay(), { class: "play" }),
      end: button("End", () => player.toEnd(), { class: "to-end", title: "Jump to the end" }),
    };
    this.present = button("Present", actions.present);
    this.checks = checkbox("Step point by point", (checks) => player.setModes({ checks }));
    this.predict = checkbox("Your turn", (predict) => player.setModes({ predict }));
    this.#slider.oninput = () => player.jump(this.#slider.valueAsNumber);

    const speeds = SPEEDS.map(
      (speed) => new Option(`${speed}×`, `${speed}`, speed === 1, speed === 1),
    );
    const speed = html("select", { "aria-label": "Speed" }, ...speeds);
    speed.onchange = () => (player.speed = Number(speed.value));
    const menu = html(
      "div",
      { class: "menu" },
      this.checks.label,
      this.predict.label,
      button("Save image", actions.saveImage),
      button("Keys", actions.listKeys),
    );
    this.options = html("details", {}, html("summary", {}, "Options"), menu);
    const name = html("span", { class: "timeline-name" }, "misclassified");
    this.timeline = html(
      "div",
      { class: "timeline" },
      this.#tracks,
      this.#parting,
      name,
      html("b", { class: "mode" }, "Your turn is on (P)"),
      this.#slider,
    );
    this.element = html(
      "div",
      { class: "play-bar" },
      ...Object.values(this.buttons),
      this.timeline,
      speed,
      this.options,
      this.present,
    );
  }

  /** @type {(runs: Run[], parting: number | null) => void} */
  load(runs, parting) {
    const { steps, solo, plays, before } = this.player.sequence;
    const { dataset } = this.element;
    if (plays) dataset.plays = "run";
    else if (before.length > 1 || this.player.lesson) dataset.plays = "cards";
    else dataset.plays = "nothing";
    this.#rows = runs.map((run) => {
      const bars = new Bars();
      const counts = new Int32Array(steps + 1);
      counts.fill(run.misclassified[run.steps]).set(run.misclassified.subarray(0, steps + 1));
      bars.load(counts);
      return { bars, run };
    });
    this.#tracks.replaceChildren(...this.#rows.map((row) => row.bars.element));
    this.#slider.max = String(steps);
    this.timeline.style.setProperty("--states", String(steps + 1));
    this.#parting.hidden = parting === null;
    this.#parting.style.left = `${(100 * ((parting ?? 0) + 0.5)) / (steps + 1)}%`;
    this.checks.input.disabled = !solo?.visits;
  }

  /** @type {(chapters: HTMLElement, host: Host | null) => void} */
  addLesson(chapters, host) {
    this.element.append(chapters);
    this.buttons.next.ariaLabel = null;
    if (host) this.options.before(this.#tryIt);
  }

  /**
   * @param {number} state The frame's state. The timeline shows it in place of a step that has gone
   *   round a cycle.
   * @param {Card | null} card
   */
  show(state, card) {
    if (card?.link) this.#tryIt.dataset.opens = card.link;
    const { player, buttons } = this;
    for (const action of [buttons.reset, buttons.back]) enable(action, !player.atStart);
    enable(buttons.next, player.canGoOn);
    enable(buttons.end, !player.atEnd);
    write(buttons.next, player.updateIsNext ? "Next update" : "Next");
    write(buttons.play, player.playing ? "Pause" : "Play");
    this.checks.input.checked = player.checks;
    this.predict.input.checked = player.predict;
    const step = player.step > player.sequence.steps ? state : player.step;
    for (const { bars } of this.#rows) bars.light(step);
    const wrong = this.#rows.map(({ run }) => run.misclassified[Math.min(step, run.steps)]);
    const text = `Update ${player.step}: ${wrong.map(formatCount).join(" and ")} misclassified`;
    set(this.#slider, { "aria-valuetext": text }).value = String(step);
  }
}
