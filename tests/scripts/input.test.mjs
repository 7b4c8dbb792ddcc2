import assert from "node:assert/strict";
import { test } from "node:test";
import { completions, heads } from "../../tapa_asp/page/static/logic/completing.js";
import { Geometry } from "../../tapa_asp/page/static/logic/geometry.js";
import { pathsIn, pickedUp, stepped, textOf } from "../../tapa_asp/page/static/logic/paths.js";
import { countBeyondTheSize, endsOf, linkOf, merged, tidy } from "../../tapa_asp/page/static/logic/puzzles.js";
import { grouped } from "../../tapa_asp/page/static/logic/searching.js";
import { putToken, routeTo, tokenIn, unusedValue } from "../../tapa_asp/page/static/logic/tokens.js";

// A row of triangles, which no script knows of: up, down, up.
const triangles = new Geometry({
  ...{ band: 200, grids: 1 },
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

test("a token goes to its own grid, and a hole to all", () => {
  const [own, shared] = [["grid_2"], []].map((gridLayers) => ({ layer: "", keys: [], gridLayers }));
  const [first, second] = [0, 1].map((grid) => ({ home: "1,2", grid }));
  const puzzle = { grid: {}, layers: {} };
  const after = (kind, place, token) => {
    putToken(puzzle, kind, place, token);
    return [first, second].map((each) => tokenIn(puzzle, kind, each));
  };
  assert.deepEqual(after(shared, second, "3"), ["3", "3"]);
  assert.deepEqual(after(own, second, "4"), ["3", "4"]);
  assert.deepEqual(after(own, second, "~"), ["~", "~"]);
  assert.deepEqual(after(own, second, "5"), ["", "5"]);
  assert.deepEqual(routeTo(own, { side: "top", line: 2 }), ["outside", "top", "2"]);
  assert.equal(unusedValue({ "1,1": "a", "1,2": "c" }), "b");
});

test("a stroke redraws a path from its clue, goes on from any other cell, and can go back", () => {
  const paths = pathsIn("R1C1 > r1c2, r1c3 r2c3; r3c1 r3c2");
  assert.deepEqual(pickedUp(paths, "r1c1", true), { index: 0, path: ["r1c1"] });
  assert.deepEqual(pickedUp(paths, "r1c2", false), { index: 0, path: ["r1c1", "r1c2"] });
  assert.deepEqual(pickedUp(paths, "r1c2", true), { index: 2, path: ["r1c2"] });
  assert.equal(textOf([stepped(paths[0], "r1c3"), stepped(paths[1], "r3c1")]), "r1c1 r1c2 r1c3");
});

test("a search puts a variant's own name first, then its other names, then its rule", () => {
  const variant = (name, group, about = "", path = null) => ({ name, title: name, names: [], group, about, path });
  const all = [variant("rope", "A", "A loop."), variant("like-loop", "C"), variant("loop", "D"), variant("z", "A", "", "z.lp")];
  const names = (query) => grouped(all, query).map(([group, found]) => `${group}: ${found.map(({ name }) => name)}`);
  assert.deepEqual(names(""), ["Your own: z", "A: rope", "C: like-loop", "D: loop"]);
  assert.deepEqual(names(" Loop"), ["D: loop", "C: like-loop", "A: rope"]);
});

const draft = {
  ...{ rows: 2, cols: 3, grid: { "1,1": "1", "3,1": "2" }, layers: { regions: { "1,4": "a" } } },
  ...{ outside: { top: { 3: "1" }, left: { 3: "2" } }, info: { title: "Mine" }, origin: { difficulty: "hard" } },
};

test("entries beyond the size outlast the generator", () => {
  const layout = { paths: ["rope"], grids: 1, band: 200 };
  const [tied, retied] = ["r1c1 r1c2; r2c1 r3c1", "r2c2 r2c3"].map((rope) => ({ ...draft, params: { rope } }));
  assert.deepEqual([countBeyondTheSize(draft), countBeyondTheSize(tied, layout)], [3, 4]);
  assert.equal(merged(retied, tied, layout).params.rope, "r2c2 r2c3; r2c1 r3c1");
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
