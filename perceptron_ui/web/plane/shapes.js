// The fixed shapes that Python sends: hulls, guide lines and witnesses.

import { reveal, svg } from "../dom.js";
import { add } from "./geometry.js";
import { alongside } from "./strokes.js";
/** @import {Labels} from "./labels.js" */
/** @import {Camera} from "./update.js" */
/** @import {Shape, Vector} from "../types.js" */

export class Shapes {
  element = svg("g");
  /** @type {{shape: Shape, paths: Vector[][]}[]} */
  #drawn = [];

  /** @type {(shapes: Shape[], camera: Camera) => void} */
  draw(shapes, camera) {
    this.#drawn = shapes.flatMap((shape) => {
      const corners = shape.weights ? camera.boundary(shape.weights) : shape.points;
      const pixels = corners.map((corner) => camera.project(corner));
      if (!pixels.length) return [];
      const arms = [1, -1].map((slope) =>
        [1, -1].map((side) => add(pixels[0], [1, slope], side * 0.65 * camera.em)),
      );
      const dots = pixels.map((pixel) => [pixel, add(pixel, [0.01, 0])]);
      if (shape.kind === "dots") return { shape, paths: dots };
      return { shape, paths: shape.kind === "marker" ? arms : [[...pixels, pixels[0]]] };
    });
    const groups = this.#drawn.map(({ shape: { style }, paths }) => {
      const d = paths.map((path) => `M${path.join("L")}`).join("");
      return svg("g", { class: `shape ${style}`, "data-role": style }, svg("path", { d }));
    });
    this.element.replaceChildren(...groups);
  }

  /** @type {(isShown: boolean, labels: Labels) => void} */
  show(isShown, labels) {
    if (!reveal(this.element, isShown)) return;
    for (const { shape, paths } of this.#drawn) {
      if (shape.kind !== "dots") for (const path of paths) labels.avoidPath(path);
      const style = shape.style;
      if (shape.label) labels.add({ text: shape.label, style, ...alongside(paths[0]) });
    }
  }
}
