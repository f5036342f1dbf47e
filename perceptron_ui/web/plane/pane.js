// One run on the stage: its plane (or the bars of its weights), and what the visitor can do there.

import { Board } from "./board.js";
import { html, write } from "../dom.js";
import { fill } from "../format.js";
import { startTools, turningTool } from "../input/handles.js";
import { Inspector } from "../input/inspector.js";
import { withoutTerms } from "../panel/terms.js";
import { WeightBars } from "./weight-bars.js";
import { listen, newGesture } from "../input/pointer.js";
/** @import {Framing} from "./board.js" */
/** @import {Tool} from "../input/pointer.js" */
/** @import {Run} from "../playback/run.js" */
/** @import {Dot, Frame, Shared} from "../stage-types.js" */

/**
 * What a figure adds to its panes.
 * @typedef {object} Extras
 * @property {(board: Board) => Tool[]} [tools] These get each press before the usual tools do.
 * @property {(run: Run) => Dot[]} [dotsOf] The points to draw, if they are not just the run's.
 * @property {() => boolean} [allowsPicks]
 * @property {(point: number | null) => void} [onPoint] Called with the point under the pointer. It
 *   is given by a figure with a plane of weights. If it is set, the start cannot be dragged in this
 *   pane.
 */

export class Pane {
  #title = html("p", { class: "pane-title" });
  #slot = html("div", { class: "slot" });
  #caption = html("div", { class: "caption" });
  element = html("div", { class: "pane" }, this.#title, this.#slot, this.#caption);
  /** @type {Board | WeightBars | null} */
  #view = null;

  /**
   * @param {number} number
   * @param {Shared} shared
   * @param {Extras} extras
   */
  constructor(number, shared, extras) {
    this.extras = extras;
    this.number = number;
    this.shared = shared;
  }

  /** @type {(run: Run, framingOf: (run: Run) => Framing) => void} */
  load(run, framingOf) {
    write(this.#title, run.data.title);
    if (![2, 3].includes(run.data.points.dimension)) return this.#replaceView(new WeightBars(run));
    const framing = framingOf(run);
    const board = this.#view instanceof Board ? this.#view : this.#newBoard(run, framing);
    const waiting = this.shared.host?.pending().some(({ type }) => type === "DraggedStart");
    if (!board.held && !waiting) board.preview = null;
    board.load(run, framing, this.extras.dotsOf?.(run) ?? run.dots);
  }

  /** @param {Frame} frame */
  caption({ story, values }) {
    const caption = `<p class="title">${story.title}</p>${story.brief}`;
    write(this.#caption, withoutTerms(fill(caption, values)));
  }

  /** @type {(frame: Frame, progress: number) => void} */
  paint(frame, progress) {
    this.#view?.paint(frame, progress);
  }

  destroy() {
    this.#view?.destroy();
    this.element.remove();
  }

  /** @param {Board | WeightBars} view */
  #replaceView(view) {
    this.#view?.destroy();
    this.#view = view;
    this.#slot.replaceChildren(view.element);
  }

  /** @type {(first: Run, framing: Framing) => Board} */
  #newBoard(first, framing) {
    const { player, host } = this.shared;
    const { tools, allowsPicks, onPoint } = this.extras;
    const board = new Board(first, framing);
    const run = this.number;
    const steerable = () => host !== null && board.run.data.steerable;

    const inspector = new Inspector(board, {
      onPoint,
      allowed: () =>
        steerable() &&
        !host?.pending().length &&
        board.frame.parts.includes("rings") &&
        player.step < board.run.data.mostPicks &&
        player.step === board.frame.state &&
        (allowsPicks?.() ?? true),
      pick(index) {
        const made = board.run.updates.subarray(0, board.frame.state);
        const rows = [...made, index].map((i) => board.run.rows[i]);
        host?.send({ type: "Picked", run, rows });
      },
    });

    let gesture = newGesture();
    /** @param {number[]} weights */
    const sendStart = (weights) => host?.send({ type: "DraggedStart", run, weights, gesture });
    const start = startTools(board, {
      allowed: () => steerable() && !onPoint && board.frame.kind === "start",
      change(weights) {
        Object.assign(board, { held: true, preview: weights }).paint();
        sendStart(weights);
      },
      end() {
        board.held = false;
        if (board.preview) sendStart(board.preview); // the reply refits the view to the new run
        gesture = newGesture();
      },
    });

    listen(board.element, [...(tools?.(board) ?? []), ...start, turningTool(board), inspector]);
    this.#replaceView(board);
    return board;
  }
}
