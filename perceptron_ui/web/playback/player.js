// The position in a scene's sequence, and the clock that moves it on.

import { clamp } from "../plane/geometry.js";
import { SINGLING_OUT, isSlow, moves } from "./motion.js";
import { Sequence } from "./sequence.js";
/** @import {LessonPlayer} from "./lesson.js" */
/** @import {Moment} from "../stage-types.js" */
/** @import {Position} from "../types.js" */

const TWEEN_MS = 900;
const SLOW_MS = 2200;
const UPDATE_MS = 1500;
const VISIT_MS = 500;
const CARD_MS = 4000;

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

export class Player {
  step = 0;
  beat = 0;
  speed = 1;
  checks = false;
  predict = false;
  playing = false;
  /** Is the pocket on show, which holds the best weights of the run? */
  pocket = false;
  sequence = new Sequence({ before: [], after: [], plays: false }, []);
  /** @type {LessonPlayer | null} The lesson that this scene belongs to, if any. */
  lesson = null;
  #arrived = 0;
  #tweening = false;
  #request = 0;
  /** @type {(() => void)[]} Presses made after a setting changed. They wait for the new run. */
  #waiting = [];

  /**
   * @param {() => void} onMove Called when the position or a mode changes.
   * @param {() => void} onTween Called on each animation frame of a tween.
   * @param {() => boolean} isOutdated Has a setting been changed that this run does not show yet?
   */
  constructor(onMove, onTween, isOutdated = () => false) {
    this.isOutdated = isOutdated;
    this.onMove = onMove;
    this.onTween = onTween;
  }

  /** @type {(position: Position, animate: boolean) => void} */
  open({ step, beat, pocket, checks, predict }, animate) {
    const { sequence } = this;
    Object.assign(this, { checks, predict });
    if (step < 0 || step > sequence.lastStep) this.seek(sequence.steps, Infinity);
    else if (pocket && sequence.solo?.data.pocket) this.toPocket();
    else if (beat >= 0) this.seek(step, beat, animate);
    // A new run leaves the visitor on the card that they were reading, or else at its start.
    else this.seek(0, Math.min(this.step ? Infinity : this.beat, sequence.mainBeat(0)));
  }

  /** @returns {Moment} */
  get moment() {
    const moment = this.sequence.at(this.step, this.beat, this);
    return this.pocket ? { ...moment, card: this.sequence.solo?.data.pocket ?? null } : moment;
  }

  get atStart() {
    return this.step === 0 && this.beat === 0 && !this.lesson?.canCross(-1);
  }

  /** Is the position on the last closing card? */
  get atEnd() {
    return this.step === this.sequence.steps && this.#atLastBeat && !this.pocket;
  }

  get canGoOn() {
    return (
      !this.#atLastBeat || this.step < this.sequence.lastStep || Boolean(this.lesson?.canCross(1))
    );
  }

  get updateIsNext() {
    if (this.#atLastBeat) return this.step < this.sequence.lastStep;
    return !this.moment.card && !this.sequence.at(this.step, this.beat + 1, this).card;
  }

  /** How far the current tween has come, from 0 to 1. */
  get progress() {
    if (!this.#tweening) return 1;
    const { card } = this.moment;
    const head = this.predict && !card ? SINGLING_OUT : 0; // the quiz has shown the point already
    const length = isSlow(card) ? SLOW_MS : TWEEN_MS;
    return Math.min(1, head + ((performance.now() - this.#arrived) * this.speed) / length);
  }

  /** Carry out the presses that waited, if the run is now up to date. */
  resume() {
    if (!this.isOutdated()) for (const press of this.#waiting.splice(0)) press();
  }

  next() {
    if (this.isOutdated()) return void this.#waiting.push(() => this.next());
    this.playing = false;
    this.#advance();
  }

  /** Stop playing, and forget the presses that wait. */
  halt() {
    this.#waiting.length = 0;
    if (this.playing) this.togglePlay();
  }

  /** @type {(step: number, beat?: number) => void} For the visitor: it overrules earlier presses. */
  jump(step, beat) {
    this.#waiting.length = 0;
    this.seek(step, beat);
  }

  back() {
    if (this.#waiting.length && this.isOutdated())
      return void this.#waiting.push(() => this.back());
    if (this.beat > 0) this.seek(this.step, this.beat - 1);
    else if (this.lesson?.canCross(-1)) this.lesson.cross(-1);
    else this.seek(this.step - 1, this.step > 0 ? Infinity : 0);
  }

  toEnd() {
    if (this.isOutdated()) return void this.#waiting.push(() => this.toEnd());
    this.seek(this.sequence.steps, Infinity);
  }

  toPocket() {
    this.playing = false;
    this.#go(this.sequence.solo?.data.pocket?.state ?? 0, 0, false, true);
  }

  /** @param {number} step */
  seek(step, beat = this.sequence.mainBeat(step), animate = false) {
    this.playing = false;
    this.#go(step, beat, animate);
  }

  togglePlay() {
    if (!this.playing && this.isOutdated()) return void this.#waiting.push(() => this.togglePlay());
    this.playing = !this.playing && this.sequence.plays;
    if (!this.playing) return this.onMove();
    if (this.canGoOn) this.#advance();
    else this.#go(0, this.sequence.mainBeat(0), false);
  }

  /** @param {{checks?: boolean, predict?: boolean}} modes */
  setModes(modes) {
    const wasAtEnd = this.atEnd;
    const beat = Math.min(this.beat, this.sequence.mainBeat(this.step));
    Object.assign(this, modes);
    this.seek(this.step, wasAtEnd ? Infinity : beat);
  }

  finishTween() {
    this.#tweening = false;
    this.onTween();
  }

  stop() {
    cancelAnimationFrame(this.#request);
  }

  get #atLastBeat() {
    return this.beat === this.sequence.lastBeat(this.step, this);
  }

  #advance() {
    if (!this.canGoOn) return this.onMove();
    if (this.#atLastBeat && this.lesson) return this.lesson.cross(1);
    if (this.#atLastBeat) return this.#go(this.step + 1, 0, true);
    const { card } = this.sequence.at(this.step, this.beat + 1, this);
    this.#go(this.step, this.beat + 1, Boolean(card));
  }

  /** @type {(step: number, beat: number, animate: boolean, pocket?: boolean) => void} */
  #go(step, beat, animate, pocket = false) {
    this.step = clamp(step, 0, this.sequence.lastStep);
    this.beat = clamp(beat, 0, this.sequence.lastBeat(this.step, this));
    this.pocket = pocket;
    this.#arrived = performance.now();
    const { card } = this.moment;
    this.#tweening = animate && (!card || moves(card)) && !reducedMotion.matches && this.speed < 16;
    if (this.moment.asking || !this.canGoOn) this.playing = false;
    this.onMove();
    this.#requestTick(true);
  }

  #requestTick(isFirst = false) {
    this.stop();
    if (this.#tweening || this.playing)
      this.#request = requestAnimationFrame(() => this.#tick(isFirst));
  }

  /** @param {boolean} isFirst */
  #tick(isFirst) {
    const { card, visit, step } = this.moment;
    const inRunMs = visit || step === 0 ? VISIT_MS : UPDATE_MS;
    const wait = (card ? CARD_MS : inRunMs) / this.speed;
    if (this.playing && performance.now() - this.#arrived >= wait) return this.#advance();
    // Skip the first animation frame, which `onMove` has drawn already.
    if (this.#tweening && !isFirst) {
      this.#tweening = this.progress < 1;
      this.onTween();
    }
    this.#requestTick();
  }
}
