// The order of a scene's frames.
//
// A position is a step (updates made) and a beat within it. A step's beats are: the cards before
// the run (at step 0); the update itself; one for each visit that finds a point right (if
// `checks`); and the quiz on the next update (if `predict`), or else the cards that close the run.

/** @import {Run} from "./run.js" */
/** @import {Modes, Moment} from "../stage-types.js" */
/** @import {Scene} from "../types.js" */

export class Sequence {
  /**
   * @param {Pick<Scene, "before" | "after" | "plays">} scene
   * @param {Run[]} runs
   */
  constructor({ before, after, plays }, runs) {
    this.before = before;
    this.after = after;
    this.plays = plays;
    this.steps = plays ? Math.max(...runs.map((run) => run.steps)) : 0;
    /** The run, when there is only one. */
    this.solo = plays && runs.length === 1 ? runs[0] : null;
    /** A cycle's steps go on past its closing card, for ever. */
    this.lastStep = (this.solo?.data.cycleStart ?? null) === null ? this.steps : 999_999;
  }

  /** @param {number} step The beat of the update itself, or of the start. */
  mainBeat(step) {
    return step === 0 ? this.before.length : 0;
  }

  /** @type {(step: number, modes: Modes) => number} */
  lastBeat(step, modes) {
    if (!this.plays) return this.before.length - 1;
    const more =
      step === this.steps ? this.after.length : Number(modes.predict && step < this.steps);
    return this.mainBeat(step) + this.#visitsIn(step, modes) + more;
  }

  /** @type {(step: number, beat: number, modes: Modes) => Moment} */
  at(step, beat, modes) {
    const since = beat - this.mainBeat(step);
    const past = since - this.#visitsIn(step, modes);
    const closing = step === this.steps ? this.after[past - 1] : undefined;
    const card = since < 0 ? this.before[beat] : (closing ?? null);
    return { step, card, visit: past > 0 ? 0 : Math.max(since, 0), asking: past > 0 && !card };
  }

  /** @type {(step: number, modes: Modes) => number} */
  #visitsIn(step, { checks }) {
    return (checks && this.solo?.visits?.counts[step]) || 0;
  }
}
