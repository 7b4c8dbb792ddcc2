import assert from "node:assert/strict";
import { test } from "node:test";
import { completions, definedPredicates } from "../../tapa_asp/page/static/logic/completing.js";
import { Geometry } from "../../tapa_asp/page/static/logic/geometry.js";
import { pathsIn, pickedUp, stepped, textOf } from "../../tapa_asp/page/static/logic/paths.js";
import { countBeyondTheSize, endsOf, linkOf, merged, tidy } from "../../tapa_asp/page/static/logic/puzzles.js";
import { searchVariants } from "../../tapa_asp/page/static/logic/searching.js";
import { putToken, routeTo, tokenIn, unusedValue } from "../../tapa_asp/page/static/logic/tokens.js";

// No script knows this tiling. It is a row of triangles that point up, down and up.
const triangles = new Geometry({
  band: 200,
  grids: 1,
  shapes: [
    { outline: JSON.parse("[[0,-24],[20,12],[-20,12]]"), steps: JSON.parse("[[0,1],[1,0],[0,-1]]") },
    { outline: JSON.parse("[[-20,-12],[20,-12],[0,24]]"), steps: JSON.parse("[[-1,0],[0,1],[0,-1]]") },
  ],
  places: {
    cells: [
      [1, 1, 20, 24, 0, "r1c1"],
      [1, 2, 40, 12, 1, "r1c2"],
      [1, 3, 60, 24, 0, "r1c3"],
    ],
  },
});
const CELLS = ["cells"];

test("a point belongs to the polygon round it", () => {
  const namesAtHeight = (y) => [1, 35, 79].map((x) => triangles.at([x, y], CELLS)?.name);
  assert.deepEqual(namesAtHeight(35), ["r1c1", "r1c1", "r1c3"]);
  assert.deepEqual(namesAtHeight(3), [undefined, "r1c2", undefined]);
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
  const own = { layer: "", keys: [], gridLayers: ["grid_2"] };
  const shared = { layer: "", keys: [], gridLayers: [] };
  const first = { home: "1,2", grid: 0 };
  const second = { home: "1,2", grid: 1 };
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
  assert.deepEqual(pickedUp(paths, "r1c1", { hasClue: true }), { index: 0, path: ["r1c1"] });
  assert.deepEqual(pickedUp(paths, "r1c2", { hasClue: false }), { index: 0, path: ["r1c1", "r1c2"] });
  assert.deepEqual(pickedUp(paths, "r1c2", { hasClue: true }), { index: 2, path: ["r1c2"] });
  assert.equal(textOf([stepped(paths[0], "r1c3"), stepped(paths[1], "r3c1")]), "r1c1 r1c2 r1c3");
});

test("a search puts a variant's own name first, then its other names, then its rule", () => {
  const variant = (name, group, about = "", path = null) => ({ name, title: name, names: [], group, about, path });
  const all = [
    variant("rope", "A", "A loop."),
    variant("like-loop", "C"),
    variant("loop", "D"),
    variant("z", "A", "", "z.lp"),
  ];
  const describe = ({ heading, variants }) => `${heading}: ${variants.map(({ name }) => name)}`;
  const names = (query) => searchVariants(all, query).map(describe);
  assert.deepEqual(names(""), ["Your own: z", "A: rope", "C: like-loop", "D: loop"]);
  assert.deepEqual(names(" Loop"), ["D: loop", "C: like-loop", "A: rope"]);
});

const draft = {
  rows: 2,
  cols: 3,
  grid: { "1,1": "1", "3,1": "2" },
  layers: { regions: { "1,4": "a" } },
  outside: { top: { 3: "1" }, left: { 3: "2" } },
  info: { title: "Mine" },
  origin: { difficulty: "hard" },
};

test("entries beyond the size outlast the generator", () => {
  const layout = { paths: ["rope"], grids: 1, band: 200 };
  const tied = { ...draft, params: { rope: "r1c1 r1c2; r2c1 r3c1" } };
  const retied = { ...draft, params: { rope: "r2c2 r2c3" } };
  assert.equal(countBeyondTheSize(draft), 3);
  assert.equal(countBeyondTheSize(tied, layout), 4);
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
  assert.deepEqual(originAfter({ info: {} }), draft.origin);
  assert.deepEqual(originAfter({ grid: {} }), {});
  assert.deepEqual(originAfter({ rows: 3 }), {});
});

test("completion offers header lines, the vocabulary and a file's own predicates, and nothing in a comment", () => {
  const words = Object.entries({ "black(R,C)": "Shaded.", "%@ title:": "The name." });
  const text = "black(1,1).\n{ star((R,C),N) } :- cell(R,C).\nfull :- black(2,2).";
  const suggested = (line) => completions(words, line, text).map(({ value, snippet }) => value ?? snippet);
  assert.deepEqual(definedPredicates(text), ["black/2", "star/2", "full/0"]);
  assert.deepEqual(suggested(':- "%", b'), [`black(\${1:R},\${2:C})`, "star", "full"]);
  assert.deepEqual(suggested("%@ ti"), ["title: "]);
  assert.deepEqual(suggested("% b"), []);
  assert.deepEqual(suggested('a("b'), []);
});
