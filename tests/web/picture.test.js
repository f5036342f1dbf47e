import assert from "node:assert/strict";
import { test } from "node:test";

import { withFocusableTerms } from "../../perceptron_ui/web/panel/terms.js";
import { countsOver } from "../../perceptron_ui/web/plane/shading.js";
import { Sequence } from "../../perceptron_ui/web/playback/sequence.js";

test("the shading counts the points that each w gets wrong", () => {
  const sides = [
    [3, 2, 0.1],
    [-1, 4, 0.3],
    [0, -1, 0.7],
    [0, 0, -1],
    [2.5, 0, 9],
  ];
  const counts = countsOver(sides, { low: [-4, -3], high: [4, 3] }, [16, 12]);
  counts.forEach((count, i) => {
    const w = [-4 + ((i % 16) + 0.5) / 2, 3 - (Math.floor(i / 16) + 0.5) / 2];
    assert.equal(count, sides.filter(([a, b, c]) => a * w[0] + b * w[1] + c < 0).length);
  });
});

test("cards come before and after the run, and checks and questions between its updates", () => {
  const run = { steps: 2, data: { cycleStart: null }, visits: { counts: [0, 2, 1] } };
  const sequence = new Sequence({ before: ["claim"], after: ["close"], plays: true }, [run]);
  const [modes, seen] = [{ checks: true, predict: true }, []];
  for (let step = 0; step <= sequence.lastStep; step++) {
    for (let beat = 0; beat <= sequence.lastBeat(step, modes); beat++) {
      const { card, visit, asking } = sequence.at(step, beat, modes);
      seen.push(card ?? (asking ? "?" : visit ? "ok" : step));
    }
  }
  assert.deepEqual(seen, ["claim", 0, "?", 1, "ok", "ok", "?", 2, "ok", "close"]);
});

test("only the first of each term takes the focus, and unmarked words are no terms", () => {
  const markup = ["row", "w", "w*", "w", "x"].map((term) => `<dfn data-term="${term}">θ</dfn> b`);
  const marked = withFocusableTerms(markup.join(""), new Set(["x"]));
  const terms = [...marked.matchAll(/data-term="(.*?)"( tabindex)?/g)].map(
    (m) => m[1] + (m[2] ? "!" : ""),
  );
  assert.deepEqual(terms, ["row!", "w!", "w*!", "w", "x"]);
});
