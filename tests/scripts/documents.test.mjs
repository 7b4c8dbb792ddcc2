import assert from "node:assert/strict";
import { test } from "node:test";
import { Doc, Writer } from "../../tapa_asp/page/static/logic/document.js";
import { Outbox } from "../../tapa_asp/page/static/logic/outbox.js";
import { difference, patched, reversed, splice } from "../../tapa_asp/page/static/logic/patches.js";
import { get, isEqual, put } from "../../tapa_asp/page/static/logic/tables.js";
import { openIds, restoredView } from "../../tapa_asp/page/static/logic/view.js";

const stored = (value) => JSON.parse(JSON.stringify(value));
const write = (text) => (content) => Object.assign(content, { text });

function rules(text, writer = new Writer("tab", () => {})) {
  const file = { path: "a.lp", stamp: "1" };
  return new Doc({ kind: "rules", content: { text }, saved: text, file, clock: {}, undo: [], redo: [] }, writer);
}

test("any key is only a key", () => {
  const table = {};
  for (const key of ["__proto__", "constructor"]) {
    assert.equal(get(table, key), undefined);
    put(table, [key, "1,1"], "x");
  }
  assert.equal(JSON.stringify(table), '{"__proto__":{"1,1":"x"},"constructor":{"1,1":"x"}}');
  assert.equal({}["1,1"], undefined);
  assert.ok(!isEqual({}, table));
  assert.ok(isEqual({ a: 1, b: [2] }, { b: [2], a: 1 }));
});

let randomState = 1;

/** Return a whole number below the limit, from a generator with a fixed seed. */
function randomBelow(limit) {
  randomState = (randomState * 48271) % 2147483647;
  return randomState % limit;
}

function randomChoice(choices) {
  return choices[randomBelow(choices.length)];
}

function randomText() {
  const characters = Array.from({ length: randomBelow(90) }, () => randomChoice(["a", "a", "a", "\n", "😀"]));
  return characters.join("");
}

function randomValue(depth) {
  const makers = [randomText, () => randomChoice([true, false]), () => [randomText()]];
  if (depth > 0) makers.push(() => randomTable(depth - 1));
  const make = randomChoice(makers);
  return make();
}

function randomTable(depth) {
  const table = {};
  for (let left = randomBelow(4); left > 0; left--) table[randomChoice("abc")] = randomValue(depth);
  return table;
}

test("a stored step leads from one random content to the other, and back", () => {
  for (let round = 0; round < 2000; round++) {
    const before = randomTable(3);
    const after = randomTable(3);
    const step = stored(difference(before, after));
    assert.deepEqual(patched(before, step), after);
    assert.deepEqual(patched(after, reversed(step)), before);
  }
  assert.deepEqual(splice("a b c", "a b b c"), { from: 4, was: "", now: "b " });
});

test("a group is one step, and the history goes on from a stored record", () => {
  const doc = rules("a");
  const group = {};
  for (const text of ["ab", "abc"]) doc.edit(write(text), group);
  doc.edit(write("abcd"));
  const later = new Doc(stored(doc.record), new Writer("other", () => {}));
  for (const text of ["abc", "a", "a"]) {
    later.undo();
    assert.equal(later.content.text, text);
  }
  later.redo();
  assert.equal(later.content.text, "abc");
  assert.deepEqual(later.record.clock, { tab: 3, other: 3 });
});

test("a stroke that is taken back leaves no trace", () => {
  const doc = rules("a");
  const group = {};
  doc.edit(write("b"));
  doc.undo();
  doc.edit(write("c"), group);
  doc.takeBack({});
  assert.equal(doc.content.text, "c");
  doc.takeBack(group);
  doc.redo();
  assert.equal(doc.content.text, "b");
  assert.equal(doc.record.undo.length, 1);
});

test("the history is bounded in steps and in size, and never loses the last step", () => {
  const doc = rules("");
  for (let number = 0; number < 510; number++) doc.edit(write(String(number)));
  assert.equal(doc.record.undo.length, 500);
  doc.edit(write("x".repeat(2 ** 21)));
  assert.equal(doc.record.undo.length, 1);
});

test("a file that is loaded can be undone, and a missing one is unsaved", () => {
  const doc = rules("a");
  doc.edit(write("mine"));
  doc.load("theirs");
  assert.equal(doc.isUnsaved, false);
  doc.disk = { state: "gone" };
  assert.equal(doc.isUnsaved, true);
  doc.undo();
  assert.equal(doc.content.text, "mine");
  assert.equal(doc.isEdited, true);
});

test("a tab never uses a count twice", () => {
  const writer = new Writer("tab", () => {});
  const first = rules("", writer);
  const again = rules("", writer);
  for (const doc of [first, again]) doc.edit(write("a"));
  assert.ok(again.record.clock.tab > first.record.clock.tab);
});

test("the outbox keeps a later record, and says when it is full", () => {
  class Storage {
    getItem(key) {
      return this[key] ?? null;
    }
    setItem(key, text) {
      if (text.length > 100) throw new Error("quota");
      this[key] = text;
    }
    removeItem(key) {
      delete this[key];
    }
  }
  const storage = Object.assign(new Storage(), { "outbox here broken": "{" });
  const outbox = new Outbox(storage, "here");
  const pending = (count, content = "") => ({ record: { id: "x", clock: { tab: count }, content }, tab: "tab" });
  assert.equal(outbox.put(pending(2)), true);
  assert.equal(outbox.put(pending(3, "x".repeat(100))), false);
  outbox.remove(pending(1));
  assert.deepEqual(outbox.all(), [pending(2)]);
  assert.deepEqual(new Outbox(storage, "there").all(), []);
  outbox.remove(pending(2));
  assert.deepEqual(outbox.all(), []);
});

test("what is wrong in a stored view is passed over", () => {
  const view = restoredView({ tab: "nowhere", view: "heat", cursor: [1], number: "2", isLive: false });
  assert.deepEqual(view, { ...restoredView([]), view: "heat", isLive: false });
  const ids = openIds({ puzzle: "a", rules: ["b", 7] }, new Map([["a", "copy"]]));
  assert.deepEqual(ids, { puzzle: "copy", rule: "", rules: ["b", ""] });
});
