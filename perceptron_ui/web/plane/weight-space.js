// The plane of weights: each point is a line in it, and a run is a walk into the wedge between them.

import { html, set, svg, write } from "../dom.js";
import { fill } from "../format.js";
import { Handle } from "../input/handles.js";
import { listen, newGesture } from "../input/pointer.js";
import { timeOf } from "../playback/motion.js";
import { Camera2D } from "./camera-2d.js";
import { coordinates } from "./describe.js";
import { add, between, boxAround, centre, clip, contains, distance, length } from "./geometry.js";
import { roundBelow, scaled, snap } from "./geometry.js";
import { shade } from "./shading.js";
import { Boundary, Outline, alongside } from "./strokes.js";
import { Surface } from "./surface.js";
import { Walk } from "./walk.js";
import { spell } from "../symbols.js";
/** @import {Run} from "../playback/run.js" */
/** @import {Box, Frame, Host} from "../stage-types.js" */
/** @import {Vector} from "../types.js" */

/** @param {Run} run */
const walkOf = (run) => Array.from({ length: run.steps + 1 }, (_, t) => run.weights(t).slice(0, 2));

export class WeightSpace {
  surface = new Surface("weight-space", {
    onResize: () => this.#redraw(),
    describe: () => this.#describe(),
  });
  #title = html("p", { class: "pane-title" });
  element = html(
    "div",
    { class: "pane" },
    this.#title,
    html("div", { class: "slot" }, this.surface.element),
  );
  /** @type {((progress: number) => void)[]} */
  followers = [];
  #shading = html("canvas", { class: "layer" });
  #wedge = new Outline("polygon", "all-right");
  #walks = ["walk", "kept-walk"].map((role) => new Walk(role));
  #start = svg("circle", { class: "spot" });
  #line = new Boundary("point-line");
  /** @type {{runs: Run[], walks: Vector[][], sides: Vector[]} | null} */
  #loaded = null;
  /** @type {Box} */
  #view = { low: [-1, -1], high: [1, 1] };
  /** @type {Vector | null} The start while it is being dragged. */
  #dragged = null;
  #isHeld = false;
  /** The title's template. It has a field for b if the plane is a slice at one b. */
  #titleTemplate = "";
  /** @type {number | null} */
  #pointed = null;
  /** @type {{b: number, corners: Vector[]} | null} The slice that is shaded, and its wedge. */
  #slice = null;
  #repaint = () => {};

  /** @param {Host | null} host */
  constructor(host) {
    this.host = host;
    const { surface } = this;
    surface.element.prepend(this.#shading);
    const strokes = [this.#wedge, ...this.#walks.toReversed(), this.#line];
    surface.moving.append(...strokes.map((stroke) => stroke.element), this.#start);
    if (host) this.#letStartMove(host);
  }

  get camera() {
    return this.surface.camera;
  }

  /**
   * @param {string} title
   * @param {Run[]} runs
   * @param {Run[]} inView All that the view must have room for.
   */
  load(title, runs, inView = runs) {
    this.#titleTemplate = title;
    const [{ dots, data }] = runs;
    const sides = dots.map(({ at, label }) => scaled([...at, 1], label ? 1 : -1));
    const isSameData = this.#loaded?.runs[0].data.points.digest === data.points.digest;
    this.#loaded = { runs, walks: runs.map(walkOf), sides };
    const pending = this.host?.pending() ?? [];
    if (!this.#isHeld && !pending.some(({ type }) => type === "DraggedStart")) this.#dragged = null;
    const lastView = this.#view;
    if (!this.#dragged) this.#fitView(inView, isSameData);
    this.#repaint = () => {};
    // A slider leaves the grid and the shading where they are.
    const stays = data.steerable && isSameData && this.#view === lastView;
    if (!stays || !this.camera) this.#redraw();
  }

  /** @param {number | null} point Highlight this point's line. */
  pointAt(point) {
    if (point === this.#pointed) return;
    this.#pointed = point;
    this.#repaint();
  }

  /** @type {(frames: Frame[], progress: number) => void} */
  paint(frames, progress) {
    this.#repaint = () => this.paint(frames, progress);
    const { camera, labels } = this.surface;
    if (!this.#loaded || !(camera instanceof Camera2D)) return;
    const { runs, walks, sides } = this.#loaded;
    const times = frames.map((frame) => timeOf(frame, progress));
    const b = runs[0].weights(Math.floor(times[0]))[2];
    write(this.#title, fill(this.#titleTemplate, { b }));
    this.#drawSlice(camera, sides, b);
    // A card before the run hides the walks, which would give away what is to come.
    const isUnderWay = frames[0].kind !== "card" || frames[0].state > 0;
    this.#walks.forEach((walk, i) =>
      walk.draw(this.surface, camera, (isUnderWay && walks[i]) || [], times[i]),
    );

    const point = this.#pointed ?? frames[0].point;
    const side = point === null ? undefined : sides[point];
    const line = this.#line.draw(labels, camera, side ? side.with(2, side[2] * b) : null);
    if (line.length) labels.add({ text: `row ${point}`, style: "step slight", ...alongside(line) });
    const start = camera.project(this.#dragged ?? walks[0][0]);
    set(this.#start, { cx: start[0], cy: start[1], r: 0.35 * camera.em });
    labels.avoid(start, 0.4 * camera.em);
    const text = this.host ? "start: drag me" : "start";
    const way = add(start, camera.project([0, 0]), -1);
    labels.add({ text, style: "step", anchors: [start], way, gap: 0.7 });
    for (const follow of this.followers) follow(progress);
    this.surface.finish();
  }

  destroy() {
    this.surface.destroy();
    this.element.remove();
  }

  /** @param {Host} host */
  #letStartMove(host) {
    let gesture = newGesture();
    const send = () => {
      const weights = [...(this.#dragged ?? []), this.#loaded?.runs[0].weights(0)[2] ?? 0];
      if (this.#dragged) host.send({ type: "DraggedStart", run: 0, weights, gesture });
    };
    const handle = new Handle(this, "start", "The start", {
      where: () => this.#dragged ?? this.#loaded?.walks[0][0] ?? null,
      move: (camera, point) => {
        this.#isHeld = true;
        this.#dragged = point.map((value) => snap(value, roundBelow(6 / camera.zoom)));
        this.#repaint();
        send();
      },
      end: () => {
        this.#isHeld = false;
        send(); // the reply refits the view to the new walk
        gesture = newGesture();
      },
    });
    /** @param {Vector} pixel */
    const click = (pixel) => {
      const drag = handle.drag();
      drag.move(pixel);
      drag.end?.();
      return true;
    };
    listen(this.surface.element, [handle, { click }]);
  }

  /**
   * Fit the view to the walks. With `mayStay`, it is kept if they fit in it and are not too small.
   * @type {(runs: Run[], mayStay: boolean) => void}
   */
  #fitView(runs, mayStay) {
    const box = boxAround([[0, 0], ...runs.flatMap(walkOf)]);
    const visible = this.camera?.box;
    const span = distance(box.low, box.high) || 1;
    const fits = visible && [box.low, box.high].every((corner) => contains(visible, corner));
    if (mayStay && fits && span > distance(visible.low, visible.high) / 4) return;
    const margin = [0.08 * span, 0.08 * span];
    this.#view = { low: add(box.low, margin, -1), high: add(box.high, margin) };
  }

  #describe() {
    const walks = (this.#loaded?.walks ?? []).map((walk, i) => {
      const [from, to] = [walk[0], walk[walk.length - 1]].map(coordinates);
      return spell(
        `${i ? "The kept run" : "The run"} is a walk from [w] = ${from} to [w] = ${to}.`,
      );
    });
    const hasWedge = Boolean(this.#slice?.corners.length);
    const wedge = hasWedge ? "A green region holds the weights that get every point right." : "";
    return ["The plane of weights.", ...walks, wedge].join(" ");
  }

  #redraw() {
    this.surface.aim(
      (size, em) => new Camera2D(this.#view, size, em),
      [spell("[w]₁"), spell("[w]₂")],
    );
    this.#slice = null;
    this.#repaint();
  }

  /** @type {(camera: Camera2D, sides: Vector[], b: number) => void} */
  #drawSlice(camera, sides, b) {
    if (this.#slice?.b !== b) {
      const lines = sides.map((side) => side.with(2, side[2] * b));
      shade(this.#shading, lines, camera.box, camera.size);
      const [, whole] = camera.sides([0, 0, 1]);
      const corners = lines.reduce((left, line) => (length(line) ? clip(left, line) : left), whole);
      this.#slice = { b, corners: corners.map((corner) => camera.project(corner)) };
    }
    const { corners } = this.#slice;
    this.#wedge.draw(corners);
    const box = corners.length ? boxAround(corners) : null;
    if (!box || distance(box.low, box.high) < camera.em) return;
    const middle = scaled(
      corners.reduce((sum, corner) => add(sum, corner)),
      1 / corners.length,
    );
    const anchors = [middle, between(middle, centre(box), 0.5)];
    this.surface.labels.add({
      text: "all right",
      style: "guide",
      anchors,
      way: [0, -1],
      gap: -0.7,
    });
  }
}
