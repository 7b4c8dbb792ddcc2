import assert from "node:assert/strict";
import { test } from "node:test";
import { completions, heads } from "../../tapa_asp/page/static/logic/completing.js";
import { Geometry } from "../../tapa_asp/page/static/logic/geometry.js";
import { beyondTheSize, endsOf, linkOf, merged, tidy } from "../../tapa_asp/page/static/logic/puzzles.js";
import { routeTo, typed, unusedValue } from "../../tapa_asp/page/static/logic/tokens.js";

// A row of triangles, which no script knows of: up, down, up.
const triangles = new Geometry({
  shapes: [
    { outline: JSON.parse("[[0,-24],[20,12],[-20,12]]"), steps: JSON.parse("[[0,1],[1,0],[0,-1]]") },
    { outline: JSON.parse("[[-20,-12],[20,-12],[0,24]]"), steps: JSON.parse("[[-1,0],[0,1],[0,-1]]") },
  ],
  places: { cells: [1, 2, 3].map((col) => [1, col, 20 * col, col % 2 ? 24 : 12, 1 - (col % 2), `r1c${col}`]) },
});
const CELLS = ["cells"];

test("a point belongs to the polygon round it", () => {
  const names = [35, 3].map((y) => [1, 35, 79].map((x) => triangles.at([x, y], CELLS)?.name));
  assert.deepEqual(names[0], ["r1c1", "r1c1", "r1c3"]);
  assert.deepEqual(names[1], [undefined, "r1c2", undefined]);
  assert.equal(triangles.closestTo([5, 9], CELLS).name, "r1c3");
});

test("edges and strokes follow from the polygons", () => {
  const first = triangles.find("1,1");
  assert.equal(triangles.across(first, [28, 18]).name, "r1c2");
  assert.equal(triangles.across(first, [21, 24]), undefined);
  const crossed = triangles.along([70, 20], [10, 20], CELLS).map(({ col }) => col);
  assert.deepEqual(crossed, [3, 2, 1]);
  assert.deepEqual(endsOf(linkOf(triangles.find("1,2"), first)), ["1,1", "1,2"]);
});

test("keys add up to a token of the kind in hand", () => {
  const clues = { keys: [..."1230?A"], longest: 2, layer: "" };
  const after = (keys, kind, place = {}) =>
    [...keys].reduce((last, key) => typed(key, last.token, last.goesOn, kind, place) ?? last, { token: "" }).token;
  const tokens = ["13", "132", "10", "01", "a9", "1#", "##"].map((keys) => after(keys, clues));
  assert.deepEqual(tokens, ["13", "2", "0", "1", "A", "#", ""]);
  assert.equal(after("10", { ...clues, isNumber: true }), "10");
  assert.equal(after("90", clues, { side: "top" }), "90");
  assert.equal(after("x#", { layer: "mine" }), "x#");
  assert.deepEqual(routeTo(clues, { side: "top", line: 2 }), ["outside", "top", "2"]);
  assert.equal(unusedValue({ "1,1": "a", "1,2": "c" }), "b");
});

const draft = {
  ...{ rows: 2, cols: 3, grid: { "1,1": "1", "3,1": "2" }, layers: { regions: { "1,4": "a" } } },
  ...{ outside: { top: { 3: "1" }, left: { 3: "2" } }, info: { title: "Mine" }, origin: { difficulty: "hard" } },
};

test("entries beyond the size outlast the generator", () => {
  assert.deepEqual(beyondTheSize(draft).map(String), ["grid,3,1", "layers,regions,1,4", "outside,left,3"]);
  const made = merged({ ...draft, grid: { "2,2": "8" }, layers: {}, outside: {}, info: { title: "Seed 1" } }, draft);
  assert.deepEqual(made, { ...draft, grid: { "2,2": "8", "3,1": "2" }, outside: { left: { 3: "2" } } });
});

test("the generator's grade outlasts a new title, and no other edit", () => {
  const originAfter = (changes) => {
    const puzzle = { ...structuredClone(draft), ...changes };
    tidy(puzzle, draft);
    return puzzle.origin;
  };
  assert.deepEqual([{ info: {} }, { grid: {} }, { rows: 3 }].map(originAfter), [draft.origin, {}, {}]);
});

test("completion offers header lines, the vocabulary and a file's own predicates, and nothing in a comment", () => {
  const words = Object.entries({ "black(R,C)": "Shaded.", "%@ title:": "The name." });
  const text = "black(1,1).\n{ star((R,C),N) } :- cell(R,C).\nfull :- black(2,2).";
  const offered = (line) => completions(words, line, text).map(({ value, snippet }) => value ?? snippet);
  assert.deepEqual(heads(text), ["black/2", "star/2", "full/0"]);
  assert.deepEqual(offered(':- "%", b'), [`black(\${1:R},\${2:C})`, "star", "full"]);
  assert.deepEqual(["%@ ti", "% b", 'a("b'].map(offered), [["title: "], [], []]);
});
