// One run from Python, unpacked. It looks things up and decides nothing.

import { formatAngle, formatCount } from "../format.js";
import { bytes, floats, ints } from "../packed.js";
import { between, height } from "../plane/geometry.js";
/** @import {Dot, Frame, Moment} from "../stage-types.js" */
/** @import {RunData} from "../types.js" */

/** @type {(bits: Uint8Array, offset: number, index: number) => boolean} */
const bit = (bits, offset, index) => ((bits[offset + (index >> 3)] >> (index & 7)) & 1) === 1;

export class Run {
  /** @param {RunData} data */
  constructor(data) {
    this.data = data;
    this.width = data.points.features.length;
    this.points = floats(data.points.places);
    this.labels = bytes(data.points.labels);
    this.rows = ints(data.points.rows);
    this.states = floats(data.states);
    this.updates = ints(data.updates);
    this.epochs = ints(data.epochs);
    this.zs = floats(data.z);
    this.angles = floats(data.angles);
    this.misclassified = ints(data.misclassified);
    this.wrong = bytes(data.wrong);
    this.storyOf = ints(data.storyOf);
    this.visits = data.visits && {
      order: ints(data.visits.order),
      first: ints(data.visits.first),
      counts: ints(data.visits.counts),
    };
    this.steps = this.misclassified.length - 1;
    /** @type {Dot[]} */
    this.dots = Array.from({ length: data.points.drawn }, (_, index) => {
      return { at: this.point(index), label: this.labels[index], index };
    });
  }

  /** @param {number} index */
  point(index) {
    return Array.from(this.points.subarray(index * this.width, (index + 1) * this.width));
  }

  /**
   * w, then b.
   * @param {number} state
   */
  weights(state) {
    const size = this.width + 1;
    return Array.from(this.states.subarray(state * size, (state + 1) * size));
  }

  /** @param {number} time A state, or part of the way from one to the next. */
  weightsAt(time) {
    return between(this.weights(Math.floor(time)), this.weights(Math.ceil(time)), time % 1);
  }

  /** @type {(state: number, index: number) => boolean} */
  isWrong(state, index) {
    return index >= 0 && bit(this.wrong, state * ((this.data.points.drawn + 7) >> 3), index);
  }

  /** @type {(state: number, index: number) => boolean} */
  isTied(state, index) {
    return state in this.data.tied && bit(bytes(this.data.tied[state]), 0, index);
  }

  /** @type {(state: number, index: number) => number} */
  z(state, index) {
    return this.isTied(state, index) ? 0 : height(this.weights(state), this.point(index));
  }

  /**
   * @param {Moment} moment
   * @param {boolean} [goesRound] May a cycle go on past its last update?
   * @returns {Frame}
   */
  frame({ step, card, visit, asking }, goesRound = false) {
    const { cycleStart, stories, parts } = this.data;
    const [first, lap] = cycleStart === null ? [0, 0] : [cycleStart + 1, this.steps - cycleStart];
    const laps =
      goesRound && lap && !card && step >= first ? Math.floor((step - first) / lap) : null;
    const state = Math.min(card ? card.state : step - (laps ?? 0) * lap, this.steps);
    const weights = this.weights(state);
    const made = laps ? step : state;
    /** @type {Frame["values"]} */
    const values = {
      t: formatCount(made),
      next: formatCount(state + 1),
      T: formatCount(this.steps),
      lap: laps === null ? "" : ` · lap ${formatCount(laps + 1)} of the cycle`,
      updates: `${formatCount(state)} update${state === 1 ? "" : "s"}`,
      n: formatCount(this.data.points.size),
      wrong: formatCount(this.misclassified[state]),
      eta: this.data.eta,
      w: weights.slice(0, -1),
      b: weights[this.width],
    };
    /** @type {(kind: Frame["kind"], story: Frame["story"], point: number?) => Frame} */
    const frame = (kind, story, point) => {
      if (point !== null) Object.assign(values, { x: this.point(point), row: this.rows[point] });
      const from = Math.min(card?.glidesFrom ?? state - Number(kind === "update"), this.steps);
      return { kind, state, from, point, story, values, parts: card?.parts ?? parts, card };
    };
    const unchanged = { w0: values.w, b0: values.b };

    if (card && !card.isUpdate) {
      if (card.point !== null) values.z0 = this.z(state, card.point);
      return frame("card", this.data.resting, card.point);
    }
    if (step > made || (asking && step === this.steps))
      return frame("rest", this.data.resting, null);
    if (asking) {
      Object.assign(values, unchanged, { z0: this.zs[2 * state], epoch: this.epochs[state] });
      return frame("ask", stories[this.storyOf[state]].asked, this.updates[state]);
    }
    if (visit && this.visits) {
      const visitIndex = this.visits.first[state] + visit - 1;
      const point = this.visits.order[visitIndex % this.visits.order.length];
      Object.assign(values, unchanged, {
        z0: this.z(state, point),
        epoch: Math.floor(visitIndex / this.data.points.size) + 1,
      });
      const story = this.data.visitStories[this.labels[point]][Number(this.isTied(state, point))];
      return frame("visit", story, point);
    }
    if (state === 0) return frame("start", this.data.start, null);

    const update = state - 1;
    const before = this.weights(update);
    const [angle0, angle] = this.angles.subarray(2 * update, 2 * update + 2);
    const epochsPerLap = this.epochs[this.steps - 1] - this.epochs[cycleStart ?? 0] + 1;
    Object.assign(values, {
      epoch: this.epochs[update] + (laps ?? 0) * epochsPerLap,
      w0: before.slice(0, -1),
      b0: before[this.width],
      z0: this.zs[2 * update],
      z: this.zs[2 * update + 1],
      angle0: formatAngle(angle0, angle),
      angle: formatAngle(angle, angle0),
      wrong0: formatCount(this.misclassified[update]),
    });
    return frame("update", card?.story ?? stories[this.storyOf[update]].told, this.updates[update]);
  }
}
