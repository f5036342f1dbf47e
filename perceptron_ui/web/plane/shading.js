// Shade the plane of weights by how many points each w gets wrong.
//
// A point is wrong on one side of its line, so along a row of pixels the count changes by one at
// each crossing. That makes thousands of points as quick as a few.

/** @import {Box} from "../stage-types.js" */
/** @import {Vector} from "../types.js" */

/**
 * @param {Vector[]} sides A line for each point. The point is misclassified by each w whose
 *   `height` above that line is below 0.
 * @param {Box} box
 * @param {Vector} cells How many across, and how many down.
 * @returns {Int32Array} Row by row, from the top.
 */
export function countsOver(sides, { low, high }, [columns, rows]) {
  const counts = new Int32Array(columns * rows);
  const changes = new Int32Array(columns + 1);
  const width = (high[0] - low[0]) / columns;
  for (let row = 0; row < rows; row++) {
    const w2 = high[1] - ((row + 0.5) * (high[1] - low[1])) / rows;
    changes.fill(0);
    for (let i = 0; i < sides.length; i++) {
      const side = sides[i];
      const rest = side[1] * w2 + side[2];
      if (side[0] === 0) {
        changes[0] += Number(rest < 0);
        continue;
      }
      const at = Math.min(Math.max(Math.round((-rest / side[0] - low[0]) / width), 0), columns);
      changes[0] += Number(side[0] > 0);
      changes[at] -= Math.sign(side[0]);
    }
    for (let column = 0, count = 0; column < columns; column++) {
      count += changes[column];
      counts[row * columns + column] = count;
    }
  }
  return counts;
}

/** @type {(canvas: HTMLCanvasElement, sides: Vector[], box: Box, size: Vector) => void} */
export function shade(canvas, sides, box, size) {
  const coarseness = sides.length > 500 ? 3 : 1.5;
  const [columns, rows] = size.map((px) => Math.ceil(px / coarseness));
  const counts = countsOver(sides, box, [columns, rows]);
  const image = new ImageData(columns, rows);
  const pixels = new Uint32Array(image.data.buffer);
  const grey = 0x8f7f74; // shows on both themes' backgrounds
  for (let i = 0; i < counts.length; i++) {
    pixels[i] = counts[i] && ((14 + (150 * counts[i]) / sides.length) << 24) | grey;
  }
  Object.assign(canvas, { width: columns, height: rows })
    .getContext("2d")
    ?.putImageData(image, 0, 0);
}
