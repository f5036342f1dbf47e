// The plane of one run.

import { set, svg, write } from "../dom.js";
import { format, formatCount } from "../format.js";
import { SINGLING_OUT, along, timeOf } from "../playback/motion.js";
import { Camera2D } from "./camera-2d.js";
import { Camera3D, revealingPose } from "./camera-3d.js";
import { describeBoundary, describePoints } from "./describe.js";
import {
  arrowScaleWithin,
  arrowsSuit,
  closeView,
  pointsFit,
  roomyView,
  snugView,
} from "./framing.js";
import { Shapes } from "./shapes.js";
import { Surface } from "./surface.js";
import { UpdateLayer } from "./update.js";
import { spellHtml } from "../symbols.js";
/** @import {Extent, View} from "./framing.js" */
/** @import {Run} from "../playback/run.js" */
/** @import {Pose} from "./camera-3d.js" */
/** @import {Dot, Frame} from "../stage-types.js" */
/** @import {Vector} from "../types.js" */

/**
 * How to choose the view of a run.
 * @typedef {object} Framing
 * @property {string} key The view may be kept while this stays the same.
 * @property {Extent} extent
 * @property {number | null} room If set, a fixed view with at least this room around the origin.
 * @property {boolean} [isSnug] If true, the view has no more room than the points need.
 */

const START = { step: 0, card: null, visit: 0, asking: false };
const MOST_STALKS = 200;

export class Board {
  surface = new Surface("plane", {
    onResize: () => {
      this.redraw();
      if (this.#viewSuits) return;
      this.view = this.#freshView();
      this.redraw();
    },
    describe: () => this.#describe(),
  });
  element = this.surface.element;
  marks = this.surface.marks;
  #update = new UpdateLayer(this.surface.labels);
  #stalks = svg("path");
  #shapes = new Shapes();
  #evidence = new Shapes();
  /** @type {Vector | null} Weights being dragged, shown in place of the start. */
  preview = null;
  /** True while the start is being dragged. The view does not change during that time. */
  held = false;
  /** @type {((progress: number) => void)[]} Called after each paint, for whatever draws on top. */
  followers = [];
  /** The state whose mistakes are ringed. */
  ringed = -1;
  #progress = 1;
  /**
   * The share of their third feature that the dots were last drawn with. Null if they are hidden,
   * and undefined if they must be drawn again.
   */
  #lift = /** @type {number | null | undefined} */ (undefined);

  /**
   * @param {Run} run
   * @param {Framing} framing
   */
  constructor(run, framing) {
    this.run = run;
    this.dots = run.dots;
    this.framing = framing;
    this.view = this.#freshView();
    this.frame = run.frame(START);
    /** @type {Pose} */
    this.pose = revealingPose(run.weights(run.steps).slice(0, 3));
    this.element.tabIndex = 0;
    const layers = [this.#shapes, this.#evidence, this.#update].map((layer) => layer.element);
    this.surface.moving.append(this.#stalks, ...layers);
  }

  get camera() {
    return this.surface.camera;
  }

  /** @type {(run: Run, framing: Framing, dots: Dot[]) => void} */
  load(run, framing, dots) {
    const sameData = framing.key === this.framing.key;
    const lastView = this.view;
    const sameAxes = String(run.data.points.features) === String(this.run.data.points.features);
    if (run.width !== this.run.width) this.pose = revealingPose(run.weights(run.steps).slice(0, 3));
    Object.assign(this, { run, framing, dots });
    this.frame = run.frame(START);
    if (!this.held && !(sameData && this.#viewSuits)) this.view = this.#freshView();
    // Edits and sliders leave the grid where it is. The paint that follows a load does the rest.
    const stays = run.data.steerable && sameData && sameAxes && this.view === lastView;
    if (!stays || !this.camera) this.#aim();
    this.#drawFixed();
  }

  /** Draw everything again, after a change of size, theme, data or pose. */
  redraw() {
    this.#aim();
    this.#drawFixed();
    this.paint();
  }

  #aim() {
    const { run, view, pose } = this;
    this.surface.aim(
      (size, em) =>
        run.width === 2 ? new Camera2D(view, size, em) : new Camera3D(view, size, em, pose),
      run.data.points.features,
    );
  }

  /** Draw what stays the same throughout the run. */
  #drawFixed() {
    const { run, view, framing, camera } = this;
    if (!camera) return;
    if (framing.room !== null && !this.preview) {
      view.arrowScale = arrowScaleWithin(framing.extent, camera.box, view.arrowScale);
    }
    this.#shapes.draw(run.data.shapes, camera);
    this.#evidence.draw(run.data.evidence, camera);
    this.#lift = undefined;
  }

  /** @param {Dot[]} dots */
  showDots(dots) {
    this.dots = dots;
    this.#lift = undefined;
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
    const { run, camera, surface } = this;
    if (!camera) return;
    const { parts } = frame;
    const before = frame.kind === "update" ? run.weights(frame.state - 1) : null;
    const time = timeOf(frame, progress);
    const lift = along(frame.card?.lift, progress) ?? 1;
    this.#drawDots(parts.includes("points") ? lift : null);
    const wholeTime = before ? Math.floor(time) : Math.round(time);
    const state = parts.includes("rings") ? wholeTime : -1;
    if (state !== this.ringed)
      this.marks.ring((dot) => state >= 0 && run.isWrong(state, dot.index));
    this.ringed = state;

    const angle = { [frame.from]: frame.values.angle0, [frame.state]: frame.values.angle }[time];
    this.#update.draw(camera, this.view.arrowScale, {
      parts,
      weights: this.preview ?? run.weightsAt(time),
      before,
      ghost: frame.ghost ?? null,
      x: frame.point === null ? null : run.point(frame.point),
      label: frame.point === null ? 0 : run.labels[frame.point],
      spotlight: before ? Math.min(1, progress / SINGLING_OUT) : 1,
      angle: String(angle ?? ""),
      boundary: run.data.boundary,
    });
    this.#shapes.show(true, surface.labels);
    this.#evidence.show(parts.includes("evidence"), surface.labels);
    const { arrowScale } = this.view;
    const scale =
      arrowScale !== 1 &&
      parts.includes("w") &&
      spellHtml(`${before ? "[w], [η]x" : "[w]"} drawn ×${format(arrowScale)}`);
    write(surface.note, [scale, run.width === 3 && "drag to turn"].filter(Boolean).join(" · "));
    for (const follow of this.followers) follow(progress);
    surface.finish();
  }

  destroy() {
    this.surface.destroy();
  }

  /** @returns {string} */
  #describe() {
    const { run, frame, ringed } = this;
    const { points, boundary } = run.data;
    const hasLine = frame.parts.includes("boundary") && points.size > 0;
    const wrong = ringed < 0 ? 0 : run.misclassified[ringed];
    const sentences = [
      `Plot of ${points.features.join(" and ")}.`,
      describePoints(this.marks.dots, points),
      hasLine && describeBoundary(boundary, this.weights),
      wrong && `Misclassified: ${formatCount(wrong)}. Press N to go through them.`,
    ];
    return sentences.filter(Boolean).join(" ");
  }

  /** Does the present view still show all that it must? */
  get #viewSuits() {
    const { extent, room } = this.framing;
    const visible = this.camera?.box;
    if (!visible || !pointsFit(extent, visible)) return false;
    return room !== null || arrowsSuit(extent, visible, this.view.arrowScale);
  }

  /** @returns {View} */
  #freshView() {
    const { extent, room, isSnug } = this.framing;
    if (isSnug) return snugView(extent);
    return room === null ? closeView(extent) : roomyView(extent, room);
  }

  /** @param {number | null} lift */
  #drawDots(lift) {
    const { camera } = this;
    if (!camera || lift === this.#lift) return;
    this.#lift = lift;
    this.ringed = -1;
    let dots = lift === null ? [] : this.dots;
    if (lift !== null && lift !== 1) {
      dots = dots.map((dot) => ({ ...dot, at: dot.at.with(2, dot.at[2] * lift) }));
    }
    this.marks.draw(dots, camera);
    // In 3-D, a line to height 0 shows where a point is.
    const stalks =
      camera instanceof Camera3D && dots.length <= MOST_STALKS
        ? dots.map(({ at }) => `M${camera.project(at)}L${camera.project(camera.below(at))}`)
        : [];
    set(this.#stalks, { class: dots.length > 20 ? "grid" : "stalk", d: stalks.join("") });
  }
}
