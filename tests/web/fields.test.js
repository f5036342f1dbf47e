import assert from "node:assert/strict";
import { test } from "node:test";

import { standing, withEdits } from "../../perceptron_ui/web/input/edits.js";
import { ANY_NUMBER, readNumber, stepped } from "../../perceptron_ui/web/input/numbers.js";

const ETA = { low: 1e-9, high: 1e9, isWhole: false };
const SEED = { low: 0, high: 2 ** 32 - 1, isWhole: true };

test("a number is read however it is typed", () => {
  const typed = {
    0.5: ["0.5", "0,5", ".5", ",5", "1/2", " 1 / 2 ", "½", "+0.5", "5e-1", "5E−1", "０．５"],
    "-1.5": ["-1.5", "−1.5", "–1,5", "-3/2", "3/-2", "- 1.5"],
    0.125: ["0,125"],
    1.234: ["1.234"],
    1234.5: ["1,234.5", "1.234,5", "1 234,5", "1'234.5"],
    1000000: ["1,000,000", "1.000.000", "1e6"],
    0: ["0.", "-0"],
  };
  for (const [value, texts] of Object.entries(typed)) {
    for (const text of texts) assert.equal(readNumber(text), Number(value), text);
  }
  for (const text of ["10,000", "10.000", "10 000", "1e4"])
    assert.equal(readNumber(text, SEED), 1e4);
});

test("what is no number is never read as another one", () => {
  const junk = ["", "abc", "1/0", "1/", "1/2/3", "1 1/2", "1½", "10²", "0x10", "Infinity", "1e"];
  for (const text of [...junk, "1.2.3", "1 2", "--1", "5%", "1,2,3", "1_0"]) {
    assert.match(readNumber(text), /must be a number, such as/, text);
  }
  assert.equal(readNumber("1,500"), "could be 1.5 or 1500: type one of those");
});

test("a refusal gives the limits in full", () => {
  for (const text of ["4294967296", "1.5", "-1", "x"]) {
    assert.equal(readNumber(text, SEED), "must be a whole number from 0 to 4,294,967,295");
  }
  assert.equal(readNumber("0", ETA), "must be a number from 1e−9 to 1,000,000,000");
});

test("whatever a field shows is read back as the same number", () => {
  let seed = 1;
  const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  for (let i = 0; i < 2000; i++) {
    const value = Number(((random() - 0.5) * 10 ** (60 * random() - 30)).toPrecision(1 + (i % 17)));
    assert.equal(readNumber(String(value).replace("+", "")), value);
  }
});

test("an arrow's step suits the value", () => {
  const both = (value, limits) => [-1, 1].map((way) => stepped(value, way, limits));
  assert.deepEqual(both(1, ETA), [0.9, 1.1]);
  assert.deepEqual(both(0.1, ETA), [0.09, 0.2]);
  assert.deepEqual(both(0.003, ETA), [0.002, 0.004]);
  assert.deepEqual(both(0.125, ETA), [0.115, 0.135]);
  assert.deepEqual(both(250, ETA), [240, 260]);
  assert.deepEqual(both(1e-9, ETA), [1e-9, 2e-9]);
  assert.deepEqual(both(0.1, ANY_NUMBER), [0, 0.2]);
  assert.deepEqual(both(0, ANY_NUMBER), [-0.1, 0.1]);
  assert.deepEqual(both(2 ** 32 - 1, SEED), [2 ** 32 - 2, 2 ** 32 - 1]);
});

test("Undo and Redo act on edits that Python has not seen", () => {
  const edit = (gesture, was, now) => ({ type: "Edited", row: 0, was, now, gesture });
  const [undo, redo] = [{ type: "Undone" }, { type: "Redone" }];
  const typed = [edit(1, null, [5, null, ""]), edit(1, [5, null, ""], [5, 6, "1"])];
  const events = [...typed, edit(2, [1, 2, 0], null)];
  const rows = (...more) => withEdits([[1, 2, 0]], [...events, ...more]).join(" ");
  assert.deepEqual(
    [rows(), rows(undo), rows(undo, undo), rows(undo, undo, redo)],
    ["5,6,1", "1,2,0 5,6,1", "1,2,0", "1,2,0 5,6,1"],
  );
  assert.deepEqual(standing([...typed, undo, undo]), [undo]);
});
