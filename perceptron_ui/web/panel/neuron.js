// The neuron diagram, and the probe whose numbers flow through it.

import { html, reveal, set, svg, write } from "../dom.js";
import { fill } from "../format.js";
import { dot, length, roundBelow, scaled, snap, unit } from "../plane/geometry.js";
import { Handle } from "../input/handles.js";
import { ends } from "../plane/strokes.js";
/** @import {Board} from "../plane/board.js" */
/** @import {Vector} from "../types.js" */

const DIAGRAM = `
<svg viewBox="0 0 440 205" role="img"
  aria-label="Inputs {x1} and {x2}, times weights {w1} and {w2}, plus bias {b}, sum to {z}. The output is {output}.">
  <rect class="cell" x="176" y="50" width="168" height="108" rx="54"/>
  <path class="wire" d="M68 46H150L204 88M68 104H198M68 162H150L204 120M250 104H274M326 104H376"/>
  <circle class="node" cx="224" cy="104" r="26"/><text x="224" y="112" class="large">Σ</text>
  <rect class="node" x="274" y="78" width="52" height="52" rx="8"/>
  <path class="wire" d="M282 118H300V90H318"/>
  <circle class="output {style}" cx="402" cy="104" r="26"/>
  <text x="402" y="111" class="large answer">{output}</text>
  <g class="step"><text x="34" y="40">x₁</text><text x="34" y="59">{x1}</text>
  <text x="34" y="98">x₂</text><text x="34" y="117">{x2}</text></g>
  <text x="34" y="167">1</text>
  <text x="120" y="40">w₁ {=} {w1}</text><text x="120" y="96">w₂ {=} {w2}</text>
  <text x="112" y="154">b {=} {b}</text>
  <text x="228" y="149">z {=} {z}</text>
  <g class="old"><text x="34" y="17">inputs</text><text x="120" y="17">weights</text><text x="224" y="42">sum</text>
  <text x="300" y="42">threshold</text><text x="402" y="42">output</text></g>
  <g class="biology"><text x="76" y="196">dendrites</text><text x="260" y="196">cell body</text>
  <text x="385" y="196">axon</text></g>
</svg>
<p>w·x {=} <b>{product}</b> measures how much x points the way w does.</p>
<p class="hint">It is ‖w‖ × the probe’s <b class="step">shadow</b> on w {=} {length} × {shadow}.</p>`;

export class Neuron {
  element = html("div", { class: "neuron", "data-role": "neuron" });
  /** @type {Vector} */
  probe = [0, 0];
  #drop = svg("line", { class: "drop" });
  #shadow = svg("line", { class: "shadow", "data-role": "shadow" });

  /** @param {() => void} onMove */
  constructor(onMove) {
    this.onMove = onMove;
  }

  /** @param {Board} board */
  attach(board) {
    board.surface.moving.append(this.#shadow, this.#drop);
    board.followers.push(() => this.#draw(board));
    return new Handle(board, "probe", "The probe", {
      where: () => (board.frame.parts.includes("probe") ? this.probe : null),
      move: (camera, point) => {
        this.probe = point.map((value) => snap(value, roundBelow(9 / camera.zoom)));
        board.paint();
        this.onMove();
      },
    });
  }

  /** @param {Board} board */
  #draw({ camera, weights, run, frame, surface }) {
    const isShown = frame.parts.includes("probe");
    this.element.hidden = !isShown;
    for (const line of [this.#shadow, this.#drop])
      reveal(line, isShown && length(weights.slice(0, 2)) > 0);
    if (!camera || !isShown) return;
    const [w, b, x] = [weights.slice(0, 2), weights[2], this.probe];
    // Twelve digits of the largest term drop the float dust, so that a tie reads as 0.
    const dust = roundBelow(1e-12 * (length(w) * length(x) + Math.abs(b)) || 1);
    const [product, z] = [dot(w, x), dot(w, x) + b].map((value) => snap(value, dust));
    const shadow = product / (length(w) || 1);
    const label = z === 0 ? run.data.tieLabel : Number(z > 0);
    const output = label === null ? "tie" : run.data.points.symbols[label];
    const values = { x1: x[0], x2: x[1], w1: w[0], w2: w[1], b, z, product, shadow };
    const words = { output, style: `class${label}`, length: length(w) };
    write(this.element, fill(DIAGRAM, { ...values, ...words }));

    const [origin, end, probe] = [[0, 0], scaled(unit(w), shadow), x].map((p) => camera.project(p));
    set(this.#shadow, ends(origin, end));
    set(this.#drop, ends(probe, end));
    surface.labels.avoidPath([origin, end, probe]);
    surface.labels.add({
      text: "probe x",
      style: "step",
      anchors: [probe],
      way: [0, -1],
      gap: 0.7,
    });
  }
}
