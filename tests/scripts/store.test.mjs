import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import { documentOf, editPuzzle, known, open, subscribe, update, view } from "../../tapa_asp/page/static/core/store.js";

const STATIC = new URL("../../tapa_asp/page/static/", import.meta.url);

function openPuzzle(id) {
  const puzzle = { rows: 2, cols: 2, grid: {}, layers: {}, outside: {}, origin: {} };
  open.puzzle = documentOf({ id, kind: "puzzle", content: { puzzle }, clock: {}, undo: [], redo: [] });
}

/** Subscribe to topics, and return a function that says how often the listener ran since it was last asked. */
function countRuns(topics) {
  let runs = 0;
  subscribe(topics, () => {
    runs += 1;
  });
  return () => {
    const counted = runs;
    runs = 0;
    return counted;
  };
}

test("every module but main.js can be imported without a page", async () => {
  const paths = readdirSync(STATIC, { recursive: true }).filter((path) => path.endsWith(".js") && !path.endsWith("main.js"));
  assert.ok(paths.length > 0);
  for (const path of paths) await assert.doesNotReject(import(new URL(path, STATIC)), path);
});

test("a listener runs once a puzzle is open, and then only when one of its topics has changed", () => {
  const runs = countRuns(["puzzle", "epoch"]);
  update();
  assert.equal(runs(), 0);
  openPuzzle("first");
  update();
  assert.equal(runs(), 1);
  update({ cursor: [2, 2] });
  assert.equal(runs(), 0);
  editPuzzle((puzzle) => {
    puzzle.rows = 3;
  });
  assert.equal(runs(), 1);
  open.puzzle.disk = { stamp: "", state: "gone" };
  update();
  assert.equal(runs(), 1);
  known.epoch += 1;
  update();
  assert.equal(runs(), 1);
});

test("every field of the view belongs to a topic", () => {
  openPuzzle("second");
  const runs = countRuns(["mode", "cursor", "settings"]);
  update();
  runs();
  for (const field of Object.keys(view)) {
    const before = view[field];
    update({ [field]: "another value" });
    update({ [field]: before });
    assert.equal(runs(), 2, field);
  }
});
