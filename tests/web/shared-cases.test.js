// Logic that Python has too. tests/ui/test_shared_cases.py reads the same tables.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { boundsAt } from "../../perceptron_ui/web/figures/proof-bounds.js";
import { positionIn } from "../../perceptron_ui/web/hosts/links.js";
import { fitOf } from "../../perceptron_ui/web/input/answers.js";
import { pointOf, withEdits } from "../../perceptron_ui/web/input/edits.js";
import { readNumber } from "../../perceptron_ui/web/input/numbers.js";
import { spell, symbols } from "../../perceptron_ui/web/symbols.js";

const cases = (name) =>
  JSON.parse(readFileSync(new URL(`../cases/${name}.json`, import.meta.url), "utf8")).cases;

test("the judging of an answer", () => {
  for (const { before, after, answer, fit } of cases("answers")) {
    assert.equal(fitOf(answer, before, after), fit, String(answer));
  }
});

test("the bounds of the proof", () => {
  for (const { w0, eta, t, wall, circle } of cases("proof_bounds")) {
    const start = { firstWall: w0[0] / eta, firstLength: Math.hypot(...w0) / eta };
    const found = boundsAt({ ...start, margin: 3, radius: 5 }, t);
    assert.ok(Math.hypot(found.wall - wall, found.circle - circle) < 1e-12, `${w0} ${eta} ${t}`);
  }
});

test("the edits of points", () => {
  const before = JSON.parse("[[1, 2, 0], [3, 4, 1], [1, 2, 1]]");
  for (const { events, points } of cases("edits")) {
    const rows = withEdits(before, events);
    const found = rows.map((row) => pointOf(row, { classes: ["0", "1"], areNamed: false }));
    assert.deepEqual(found.filter(Boolean), points, JSON.stringify(events));
  }
});

test("the reading of a position", () => {
  const modes = { pocket: false, checks: false, predict: false };
  const usual = { scene: 0, step: 0, beat: 0, probe: [1, 1], ...modes };
  for (const { query, position } of cases("positions")) {
    assert.deepEqual(positionIn(query, usual), position && { ...usual, ...position }, query);
  }
});

test("the reading of a number", () => {
  for (const { text, value } of cases("typed_numbers")) {
    const read = readNumber(text);
    assert.equal(typeof read === "number" ? read : null, value, text);
  }
});

test("the filling in of symbols", () => {
  Object.assign(symbols, { w: "θ", b: "<b>", eta: "α" });
  for (const { label, text } of cases("symbols")) assert.equal(spell(label), text);
});
