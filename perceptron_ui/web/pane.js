// One run on the stage: its plane (or numbers), and what the visitor can do there.

import { Board } from "./board.js";
import { html, write } from "./dom.js";
import { fill } from "./format.js";
import { startTools, turningTool } from "./handles.js";
import { Inspector } from "./inspector.js";
import { Numbers } from "./numbers.js";
import { listen } from "./pointer.js";
/** @import {Framing} from "./board.js" */
/** @import {Editor} from "./editor.js" */
/** @import {Neuron} from "./neuron.js" */
/** @import {Outbox} from "./outbox.js" */
/** @import {Player} from "./player.js" */
/** @import {Run} from "./run.js" */
/** @import {Frame, Vector} from "./types.js" */

/**
 * What the panes of a stage share.
 * @typedef {object} Shared
 * @property {Player} player
 * @property {Outbox | null} outbox Null where there is no server.
 * @property {Editor | null} editor
 * @property {Neuron | null} neuron
 * @property {number} mostPicks
 */

export class Pane {
  #title = html("p", { class: "pane-title" });
  #slot = html("div", { class: "slot" });
  #caption = html("div", { class: "caption" });
  element = html("div", { class: "pane" }, this.#title, this.#slot, this.#caption);
  /** @type {Board | Numbers | null} */
  #view = null;

  /**
   * @param {number} number
   * @param {Shared} shared
   */
  constructor(number, shared) {
    this.number = number;
    this.shared = shared;
  }

  /** @type {(run: Run, framing: Framing | null) => void} */
  load(run, framing) {
    write(this.#title, run.data.title);
    if (!framing) return this.#replaceView(new Numbers(run));
    const board = this.#view instanceof Board ? this.#view : this.#newBoard(run, framing);
    const waiting = this.shared.outbox?.pending.some((event) => event.type === "start");
    if (!board.held && !waiting) board.preview = null;
    board.load(run, framing, this.shared.editor?.dotsOf(run) ?? run.dots);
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

  /** @param {Board | Numbers} view */
  #replaceView(view) {
    this.#view?.destroy();
    this.#view = view;
    this.#slot.replaceChildren(view.element);
  }

  /** @type {(run: Run, framing: Framing) => Board} */
  #newBoard(run, framing) {
    const { player, outbox, editor, neuron } = this.shared;
    const board = new Board(run, framing);
    const steerable = () => outbox !== null && board.run.data.steerable;
    const pane = this.number;

    const inspector = new Inspector(board, {
      allowed: () =>
        steerable() &&
        !outbox?.pending.length &&
        board.frame.state < this.shared.mostPicks &&
        // While points are being edited the run is at its end, and a click only selects.
        !(editor && player.atEnd),
      pick(index) {
        const made = board.run.updates.subarray(0, board.frame.state);
        outbox?.send({ type: "pick", pane, rows: [...made, index].map((i) => board.run.rows[i]) });
      },
    });

    /** @param {Vector} weights */
    const sendStart = (weights) =>
      outbox?.send({ type: "start", pane, weights }, (last) => last.type === "start");
    const start = startTools(board, {
      allowed: () => steerable() && player.atStart,
      change(weights) {
        Object.assign(board, { held: true, preview: weights }).paint();
        sendStart(weights);
      },
      end() {
        board.held = false;
        if (board.preview) sendStart(board.preview); // the reply frames the whole new run
      },
    });

    editor?.attach(board);
    const tools = [neuron?.attach(board), editor, ...start, turningTool(board), inspector];
    listen(
      board.element,
      tools.flatMap((tool) => tool ?? []),
    );
    this.#replaceView(board);
    return board;
  }
}
