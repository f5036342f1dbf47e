// The plane of one run, in layers: what stands still is drawn once, and only the picture moves.

import { html, svg } from "../dom.js";
import { Camera2D } from "./camera-2d.js";
import { format } from "../format.js";
import { arrowScaleWithin, arrowsSuit, closeView, pointsFit, roomyView } from "./framing.js";
import { between, clamp } from "./geometry.js";
import { Marks } from "./marks.js";
import { UpdateLayer } from "./update.js";
import { SINGLING_OUT } from "../playback/player.js";
import { drawShapes } from "./shapes.js";
import { Camera3D, revealingPose } from "./camera-3d.js";
/** @import {Extent, View} from "./framing.js" */
/** @import {Camera} from "./update.js" */
/** @import {Run} from "../playback/run.js" */
/** @import {Pose} from "./camera-3d.js" */
/** @import {Dot, Frame, Vector} from "../types.js" */

/**
 * How to frame a run.
 * @typedef {object} Framing
 * @property {string} key The view may stay as long as this does.
 * @property {Extent} extent
 * @property {number | null} room If set, a fixed view with at least this room around the origin.
 */

/**
 * How far w has travelled at this point of a tween: gently off, and gently in.
 * @param {number} progress
 */
export function travelled(progress) {
  const share = clamp((progress - SINGLING_OUT) / (1 - SINGLING_OUT), 0, 1);
  return share * share * (3 - 2 * share);
}

export class Board {
  marks = new Marks();
  updateLayer = new UpdateLayer();
  #scaffold = svg("g");
  #shapes = svg("g");
  #evidence = svg("g");
  #note = html("p", { class: "note" });
  element = html(
    "div",
    { class: "plane", "data-role": "plane", tabindex: 0, role: "group" },
    svg("svg", { class: "layer", "aria-hidden": "true" }, this.#scaffold),
    this.marks.rings,
    this.marks.points,
    svg("svg", { class: "layer", "aria-hidden": "true" }, this.#shapes, this.#evidence),
    this.updateLayer.element,
    this.#note,
  );
  /** @type {Camera | null} Null until the plane has a size. */
  camera = null;
  /** @type {Vector | null} Weights being dragged, shown in place of the start. */
  preview = null;
  /** While a drag is under way, nothing else may move. */
  held = false;
  /** @type {(() => void)[]} Called after each paint, by whatever draws on top. */
  followers = [];
  /** The state whose mistakes are ringed. */
  ringed = -1;
  #progress = 1;
  #watcher = new ResizeObserver(() => {
    this.redraw();
    if (this.#viewSuits) return;
    this.view = this.#freshView();
    this.redraw();
  });

  /**
   * @param {Run} run
   * @param {Framing} framing
   */
  constructor(run, framing) {
    this.run = run;
    this.dots = run.dots;
    this.framing = framing;
    this.view = this.#freshView();
    this.frame = run.frame({ step: 0, beat: 0, asking: false, ended: false });
    /** @type {Pose} */
    this.pose = revealingPose(run.weights(run.steps).slice(0, 3));
    this.#watcher.observe(this.element);
  }

  /** @type {(run: Run, framing: Framing, dots: Dot[]) => void} */
  load(run, framing, dots) {
    const sameData = framing.key === this.framing.key;
    if (run.width !== this.run.width) this.pose = revealingPose(run.weights(run.steps).slice(0, 3));
    Object.assign(this, { run, framing, dots });
    this.frame = run.frame({ step: 0, beat: 0, asking: false, ended: false });
    if (!this.held && !(sameData && this.#viewSuits)) this.view = this.#freshView();
    const names = run.data.points.features.join(" and ");
    this.element.ariaLabel = `Plot of ${names}. N goes through the misclassified points.`;
    this.redraw();
  }

  /** Everything, after a change of size, theme, data or pose. */
  redraw() {
    const { width, height } = this.element.getBoundingClientRect();
    if (!width || !height) return;
    const em = parseFloat(getComputedStyle(this.element).fontSize);
    const { run, view, framing } = this;
    const camera =
      run.width === 2
        ? new Camera2D(view, [width, height], em)
        : new Camera3D(view, [width, height], em, this.pose);
    this.camera = camera;
    if (framing.room !== null && !this.preview) {
      view.arrowScale = arrowScaleWithin(framing.extent, camera.box, view.arrowScale);
    }
    this.#scaffold.replaceChildren(
      ...camera.scaffold(run.data.points.features),
      ...this.#stalks(camera),
    );
    this.#shapes.replaceChildren(...drawShapes(run.data.shapes, camera));
    this.#evidence.replaceChildren(...drawShapes(run.data.evidence, camera));
    this.#note.textContent = [
      view.arrowScale === 1 ? "" : `w, ηx drawn ×${format(view.arrowScale)}`,
      run.width === 3 ? "drag to turn" : "",
    ]
      .filter(Boolean)
      .join(" · ");
    this.element.classList.toggle("space", run.width === 3);
    this.showDots(this.dots);
  }

  /** @param {Dot[]} dots */
  showDots(dots) {
    this.dots = dots;
    if (this.camera) this.marks.draw(dots, this.camera);
    this.ringed = -1;
    this.paint();
  }

  /** The weights of the frame, once it has come to rest. */
  get weights() {
    return this.preview ?? this.run.weights(this.frame.state);
  }

  /** @param {Frame} frame */
  paint(frame = this.frame, progress = this.#progress) {
    this.frame = frame;
    this.#progress = progress;
    const { run, camera } = this;
    if (!camera) return;
    const before = frame.kind === "update" ? run.weights(frame.state - 1) : null;
    const share = before ? travelled(progress) : 1;
    const state = share < 1 ? frame.state - 1 : frame.state;
    if (state !== this.ringed) this.marks.ring((dot) => run.isWrong(state, dot.index));
    this.ringed = state;
    this.#evidence.style.display = frame.ended ? "" : "none";
    const angle = { 0: frame.values.angle0, 1: frame.values.angle }[share];
    this.updateLayer.draw(camera, this.view.arrowScale, {
      weights: before ? between(before, this.weights, share) : this.weights,
      before,
      x: frame.point === null ? null : run.point(frame.point),
      label: frame.point === null ? 0 : run.labels[frame.point],
      spotlight: before ? Math.min(1, progress / SINGLING_OUT) : 1,
      angle: String(angle ?? ""),
      boundary: run.data.boundary,
      obstacles: this.dots.length <= 60 ? this.marks.pixels : [],
    });
    for (const follow of this.followers) follow();
  }

  destroy() {
    this.#watcher.disconnect();
  }

  /** Does the present view still show all that it must? */
  get #viewSuits() {
    const [{ extent, room }, visible] = [this.framing, this.camera?.box];
    if (!visible || !pointsFit(extent, visible)) return false;
    return room !== null || arrowsSuit(extent, visible, this.view.arrowScale);
  }

  /** @returns {View} */
  #freshView() {
    const { extent, room } = this.framing;
    return room === null ? closeView(extent) : roomyView(extent, room);
  }

  /**
   * In space, a line down to the floor shows where a point is.
   * @param {Camera} camera
   */
  #stalks(camera) {
    if (!(camera instanceof Camera3D) || this.dots.length > 200) return [];
    const lines = this.dots.map(
      ({ at }) => `M${camera.project(at)}L${camera.project(camera.below(at))}`,
    );
    return [svg("path", { class: this.dots.length > 20 ? "grid" : "stalk", d: lines.join("") })];
  }
}
