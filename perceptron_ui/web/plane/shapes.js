// Draw the fixed shapes that Python sends: hulls, guide lines and witnesses.

import { svg } from "../dom.js";
import { add, between, quarterTurn, scaled } from "./geometry.js";
import { Labels } from "./labels.js";
/** @import {Camera} from "./update.js" */
/** @import {Shape} from "../types.js" */

/** @type {(shapes: Shape[], camera: Camera) => SVGElement[]} */
export function drawShapes(shapes, camera) {
  const labels = new Labels(camera);
  return shapes.flatMap(({ kind, style, points = [], weights, label }) => {
    const corners = weights ? camera.boundary(weights) : points;
    const fromOrigin = kind === "segment" ? [scaled(corners[0], 0)] : [];
    const pixels = [...fromOrigin, ...corners].map((corner) => camera.project(corner));
    if (!pixels.length) return [];
    const group = svg("g", { class: `shape ${style}`, "data-role": style });
    const [first, last] = [pixels[0], pixels[pixels.length - 1]];
    if (kind === "marker") {
      const [[x, y], r] = [first, 0.65 * camera.em];
      group.append(
        svg("path", { d: `M${x - r} ${y - r}l${2 * r} ${2 * r}m0 ${-2 * r}l${-2 * r} ${2 * r}` }),
      );
    } else {
      group.append(svg("path", { d: `M${pixels.join("L")}Z` }));
    }
    if (label) {
      const text = group.appendChild(svg("text", { class: "label middle slight" }));
      const anchor = between(first, last, kind === "line" ? 0.86 : 0.6);
      labels.place(text, label, anchor, quarterTurn(add(last, first, -1)));
    }
    return [group];
  });
}
