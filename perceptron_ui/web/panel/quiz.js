// The quiz ("Your turn"): the visitor says which way w turns, or types the new weights, and is told
// whether that is right. Next shows the update without an answer.

import { button, html, write } from "../dom.js";
import { LONGEST_VECTOR, fill } from "../format.js";
import { fitOf } from "../input/answers.js";
import { NumberField } from "../input/number-field.js";
import { between } from "../plane/geometry.js";
import { spell, spellHtml } from "../symbols.js";
/** @import {Player} from "../playback/player.js" */
/** @import {Run} from "../playback/run.js" */
/** @import {Frame} from "../stage-types.js" */
/** @import {Guess, Scene, Vector} from "../types.js" */

export class Quiz {
  #ways = html(
    "div",
    { class: "offers" },
    button("Toward x", () => this.#choose(1)),
    button("Away from x", () => this.#choose(0)),
  );
  #typed = html("form", { class: "offers", novalidate: "" });
  #causes = html("div", { class: "causes" });
  question = html(
    "div",
    { class: "question quiz", "data-role": "turn" },
    this.#ways,
    this.#typed,
    this.#causes,
  );
  reply = html("div", { class: "verdict", "data-role": "reply" });
  /** @type {NumberField[]} */
  #fields = [];
  /** @type {Scene | null} */
  #scene = null;
  /** @type {Run[]} */
  #runs = [];
  /** @type {{run: number, frame: Frame} | null} */
  #asked = null;
  /** @type {Guess | null} The visitor's answer, until the next question. */
  #guess = null;

  /** @param {Player} player */
  constructor(player) {
    this.player = player;
    // The form is never submitted, because a sandbox without allow-forms would ignore that.
    this.#typed.onkeydown = (event) => {
      if (event.key !== "Enter") return;
      event.preventDefault();
      this.#check();
    };
  }

  /** @type {(scene: Scene, runs: Run[]) => void} */
  load(scene, runs) {
    // Python sends the same run again with every rerun, which must not wipe what is being typed.
    const states = (/** @type {Run[]} */ each) => each.map(({ data }) => data.states).join();
    const isSame = (this.#asked || this.#guess) && states(runs) === states(this.#runs);
    if (!isSame) this.#guess = this.#asked = null;
    this.#scene = scene;
    this.#runs = runs;
  }

  /**
   * @param {Frame[]} frames One for each run. After a wrong answer, this sets `ghost` on the frame
   *   of the run that was asked about.
   */
  show(frames) {
    const run = frames.findIndex(({ kind }) => kind === "ask");
    const isNew = run !== this.#asked?.run || frames[run].state !== this.#asked.frame.state;
    this.#asked = run < 0 ? null : { run, frame: frames[run] };
    this.question.hidden = !this.#asked;
    if (this.#asked && isNew) this.#ask(this.#runs[run], frames[run]);

    const guess = this.#guess ?? this.#scene?.guess;
    const isShown = guess?.step === this.player.step && !this.#asked && !this.player.moment.visit;
    this.reply.hidden = !isShown;
    write(this.reply, isShown ? guess.words : "");
    if (!isShown) return;
    frames[guess.run].ghost = guess.weights;
  }

  /** @type {(run: Run, frame: Frame) => void} */
  #ask({ width, data }, { values }) {
    this.#guess = null;
    this.#ways.hidden = ![values.x].flat().some(Boolean);
    this.#typed.hidden = data.points.dimension > LONGEST_VECTOR;
    const names = [...[..."₁₂₃₄".slice(0, width)].map((at) => spell(`[w]${at}`)), spell("[b]")];
    this.#fields = names.slice(0, data.learnsBias ? undefined : -1).map((name) => {
      const field = new NumberField(null).describe(`New ${name}`);
      field.input.placeholder = name;
      return field;
    });
    const check = button("Check", () => this.#check());
    this.#typed.replaceChildren(
      html("span", {}, "New:"),
      ...this.#fields.map(({ input }) => input),
      check,
    );
    this.#causes.replaceChildren(...this.#fields.map(({ cause }) => cause));
  }

  /** @param {number} label The class for which the chosen direction would be right. */
  #choose(label) {
    this.#answer((before, after, run, point) =>
      run.labels[point] === label ? [after, "right"] : [between(before, after, -1), "reversed"],
    );
  }

  #check() {
    const unread = this.#fields.filter((field) => !field.require());
    if (unread.length) return unread[0].input.focus();
    const typed = this.#fields.map(({ value }) => value);
    this.#answer((before, after) => {
      const answer = before.map((fixed, i) => typed[i] ?? fixed);
      return [answer, fitOf(answer, before, after)];
    });
  }

  /** @param {(before: Vector, after: Vector, run: Run, point: number) => [Vector, string]} judge */
  #answer(judge) {
    if (!this.#asked || !this.#scene) return;
    const { run, frame } = this.#asked;
    const asked = this.#runs[run];
    const step = frame.state + 1;
    const [before, after] = [asked.weights(frame.state), asked.weights(step)];
    const [answer, fit] = judge(before, after, asked, asked.updates[frame.state]);
    /** @type {(whose: string, weights: Vector) => string} */
    const line = (whose, weights) =>
      fill(`<p>${whose}: [w] {=} {w}${asked.data.learnsBias ? ", [b] {=} {b}" : ""}</p>`, {
        w: weights.slice(0, -1),
        b: weights[asked.width],
      });
    // Most scenes show the right weights in the next story. One with a fixed story does not, so the
    // reply gives them.
    const due = this.#scene.throughout ? line("The rule’s", after) : "";
    const numbers = fit === "right" ? "" : line('<b class="ghost">Yours</b>', answer) + due;
    const words = `<p>${this.#scene.replies[fit]}</p>${spellHtml(numbers)}`;
    this.#guess = { step, run, words, weights: fit === "right" ? null : answer };
    this.player.next();
  }
}
