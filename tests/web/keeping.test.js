import assert from "node:assert/strict";
import { test } from "node:test";

import { Channel } from "../../perceptron_ui/web/hosts/channel.js";
import { TabStorage } from "../../perceptron_ui/web/hosts/storage.js";
import { linkTo } from "../../perceptron_ui/web/hosts/links.js";
import { Outbox } from "../../perceptron_ui/web/hosts/outbox.js";
import { pointsFile } from "../../perceptron_ui/web/hosts/points-file.js";

function storageOf(room) {
  const items = new Map();
  const store = {
    getItem: (key) => items.get(key) ?? null,
    removeItem: (key) => items.delete(key),
    setItem(key, text) {
      if ([...new Map(items).set(key, text).values()].join("").length > room) throw new Error();
      items.set(key, text);
    },
  };
  return () => store;
}

const savedWork = (attachments) => ({
  state: "{}",
  attachments,
  width: 3,
  heading: "a,b,c",
  classes: ["n", "y"],
});
const edit = (was, now, gesture = 0) => ({
  type: "Edited",
  path: "points",
  row: 0,
  was,
  now,
  gesture,
});

test("the unsent moves of a drag become one, from where the point was", () => {
  const outbox = new Outbox();
  outbox.add(edit([0, 0, 1], [1, 1, 1], 7));
  const [first] = outbox.send();
  outbox.add(edit([1, 1, 1], [2, 2, 1], 7));
  outbox.add(edit([2, 2, 1], [3, 3, 1], 7));
  assert.equal(outbox.isDue, false);
  outbox.acknowledge(first.number);
  assert.equal(outbox.isDue, true);
  assert.deepEqual(
    outbox.send().map(({ was, now }) => [...was, ...now]),
    [[1, 1, 1, 3, 3, 1]],
  );
});

test("a file gives way to the points, and older points never stand in for newer", () => {
  const storage = storageOf(1000);
  const kept = new TabStorage(storage, "key");
  const keep = (attachments, texts) => (kept.take(savedWork(attachments), texts), kept.save());
  keep({ points: "p", file: "f" }, { p: "1".repeat(100), f: "2".repeat(500) });
  keep({ points: "q", file: "f" }, { q: "3".repeat(600) });
  assert.deepEqual(
    [kept.keepsPoints, [...new TabStorage(storage, "key").texts.keys()]],
    [true, ["q"]],
  );
  keep({ points: "r" }, { r: "4".repeat(2000) });
  assert.deepEqual([kept.keepsPoints, new TabStorage(storage, "key").texts.size], [false, 0]);
});

test("storage that is forbidden is reported, not thrown", () => {
  const kept = new TabStorage(() => assert.fail(), "key");
  kept.take(savedWork({ points: "p" }), { p: "1" });
  kept.save();
  assert.deepEqual([kept.keepsPoints, kept.attachments], [false, { points: "1" }]);
});

test("an edit outlasts a reload, and goes to a new server with the state", (context) => {
  context.mock.timers.enable({ apis: ["setTimeout"] });
  const [storage, sent] = [storageOf(Infinity), []];
  const reply = { session: "old", handled: 0, attachments: { p: "" }, answers: {} };
  const before = new Channel(new TabStorage(storage, "key"), () => {});
  before.receive({ ...reply, savedWork: savedWork({ points: "p" }) });
  before.send(edit(null, [1, 2, 1]));

  const after = new Channel(new TabStorage(storage, "key"), () => {});
  after.connect((message) => sent.push(message));
  after.receive({ ...reply, session: "new", savedWork: null });
  const [{ to, kept, events }] = sent;
  assert.deepEqual([to, kept.attachments, events[0].now], ["new", { points: "" }, [1, 2, 1]]);
  context.mock.timers.tick(4000);
  assert.deepEqual([after.isAway, sent.length], [true, 2]);
});

test("the download has the edits that the server has not seen", () => {
  const points = Buffer.from(new Float64Array([0.1, 2, 0, 3, 1e-7, 1]).buffer).toString("base64");
  const edits = [edit([3, 1e-7, 1], [3, 1e-7, 0]), edit([0.1, 2, 0], null), edit(null, [5, 6, 1])];
  const editor = { unfinished: [], classes: ["n", "y"], areNamed: true };
  assert.equal(pointsFile(savedWork({}), points, editor, edits), "a,b,c\n3,1e-7,n\n5,6,y\n");
});

test("a link has the frame in its query, and the points after the #", () => {
  const link = { path: "points", query: "v=2&eta=3", fragment: "points=1_2_1" };
  const frame = { step: 0, beat: 0, pocket: true, checks: false, predict: false, probe: [1, 2] };
  assert.equal(linkTo(link, frame, false), "./points?v=2&step=0&pocket=1&eta=3#points=1_2_1");
});
