// Where we are in the run, and the clock that moves us on.
//
// A position is a step (updates made) and a beat within it: 0 for the update itself, then one for
// each point found correct (if `checks`), then one for the question (if `predict`).

import { clamp } from "../plane/geometry.js";
/** @import {Run} from "./run.js" */
/** @import {FrameData} from "../types.js" */

const TWEEN_MS = 900;
const UPDATE_MS = 1500;
const CHECK_MS = 500;
/** The share of a tween that singles out the point, before w moves. */
export const SINGLING_OUT = 0.25;

const calm = matchMedia("(prefers-reduced-motion: reduce)");

export class Player {
  step = 0;
  beat = 0;
  steps = 0;
  speed = 1;
  checks = false;
  predict = false;
  playing = false;
  /** Has Play gone round the cycle, or the visitor gone to the pocket? Then the ending stands. */
  revisiting = false;
  /** @type {Run | null} The run, when there is only one. */
  solo = null;
  #arrived = 0;
  #tweening = false;
  #request = 0;

  /**
   * @param {() => void} onMove Called when the position or a mode changes.
   * @param {() => void} onTween Called on each animation frame of a tween.
   */
  constructor(onMove, onTween) {
    this.onMove = onMove;
    this.onTween = onTween;
  }

  /** @param {Run[]} runs */
  load(runs) {
    this.steps = Math.max(...runs.map((run) => run.steps));
    this.solo = runs.length === 1 ? runs[0] : null;
  }

  /** @type {(frame: FrameData, animate: boolean) => void} */
  open({ step, beat, revisit, checks, predict }, animate) {
    Object.assign(this, { checks, predict });
    if (step < 0) this.toEnd();
    else if (revisit && this.solo?.data.ending?.kind === "impossible") this.revisit(step);
    else this.seek(step, beat, animate);
  }

  get asking() {
    return this.beat > this.#checksIn(this.step);
  }

  get atStart() {
    return this.step === 0 && this.beat === 0;
  }

  get atEnd() {
    return this.step === this.steps && this.beat === this.#lastBeat(this.step);
  }

  get ended() {
    return this.atEnd || this.revisiting;
  }

  /** How far the current tween has come, from 0 to 1. */
  get progress() {
    if (!this.#tweening) return 1;
    const head = this.predict ? SINGLING_OUT : 0; // the question has singled it out already
    return Math.min(1, head + ((performance.now() - this.#arrived) * this.speed) / TWEEN_MS);
  }

  next() {
    this.playing = this.revisiting = false;
    this.#advance();
  }

  back() {
    if (this.beat > 0) this.seek(this.step, this.beat - 1);
    else this.seek(this.step - 1, this.step > 0 ? Infinity : 0);
  }

  toEnd() {
    this.seek(this.steps, Infinity);
  }

  /** @param {number} step */
  seek(step, beat = 0, animate = false) {
    this.playing = this.revisiting = false;
    this.#go(step, beat, animate);
  }

  /** @param {number} step */
  revisit(step) {
    this.playing = false;
    this.revisiting = true;
    this.#go(step, 0, false);
  }

  togglePlay() {
    this.playing = !this.playing;
    if (!this.playing) return this.onMove();
    this.revisiting &&= this.#cycleStart !== null;
    if (this.atEnd && this.#cycleStart === null) this.#go(0, 0, false);
    else this.#advance();
  }

  /** @param {{checks?: boolean, predict?: boolean}} modes */
  setModes(modes) {
    Object.assign(this, modes);
    this.seek(this.step);
  }

  stop() {
    cancelAnimationFrame(this.#request);
  }

  get #cycleStart() {
    return this.solo?.data.cycleStart ?? null;
  }

  /** @param {number} step */
  #checksIn(step) {
    return (this.checks && this.solo?.checks?.counts[step]) || 0;
  }

  /** @param {number} step */
  #lastBeat(step) {
    return this.#checksIn(step) + Number(this.predict && step < this.steps);
  }

  #advance() {
    if (this.beat < this.#lastBeat(this.step)) return this.#go(this.step, this.beat + 1, false);
    if (this.step < this.steps) return this.#go(this.step + 1, 0, true);
    if (!this.playing || this.#cycleStart === null) return this.onMove();
    this.revisiting = true;
    this.#go(this.#cycleStart + 1, 0, true);
  }

  /** @type {(step: number, beat: number, animate: boolean) => void} */
  #go(step, beat, animate) {
    this.step = clamp(step, 0, this.steps);
    this.beat = clamp(beat, 0, this.#lastBeat(this.step));
    this.#arrived = performance.now();
    this.#tweening = animate && !calm.matches && this.speed < 16;
    if (this.asking || (this.atEnd && this.#cycleStart === null)) this.playing = false;
    this.onMove();
    this.#awaitFrame();
  }

  #awaitFrame() {
    this.stop();
    if (this.#tweening || this.playing) this.#request = requestAnimationFrame(() => this.#tick());
  }

  #tick() {
    const wait = (this.beat > 0 || this.step === 0 ? CHECK_MS : UPDATE_MS) / this.speed;
    if (this.playing && performance.now() - this.#arrived >= wait) return this.#advance();
    if (this.#tweening) {
      this.#tweening = this.progress < 1;
      this.onTween();
    }
    this.#awaitFrame();
  }
}
