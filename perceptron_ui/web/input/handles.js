// Things on the plane that can be dragged, or moved with the arrow keys once they have the focus.

import { html } from "../dom.js";
import { Camera2D } from "../plane/camera-2d.js";
import { add, clamp, contains, distance, dot, foot, length } from "../plane/geometry.js";
import { quarterTurn, roundBelow, scaled, snap, unit } from "../plane/geometry.js";
import { arrowOf } from "./pointer.js";
import { spell } from "../symbols.js";
/** @import {Board} from "../plane/board.js" */
/** @import {Drag, Tool} from "./pointer.js" */
/** @import {Vector} from "../types.js" */

/**
 * The point under a pixel, kept inside the plane.
 * @type {(camera: Camera2D, pixel: Vector) => Vector}
 */
export const pointUnder = (camera, pixel) =>
  camera.unproject(pixel.map((value, i) => clamp(value, 1, camera.size[i] - 1)));

export class Handle {
  /** @type {Vector | null} */
  #pixel = null;

  /**
   * @param {Pick<Board, "surface" | "camera" | "followers">} board
   * @param {string} name
   * @param {string} label
   * @param {object} motion
   * @param {(camera: Camera2D) => Vector | null} motion.where Null hides the handle.
   * @param {(camera: Camera2D, point: Vector) => void} motion.move
   * @param {() => void} [motion.end]
   */
  constructor(board, name, label, motion) {
    this.board = board;
    this.motion = motion;
    this.element = html("button", {
      type: "button",
      class: `handle ${name}`,
      "data-role": `${name}-handle`,
      "aria-label": `${label}: move it with the arrow keys`,
    });
    this.element.onkeydown = (event) => {
      const way = arrowOf(event);
      if (!way || !this.#pixel) return;
      event.preventDefault();
      this.drag().move(add(this.#pixel, way, 10));
      motion.end?.();
    };
    board.surface.element.append(this.element);
    board.followers.push(() => this.#follow());
  }

  /** @type {(pixel: Vector, slack: number) => Drag | null} */
  grab(pixel, slack) {
    return this.#pixel && distance(pixel, this.#pixel) <= 12 + slack ? this.drag() : null;
  }

  /** @param {Vector} pixel Move it there at once, if it is on show. */
  jump(pixel) {
    if (!this.#pixel) return false;
    this.drag().move(pixel);
    this.motion.end?.();
    return true;
  }

  /** @returns {Drag} */
  drag() {
    const move = (/** @type {Vector} */ pixel) => {
      const { camera } = this.board;
      if (camera instanceof Camera2D) this.motion.move(camera, pointUnder(camera, pixel));
    };
    return { move, end: this.motion.end };
  }

  #follow() {
    const { camera } = this.board;
    const point = camera instanceof Camera2D ? this.motion.where(camera) : null;
    this.#pixel = point && camera && contains(camera.box, point) ? camera.project(point) : null;
    this.element.hidden = !this.#pixel;
    if (!this.#pixel || !camera) return;
    this.element.style.translate = this.#pixel.map((px) => `${px}px`).join(" ");
    this.board.surface.labels.avoid(this.#pixel, 0.6 * camera.em);
  }
}

/**
 * Handles for the start: dragging the tip of w sets w, and dragging the line sets b.
 * @param {Board} board
 * @param {{allowed: () => boolean, change: (weights: Vector) => void, end: () => void}} start
 * @returns {Tool[]}
 */
export function startTools(board, { allowed, change, end }) {
  const w = () => board.weights.slice(0, 2);
  const hasLine = () => allowed() && board.run.data.bias && length(w()) > 0;
  /** A round step, so that a drag gives numbers one would type. */
  const stepOf = (/** @type {number} */ perPixel) => roundBelow(6 * perPixel);

  const tip = new Handle(board, "w", spell("The tip of the starting [w]"), {
    where: () => (allowed() ? scaled(w(), board.view.arrowScale) : null),
    move(camera, point) {
      const step = stepOf(1 / camera.zoom / board.view.arrowScale);
      change([
        ...point.map((value) => snap(value / board.view.arrowScale, step)),
        board.weights[2],
      ]);
    },
    end,
  });
  const line = new Handle(board, "line", "The starting line", {
    where(camera) {
      if (!hasLine()) return null;
      const along = scaled(unit(quarterTurn(w())), Math.min(...camera.size) / 4 / camera.zoom);
      return add(foot(board.weights, camera.middle), along);
    },
    move(camera, point) {
      change([...w(), snap(-dot(w(), point), stepOf(length(w()) / camera.zoom))]);
    },
    end,
  });
  /** @type {Tool} */
  const anywhereOnLine = {
    grab(pixel, slack) {
      const { camera } = board;
      if (!hasLine() || !(camera instanceof Camera2D)) return null;
      const point = camera.unproject(pixel);
      const near = distance(point, foot(board.weights, point)) * camera.zoom <= 5 + slack;
      return near ? line.drag() : null;
    },
  };
  return [tip, line, anywhereOnLine];
}

/**
 * In 3-D, a drag, a click beside the points or Shift with the arrow keys turns the view.
 * @type {(board: Board) => Tool}
 */
export function turningTool(board) {
  /** @param {Vector} pixels */
  const turn = ([right, down]) => {
    const { yaw, pitch } = board.pose;
    board.pose = { yaw: yaw - right / 150, pitch: clamp(pitch + down / 150, -1.5, 1.5) };
    board.redraw();
  };
  board.element.addEventListener("keydown", (event) => {
    const way = arrowOf(event);
    if (way && event.shiftKey && board.run.width === 3) turn(scaled(way, 15));
  });
  return {
    grab(last) {
      /** @param {Vector} pixel */
      const move = (pixel) => {
        turn(add(pixel, last, -1));
        last = pixel;
      };
      return board.run.width === 3 ? { move, yields: true } : null;
    },
    // A click turns the view too, for someone who cannot drag.
    click(pixel, slack) {
      const { camera, marks, run } = board;
      if (run.width !== 3 || !camera || marks.under(pixel, slack + marks.radius).length)
        return false;
      turn(scaled(unit(add(pixel, camera.size, -0.5)), 30));
      return true;
    },
  };
}
