// One run on the stage: its plane (or numbers), and what the visitor can do there.

import { Board } from "./board.js";
import { html, write } from "../dom.js";
import { fill } from "../format.js";
import { startTools, turningTool } from "../input/handles.js";
import { Inspector } from "../input/inspector.js";
import { WeightBars } from "./weight-bars.js";
import { listen, newGesture } from "../input/pointer.js";
/** @import {Framing} from "./board.js" */
/** @import {Editor} from "../input/editor.js" */
/** @import {Neuron} from "../panel/neuron.js" */
/** @import {Player} from "../playback/player.js" */
/** @import {Run} from "../playback/run.js" */
/** @import {EditorData, Frame, Host} from "../types.js" */

/**
 * What the panes of a stage share.
 * @typedef {object} Shared
 * @property {Player} player
 * @property {Host | null} host Null where nothing can change the run.
 * @property {Editor | null} editor
 * @property {Neuron | null} neuron
 * @property {(point: number | null) => void} [onPoint] For a plane of weights, which has the start.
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
   */
  constructor(number, shared) {
    this.number = number;
    this.shared = shared;
  }

  /** @type {(run: Run, framing: Framing | null, editing?: EditorData | null) => void} */
  load(run, framing, editing = null) {
    write(this.#title, run.data.title);
    if (!framing) return this.#replaceView(new WeightBars(run));
    const board = this.#view instanceof Board ? this.#view : this.#newBoard(run, framing);
    const waiting = this.shared.host?.pending().some(({ type }) => type === "DraggedStart");
    if (!board.held && !waiting) board.preview = null;
    board.load(run, framing, this.shared.editor?.dotsOf(run, editing) ?? run.dots);
  }

  /** @param {Frame} frame */
  caption({ story, values }) {
    write(this.#caption, fill(`<p class="title">${story.title}</p>${story.brief}`, values));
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
    const { player, host, editor, neuron, onPoint } = this.shared;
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
        // While points are being edited the run is at its end, and a click only selects.
        !(editor && player.atEnd),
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
        if (board.preview) sendStart(board.preview); // the reply frames the whole new run
        gesture = newGesture();
      },
    });

    editor?.attach(board);
    const probe = neuron?.attach(board);
    const placeProbe = probe && { click: (/** @type {number[]} */ pixel) => probe.jump(pixel) };
    const tools = [probe, placeProbe, editor, ...start, turningTool(board), inspector];
    listen(
      board.element,
      tools.flatMap((tool) => tool ?? []),
    );
    this.#replaceView(board);
    return board;
  }
}
