// One plane with a probe on it, and the diagram of a neuron that takes the probe as its input.

import { html, reveal, set, svg, write } from "../dom.js";
import { fill } from "../format.js";
import { between, dot, eased, length, roundBelow, scaled, snap, unit } from "../plane/geometry.js";
import { Handle } from "../input/handles.js";
import { ends } from "../plane/strokes.js";
import { updateEntries } from "../plane/legend.js";
import { Panes, closeFraming } from "../plane/panes.js";
import { spellHtml } from "../symbols.js";
/** @import {Tool} from "../input/pointer.js" */
/** @import {Run} from "../playback/run.js" */
/** @import {Board} from "../plane/board.js" */
/** @import {Frame, Shared} from "../stage-types.js" */
/** @import {NeuronData, Scene, Vector} from "../types.js" */

/** The markup of the diagram, keyed by the part of the picture that it belongs to. */
const PIECES = {
  diagram: `
  <rect class="cell" x="176" y="50" width="168" height="108" rx="54"/>
  <path class="wire" d="M68 46H150L204 88M68 104H198M250 104H274M326 104H376"/>
  <circle class="node" cx="224" cy="104" r="26"/><text x="224" y="113" class="large">+</text>
  <rect class="node" x="274" y="78" width="52" height="52" rx="8"/>
  <path class="wire" d="M282 118H300V90H318"/><circle class="node" cx="402" cy="104" r="26"/>
  <g class="old"><text x="34" y="17">inputs</text><text x="218" y="42">sum</text>
  <text x="300" y="42">threshold</text><text x="402" y="42">output</text></g>
  <g class="biology"><text x="76" y="196">dendrites</text><text x="260" y="196">cell body</text>
  <text x="385" y="196">axon</text></g>`,
  probe: `<g class="step"><text x="34" y="40">x₁</text><text x="34" y="60">{x1}</text>
  <text x="34" y="98">x₂</text><text x="34" y="118">{x2}</text></g>`,
  weights: `<text x="118" y="40">[w]₁ {=} {w1}</text><text x="118" y="96">[w]₂ {=} {w2}</text>`,
  bias: `<path class="wire" d="M68 162H150L204 120"/><text x="108" y="154">[b] {=} {b}</text>`,
  score: `<text x="236" y="151">z {=} {z}</text>`,
  answer: `<circle class="output {style}" cx="402" cy="104" r="26"/><text x="402" y="156">ŷ</text>
  <text x="402" y="112" class="large answer">{output}</text>`,
};

/** @type {(parts: string[], underneath: NeuronData["lines"]) => string} */
function markupOf(parts, underneath) {
  const [pieces, lines] = [PIECES, underneath].map((table) =>
    Object.entries(table).flatMap(([part, markup]) => (parts.includes(part) ? markup : [])),
  );
  const diagram = `<svg viewBox="0 0 440 205" role="group" aria-label="A neuron">${pieces.join("")}</svg>`;
  return (parts.includes("diagram") ? diagram : "") + lines.join("");
}

/** The least room around the origin, for dragging the probe and the start to any side of it. */
const ROOM = 1.4;

export class NeuronFigure {
  #diagram = html("div", { class: "neuron", "data-role": "neuron" });
  panel = { middle: this.#diagram };
  legend = updateEntries;
  /** @type {NeuronData["lines"] | null} */
  #lines = null;
  /** @type {Vector} */
  probe = [0, 0];
  #mark = svg("circle", { class: "probe-mark" });
  #drop = svg("line", { class: "drop" });
  #shadow = svg("line", { class: "shadow", "data-role": "shadow" });

  /** @param {Shared} shared */
  constructor(shared) {
    this.onMove = shared.onMove;
    this.panes = new Panes(shared, { tools: (board) => this.#attach(board) });
    this.element = this.panes.element;
  }

  /** @type {(data: NeuronData, runs: Run[], scene: Scene) => void} */
  load({ lines }, runs, scene) {
    this.#lines = lines;
    const room = scene.plays ? ROOM : null;
    this.panes.load(runs, (run) => ({ ...closeFraming(run, runs, scene), room }));
  }

  /** @type {(frames: Frame[], progress: number) => void} */
  paint(frames, progress) {
    this.panes.paint(frames, progress);
  }

  destroy() {
    this.panes.destroy();
  }

  /** @type {(board: Board) => Tool[]} */
  #attach(board) {
    board.surface.moving.append(this.#shadow, this.#drop, this.#mark);
    board.followers.push((progress) => this.#draw(board, progress));
    const handle = new Handle(board, "probe", "The probe", {
      // In the lesson the card places the probe, and the visitor does not.
      where: () =>
        board.frame.parts.includes("probe") && !board.frame.card?.probe ? this.probe : null,
      move: (camera, point) => {
        this.probe = point.map((value) => snap(value, roundBelow(9 / camera.zoom)));
        board.paint();
        this.onMove();
      },
    });
    return [handle, { click: (pixel) => handle.jump(pixel) }];
  }

  /** @type {(board: Board, progress: number) => void} */
  #draw({ camera, weights, run, frame: { parts, card }, surface }, progress) {
    if (!camera || !this.#lines) return;
    const path = card?.probe;
    const moving = path && between(path[0], path[1], eased(progress));
    const [w, b] = [weights.slice(0, 2), weights[2]];
    const x = path?.[1] ?? this.probe;
    // Round to twelve digits of the largest term. That drops floating-point error, so a tie reads
    // as 0.
    const precision = roundBelow(1e-12 * (length(w) * length(x) + Math.abs(b)) || 1);
    const [product, z] = [dot(w, x), dot(w, x) + b].map((value) => snap(value, precision));
    const label = z === 0 ? run.data.tieLabel : Number(z > 0);
    const output = label === null ? "tie" : run.data.points.classSymbols[label];
    const values = { x1: x[0], x2: x[1], w1: w[0], w2: w[1], b, z, product };
    const markup = markupOf(parts, this.#lines);
    this.#diagram.hidden = !markup;
    write(this.#diagram, spellHtml(fill(markup, { ...values, output, style: `class${label}` })));

    const at = moving ?? x;
    const [origin, end, probe] = [[0, 0], scaled(unit(w), dot(unit(w), at)), at].map((p) =>
      camera.project(p),
    );
    const hasShadow = parts.includes("shadow") && length(w) > 0;
    reveal(set(this.#shadow, ends(origin, end)), hasShadow);
    reveal(set(this.#drop, ends(probe, end)), hasShadow);
    if (hasShadow) surface.labels.avoidPath([origin, end, probe]);
    reveal(set(this.#mark, { cx: probe[0], cy: probe[1], r: 0.45 * camera.em }), Boolean(path));
    if (!parts.includes("probe")) return;
    surface.labels.avoid(probe, 0.5 * camera.em);
    surface.labels.add({
      text: path ? "x" : "probe x",
      style: "step",
      anchors: [probe],
      way: [0, -1],
      gap: 0.7,
    });
  }
}
