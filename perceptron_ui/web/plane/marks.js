// The points and their rings. Each is a small image (a stamp) that is copied onto a canvas, which
// for thousands of points is quicker than an element each.

import { html } from "../dom.js";
/** @import {Dot} from "../stage-types.js" */
/** @import {Vector} from "../types.js" */

/** @typedef {(pen: CanvasRenderingContext2D) => void} Drawing */

export class Marks {
  points = html("canvas", { class: "layer dots" });
  rings = html("canvas", { class: "layer", "data-role": "rings" });
  radius = 6;
  /** @type {Dot[]} */
  dots = [];
  /** @type {Vector[]} Where each dot is on screen. */
  pixels = [];
  /**
   * `dots` has a square, a disc and a small disc. `wrong` has the mark of a misclassified point of
   * each class.
   * @type {Record<"dots" | "wrong", HTMLCanvasElement[]>}
   */
  #stamps = { dots: [], wrong: [] };
  /** The size and theme that the stamps were drawn for. */
  #look = "";
  #isCrowded = false;

  /**
   * @param {Dot[]} dots
   * @param {{project: (point: Vector) => Vector, size: Vector, em: number}} camera
   */
  draw(dots, camera, size = 1) {
    this.dots = dots;
    this.pixels = dots.map((dot) => camera.project(dot.at));
    const crowding = crowdingOf(dots.length);
    this.radius = 0.44 * camera.em * crowding * (crowding < 1 ? 1 : size);
    this.#isCrowded = crowding < 1;
    const [width, height] = camera.size.map((px) => Math.round(px * devicePixelRatio));
    for (const canvas of [this.points, this.rings]) {
      if (canvas.width === width && canvas.height === height) wipe(canvas);
      else Object.assign(canvas, { width, height });
    }
    // The text's colour changes with the theme, so it stands for the theme here.
    const look = `${this.radius} ${crowding} ${devicePixelRatio} ${getComputedStyle(this.rings).color}`;
    if (look !== this.#look) this.#stamps = this.#makeStamps();
    this.#look = look;
    this.points.classList.remove("pale");
    // A disc shrinks where it would hide a square, so that both labels can be seen.
    const [squares, discs] = [0, 1].map((y) => this.pixels.filter((_, i) => dots[i].label === y));
    const taken = new Set(squares.map(cell));
    const [alone, covering] = [false, true].map((is) =>
      discs.filter((at) => taken.has(cell(at)) === is),
    );
    [squares, alone, covering].forEach((pixels, i) =>
      print(this.points, this.#stamps.dots[i], pixels),
    );
  }

  #makeStamps() {
    const r = this.radius;
    const isCrowded = this.#isCrowded;
    const [negative, positive, ink, paper] = ["class0", "class1", "ink", "paper"].map((name) => {
      this.points.style.color = `var(--${name})`;
      return getComputedStyle(this.points).color;
    });
    const square = stamp(r + 1, (pen) => {
      Object.assign(pen, { fillStyle: negative }).fillRect(-0.9 * r, -0.9 * r, 1.8 * r, 1.8 * r);
      Object.assign(pen, { strokeStyle: paper }).strokeRect(-0.9 * r, -0.9 * r, 1.8 * r, 1.8 * r);
    });
    const discs = [r, 0.6 * r].map((radius) =>
      stamp(r + 1, (pen) => {
        pen.arc(0, 0, radius, 0, 2 * Math.PI);
        Object.assign(pen, { fillStyle: positive, strokeStyle: paper }).fill();
        pen.stroke();
      }),
    );
    // In a crowd, rings would run together. There the wrong points are outlined, and the rest pale.
    const wrong = [negative, positive].map((colour, y) =>
      stamp(2.3 * r, (pen) => {
        if (!isCrowded || y) pen.arc(0, 0, (isCrowded ? 1.1 : 1.9) * r, 0, 2 * Math.PI);
        else pen.rect(-r, -r, 2 * r, 2 * r);
        if (isCrowded) Object.assign(pen, { fillStyle: colour }).fill();
        Object.assign(pen, { strokeStyle: ink, lineWidth: Math.max(0.24 * r, 1.1) }).stroke();
      }),
    );
    return { dots: [square, ...discs], wrong };
  }

  /** @param {(dot: Dot) => boolean} chosen */
  ring(chosen) {
    wipe(this.rings);
    const wrong = [...this.dots.keys()].filter((i) => chosen(this.dots[i]));
    this.#stamps.wrong.forEach((image, y) => {
      const pixels = wrong.filter((i) => this.dots[i].label === y).map((i) => this.pixels[i]);
      print(this.rings, image, pixels);
    });
    this.points.classList.toggle("pale", this.#isCrowded && wrong.length > 0);
  }

  /**
   * The indices of the dots under a pixel, nearest first.
   * @type {(pixel: Vector, slack?: number) => number[]}
   */
  under([x, y], slack = 3) {
    const gaps = this.pixels.map((pixel) => Math.hypot(pixel[0] - x, pixel[1] - y));
    const near = [...gaps.keys()].filter((i) => gaps[i] <= this.radius + slack);
    return near.sort((a, b) => gaps[a] - gaps[b]);
  }
}

/** @param {number} count The more dots there are, the smaller the factor on their radius. */
function crowdingOf(count) {
  if (count <= 40) return 1;
  return count <= 300 ? 0.7 : 0.4;
}

/** @param {HTMLCanvasElement} canvas */
const wipe = (canvas) => canvas.getContext("2d")?.clearRect(0, 0, canvas.width, canvas.height);

/** @param {Vector} pixel */
const cell = ([x, y]) => Math.round(x) * 65536 + Math.round(y);

/** @type {(radius: number, drawing: Drawing) => HTMLCanvasElement} */
function stamp(radius, drawing) {
  const half = Math.ceil(radius * devicePixelRatio);
  const canvas = html("canvas", { width: 2 * half, height: 2 * half });
  const pen = canvas.getContext("2d");
  pen?.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, half, half);
  if (pen) drawing(pen);
  return canvas;
}

/** @type {(canvas: HTMLCanvasElement, image: HTMLCanvasElement, pixels: Vector[]) => void} */
function print(canvas, image, pixels) {
  const pen = canvas.getContext("2d");
  const ratio = devicePixelRatio;
  const half = image.width / 2;
  for (const [x, y] of pixels) {
    pen?.drawImage(image, Math.round(x * ratio) - half, Math.round(y * ratio) - half);
  }
}
