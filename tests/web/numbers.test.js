import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { fill, format, formatAngle, isExact } from "../../perceptron_ui/web/format.js";
import { foot, height, roundBelow, snap } from "../../perceptron_ui/web/plane/geometry.js";

test("numbers are written as in the table that Python is tested with", () => {
  const cases = JSON.parse(readFileSync("tests/cases/numbers.json", "utf-8"));
  for (const { value, written, exact } of cases) {
    assert.deepEqual([format(value), isExact(value)], [written, exact]);
  }
});

test("only a line with a rounded number has ≈", () => {
  const filled = fill("<p>w {=} {w}</p><p>b {=} {b}</p>", { w: [1, 1 / 3], b: -0.5 });
  assert.equal(filled, "<p>w ≈ (1, 0.3333)</p><p>b = −0.5</p>");
});

test("≈ stands only beside a number that was rounded", () => {
  const values = { w: [1, 1 / 3], b: 0, eta: 0.1, x: 0.1234, z: 0.1234 ** 2 };
  assert.equal(
    fill("w {=} {w}, b {=} {b}, η {=} {eta}", values),
    "w ≈ (1, 0.3333), b = 0, η = 0.1",
  );
  assert.equal(fill("z {=} {x}² {=} {z}", values), "z = 0.1234² ≈ 0.01523");
  assert.equal(fill("w {=} {w}", { w: [1, 2, 3, 4, 1 / 3] }), "w = (1, 2, 3, 4, …)");
});

test("the two sides of an inequality are rounded alike", () => {
  const claim = "p {=} {~a} ≥ {~b}";
  assert.equal(fill(claim, { a: 1.23456, b: 1.2345599 }), "p ≈ 1.235 ≥ 1.235");
  assert.equal(fill(claim, { a: 2.5, b: 3 }), "p = 2.5 ≥ 3");
  assert.equal(fill(claim, { a: 2, b: 1 / 3 }), "p = 2 ≥ 0.3333");
});

test("an angle is never rounded into its neighbour, or into 90°", () => {
  assert.deepEqual([formatAngle(90.04, 10), formatAngle(45.2, 45.4)], ["90.04°", "45.2°"]);
});

test("the foot of a point is on the line, at right angles", () => {
  const weights = [3, -4, 5];
  const [x, y] = foot(weights, [7, 2]);
  assert.ok(Math.abs(height(weights, [x, y])) < 1e-12);
  assert.ok(Math.abs(4 * (x - 7) + 3 * (y - 2)) < 1e-12);
});

test("a dragged value snaps to a number that one would type", () => {
  assert.deepEqual([0.34, 7, 0.011].map(roundBelow), [0.2, 5, 0.01]);
  assert.equal(snap(0.29, 0.1), 0.3);
});
