// The proof's figure: a wall that moves like t, a circle that grows like √t, and w between them.

import { html } from "../dom.js";
import { format, formatAngle } from "../format.js";
import { bytes, rowsOf } from "../packed.js";
import { timeOf } from "../playback/motion.js";
import { Camera2D } from "../plane/camera-2d.js";
import { coordinates, describePoints } from "../plane/describe.js";
import { add, between, boxAround, clip, dot, length } from "../plane/geometry.js";
import { quarterTurn, roundBelow, scaled, unit } from "../plane/geometry.js";
import { Ghost } from "../plane/ghost.js";
import { Arrow, Boundary, Outline, alongside, angleBetween, nameAngle } from "../plane/strokes.js";
import { Surface } from "../plane/surface.js";
import { classEntries } from "../plane/legend.js";
import { boundsAt } from "./proof-bounds.js";
import { BoundsChart } from "./proof-chart.js";
import { spell } from "../symbols.js";
/** @import {Run} from "../playback/run.js" */
/** @import {Dot, Figure, Frame} from "../stage-types.js" */
/** @import {ProofData, Vector} from "../types.js" */

const LONGEST_TRAIL = 40;

/** @type {(radius: number, first: Vector) => Vector[]} */
const circleOf = (radius, first) =>
  Array.from({ length: 120 }, (_, i) => {
    const angle = Math.atan2(first[1], first[0]) + (i * Math.PI) / 60;
    return [radius * Math.cos(angle), radius * Math.sin(angle)];
  });

export class ProofFigure {
  surface = new Surface("plane", {
    onResize: () => this.#repaint(),
    describe: () => this.#describe(),
  });
  element = html("div", { class: "panes" }, html("div", { class: "slot" }, this.surface.element));
  panel = { bottom: html("div", { class: "contents" }) };
  /** @type {Figure["legend"]} */
  legend = (points) => [
    ...classEntries(points),
    { part: "cap", style: "room", text: spell("[w] must be here") },
  ];
  /** @type {BoundsChart | null} */
  #chart = null;
  #strokes = {
    band: new Outline("polygon", "band"),
    cap: new Outline("polygon", "cap"),
    reach: new Outline("polygon", "reach"),
    separator: new Boundary("separator"),
    axis: new Outline("polyline", "best-axis"),
    circle: new Outline("polygon", "circle"),
    wall: new Boundary("wall"),
    trail: new Outline("polyline", "trail"),
    angle: new Outline("polygon", "wedge"),
    margin: new Outline("polyline", "margin"),
    radius: new Outline("polyline", "radius"),
    asked: new Outline("polyline", "asked"),
    best: new Arrow("best", "guide"),
    ghost: new Ghost(),
    w: new Arrow("w", "new"),
  };
  /** @type {{data: ProofData, run: Run, path: Vector[], dots: Dot[]} | null} */
  #loaded = null;
  #aimedAt = "";
  /** The parts on show, and the time, which may lie past the end of the run. */
  #shown = { parts: /** @type {string[]} */ ([]), t: 0 };
  #repaint = () => {};

  constructor() {
    this.surface.moving.append(...Object.values(this.#strokes).map((stroke) => stroke.element));
  }

  /** @type {(data: ProofData, runs: Run[]) => void} */
  load(data, [run]) {
    this.#chart = new BoundsChart(data);
    this.panel.bottom.replaceChildren(this.#chart.element);
    const labels = bytes(data.labels);
    const dots = rowsOf(data.places, 2).map((at, index) => ({ at, label: labels[index], index }));
    this.#loaded = { data, run, path: rowsOf(data.path, 2), dots };
    this.#aimedAt = "";
  }

  /** @type {(frames: Frame[], progress: number) => void} */
  paint([frame], progress) {
    this.#repaint = () => {
      this.#aimedAt = "";
      this.paint([frame], progress);
    };
    if (!this.#loaded) return;
    const { data, path } = this.#loaded;
    const t = timeOf(frame, progress);
    this.#chart?.show(frame.parts.includes("chart"), t);
    const lastState = frame.kind === "card" ? frame.state : path.length - 1;
    const camera = this.#aim(frame.parts.includes("w") ? Math.max(t, lastState) : null);
    if (!(camera instanceof Camera2D)) return;
    this.#shown = { parts: frame.parts, t };
    const made = Math.min(t, path.length - 1);
    const w = between(path[Math.floor(made)], path[Math.ceil(made)], made % 1);
    const trail = [...path.slice(Math.max(Math.ceil(made) - LONGEST_TRAIL, 0), Math.ceil(made)), w];
    this.#drawBest(camera, data, frame.parts);
    this.#drawBounds(camera, data, frame.parts, t);
    // Past the end of the run, the bounds no longer apply to w, so only its trail is drawn.
    this.#drawW(camera, data, frame.parts.includes("w") ? trail : [], t <= made);
    const isAsking = data.isThePlane && frame.kind === "ask";
    this.#drawAsked(camera, isAsking ? /** @type {Vector} */ (frame.values.x) : null);
    const ghost = (data.isThePlane && frame.ghost) || null;
    this.#strokes.ghost.draw(this.surface.labels, camera, ghost, 1 / data.eta);
    this.surface.finish();
  }

  #describe() {
    if (!this.#loaded) return "";
    const { data, run, path, dots } = this.#loaded;
    const { parts, t } = this.#shown;
    const { wall, circle } = boundsAt(data, t);
    const w = path[Math.round(t)];
    const name = data.eta === 1 ? "[w]" : "[w] ÷ [η]";
    const sentences = {
      best: `[w]* points along ${coordinates(data.direction)}.`,
      separator: "The best separator passes through the origin, at right angles to [w]*.",
      w: w ? `${name} is at ${coordinates(w)}.` : "",
      wall: `The wall is ${format(wall)} along [w]*.`,
      circle: `The circle has radius ${format(circle)}.`,
    };
    const drawn = Object.entries(sentences).flatMap(([part, s]) => (parts.includes(part) ? s : []));
    const points = describePoints(dots, run.data.points);
    return [`Plot of ${data.axes.join(" and ")}.`, points, spell(drawn.join(" "))].join(" ");
  }

  destroy() {
    this.surface.destroy();
    this.element.remove();
  }

  /**
   * Fit the view to the cap, which is the region inside the circle and beyond the wall.
   * @param {number | null} t The time of that cap. With null, the view fits the points alone.
   */
  #aim(t) {
    const { surface } = this;
    if (!this.#loaded || this.#aimedAt === String(t)) return surface.camera;
    const { data, path, dots } = this.#loaded;
    const corners =
      t === null ? [] : [...path.slice(0, t + 1), ...capOf(data, t), ...capOf(data, t / 2)];
    const far = t === null ? [] : [scaled(data.direction, 1.1 * boundsAt(data, t).circle)];
    const box = boxAround([...circleOf(data.radius, [1, 0]), ...corners, ...far]);
    const camera = surface.aim((size, em) => new Camera2D(box, size, em), data.axes);
    if (!camera) return null;
    surface.marks.draw(dots, camera, t === null ? 1 : 0.7);
    this.#aimedAt = String(t);
    return camera;
  }

  /** @type {(camera: Camera2D, data: ProofData, parts: string[]) => void} */
  #drawBest(camera, { direction, margin, radius, nearest, farthest, eta }, parts) {
    const { labels, note } = this.surface;
    const strokes = this.#strokes;
    const toPixels = (/** @type {Vector[]} */ points) => points.map((at) => camera.project(at));
    const showsSeparator = parts.includes("separator");
    const scale = roundBelow(0.8 * radius);
    const notes = [
      scale === 1 ? "" : `[w]* drawn ×${format(scale)}`,
      eta === 1 || showsSeparator ? "" : "[w] ÷ [η]",
    ];
    note.textContent = spell(notes.filter(Boolean).join(" · "));

    const [origin, tip] = toPixels([[0, 0], scaled(direction, scale)]);
    strokes.best.point(labels, origin, tip, 0.8 * camera.em);
    const across = quarterTurn(add(tip, origin, -1));
    labels.add({
      text: spell("[w]*"),
      style: "guide",
      anchors: [tip, between(origin, tip, 0.6), between(origin, tip, 1.8)],
      way: across,
    });
    strokes.axis.draw(
      showsSeparator ? [] : toPixels(camera.boundary([...quarterTurn(direction), 0])),
      labels,
    );
    strokes.separator.draw(labels, camera, showsSeparator ? [...direction, 0] : null);
    const [, inside] = camera.sides([...direction, margin]);
    strokes.band.draw(
      showsSeparator ? toPixels(clip(inside, [...scaled(direction, -1), margin])) : [],
    );

    const gap = toPixels([nearest, add(nearest, direction, -dot(nearest, direction))]);
    strokes.margin.draw(parts.includes("margin") ? gap : [], labels);
    if (parts.includes("margin"))
      labels.add({ text: "γ", style: "guide", ...alongside(gap, [0.5]) });
    const showsR = parts.includes("radius");
    const ray = toPixels([[0, 0], farthest]);
    strokes.radius.draw(showsR ? ray : [], labels);
    strokes.reach.draw(showsR ? toPixels(circleOf(radius, direction)) : [], labels);
    if (showsR) labels.add({ text: "R", style: "step", ...alongside(ray, [0.55, 0.7, 0.4]) });
  }

  /** @type {(camera: Camera2D, data: ProofData, parts: string[], t: number) => void} */
  #drawBounds(camera, data, parts, t) {
    const { labels } = this.surface;
    const strokes = this.#strokes;
    const { wall, circle } = boundsAt(data, t);
    /** @type {(part: string, points: Vector[]) => Vector[]} */
    const ifShown = (part, points) =>
      (parts.includes(part) ? points : []).map((at) => camera.project(at));
    const startsAtZero = data.firstLength === 0;

    const line = strokes.wall.draw(
      labels,
      camera,
      parts.includes("wall") ? [...data.direction, -wall] : null,
    );
    if (line.length)
      labels.add({ text: startsAtZero ? "wall: tγ" : "wall", style: "guide", ...alongside(line) });
    const rim = ifShown("circle", circle ? circleOf(circle, data.direction) : []);
    strokes.circle.draw(rim, labels);
    const origin = camera.project([0, 0]);
    if (rim.length) {
      const anchors = [8, 112, 20, 100, 35, 85].map((i) => rim[i]);
      const way = add(rim[0], origin, -1);
      labels.add({ text: startsAtZero ? "circle: R√t" : "circle", style: "step", anchors, way });
    }
    strokes.cap.draw(ifShown("cap", capOf(data, t)));
  }

  /** @type {(camera: Camera2D, x: Vector | null) => void} The point that the quiz asks about. */
  #drawAsked(camera, x) {
    const { labels } = this.surface;
    const ray = x ? [[0, 0], x].map((at) => camera.project(at)) : [];
    this.#strokes.asked.draw(ray, labels);
    if (x)
      labels.add({ text: "x", style: "step", anchors: [ray[1]], way: add(ray[1], ray[0], -1) });
  }

  /** @type {(camera: Camera2D, data: ProofData, trail: Vector[], isInRun: boolean) => void} */
  #drawW(camera, { direction }, trail, isInRun) {
    const { labels } = this.surface;
    const strokes = this.#strokes;
    const w = (isInRun && trail.at(-1)) || [0, 0];
    const [origin, tip] = [[0, 0], w].map((at) => camera.project(at));
    strokes.trail.draw(
      trail.map((at) => camera.project(at)),
      labels,
    );
    const hasW = strokes.w.point(labels, origin, tip, 1.15 * camera.em);
    if (hasW)
      labels.add({ text: spell("[w]"), style: "new", anchors: [tip], way: add(tip, origin, -1) });
    const wedge = length(w) ? angleBetween(camera, direction, w) : [];
    strokes.angle.draw(wedge);
    const degrees = (Math.acos(Math.min(dot(unit(w), direction), 1)) * 180) / Math.PI;
    nameAngle(labels, wedge, formatAngle(degrees, degrees), "step slight");
  }
}

/** @type {(data: ProofData, t: number) => Vector[]} */
function capOf(data, t) {
  const { wall, circle } = boundsAt(data, t);
  return clip(circleOf(circle, data.direction), [...data.direction, -wall]);
}
