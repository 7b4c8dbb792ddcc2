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
  assert.ok(!isEqual({}, table) && isEqual({ a: 1, b: [2] }, { b: [2], a: 1 }));
});

test("a stored step leads from one random content to the other, and back", () => {
  let state = 1;
  const below = (limit) => {
    state = (state * 48271) % 2147483647;
    return state % limit;
  };
  const text = () => Array.from({ length: below(90) }, () => ["a", "a", "a", "\n", "😀"][below(5)]).join("");
  const table = (depth) => Object.fromEntries(Array.from({ length: below(4) }, () => ["abc"[below(3)], value(depth)]));
  const value = (depth) => [text, () => below(2) === 0, () => [text()], () => table(depth - 1)][below(depth ? 4 : 3)]();
  for (let round = 0; round < 2000; round++) {
    const [before, after] = [table(3), table(3)];
    const step = stored(difference(before, after));
    assert.deepEqual(patched(before, step), after);
    assert.deepEqual(patched(after, reversed(step)), before);
  }
  assert.deepEqual(splice("a b c", "a b b c"), { from: 4, was: "", now: "b " });
});

test("a group is one step, and the history goes on from a stored record", () => {
  const [doc, group] = [rules("a"), {}];
  for (const text of ["ab", "abc"]) doc.edit(write(text), group);
  doc.edit(write("abcd"));
  const later = new Doc(stored(doc.record), new Writer("other", () => {}));
  const texts = ["undo", "undo", "undo", "redo"].map((way) => later.travel(way) ?? later.content.text);
  assert.deepEqual(texts, ["abc", "a", "a", "abc"]);
  assert.deepEqual(later.record.clock, { tab: 3, other: 3 });
});

test("a stroke that is taken back leaves no trace", () => {
  const [doc, group] = [rules("a"), {}];
  doc.edit(write("b"));
  doc.travel("undo");
  doc.edit(write("c"), group);
  doc.takeBack({});
  assert.equal(doc.content.text, "c");
  doc.takeBack(group);
  doc.travel("redo");
  assert.deepEqual([doc.content.text, doc.record.undo.length], ["b", 1]);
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
  doc.travel("undo");
  assert.deepEqual([doc.content.text, doc.isEdited], ["mine", true]);
});

test("a tab never uses a count twice", () => {
  const writer = new Writer("tab", () => {});
  const [first, again] = [rules("", writer), rules("", writer)];
  for (const doc of [first, again]) doc.edit(write("a"));
  assert.ok(again.record.clock.tab > first.record.clock.tab);
});

test("the outbox keeps a later letter, and says when it is full", () => {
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
  const letter = (count, content = "") => ({ record: { id: "x", clock: { tab: count }, content }, tab: "tab" });
  assert.deepEqual([outbox.put(letter(2)), outbox.put(letter(3, "x".repeat(100)))], [true, false]);
  outbox.remove(letter(1));
  assert.deepEqual([outbox.all(), new Outbox(storage, "there").all()], [[letter(2)], []]);
  outbox.remove(letter(2));
  assert.deepEqual(outbox.all(), []);
});

test("what is wrong in a stored view is passed over", () => {
  const view = restoredView({ tab: "nowhere", view: "heat", cursor: [1], number: "2", isLive: false });
  assert.deepEqual(view, { ...restoredView([]), view: "heat", isLive: false });
  const ids = openIds({ puzzle: "a", rules: ["b", 7] }, new Map([["a", "copy"]]));
  assert.deepEqual(ids, { puzzle: "copy", rule: "", rules: ["b", ""] });
});
