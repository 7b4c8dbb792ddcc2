// A puzzle's data. It may have entries beyond its size, so that resizing loses nothing.

import { cellNamed, pathsIn, textOf } from "./paths.js";
import { get, isEmpty, isEqual, put } from "./tables.js";

export const HOLE = "~";
export const GIVENS = new Map([
  ["#", "Shaded"],
  ["+", "White"],
  [HOLE, "Hole"],
]);

export const cellOf = (key) => key.split(",").map(Number);
export const shadingOf = ({ answer, marks }) => ({ answer, marks });
export const isShaded = ({ answer, marks }) => !(isEmpty(answer) && isEmpty(marks));
export const blankSheet = () => ({ answer: {}, marks: {}, dimmed: {}, trials: [] });

/** All that its solutions rest on. */
export const essenceOf = ({ info, origin, answer, marks, ...rest }) => rest;

/** After every edit. The generator's seed and grade are true only of the puzzle that it made. */
export function tidy(puzzle, before) {
  for (const tables of [puzzle.layers, puzzle.outside]) {
    for (const [name, table] of Object.entries(tables)) if (isEmpty(table)) delete tables[name];
  }
  if (isEqual(puzzle.origin, before.origin) && !isEqual(essenceOf(puzzle), essenceOf(before))) puzzle.origin = {};
}

/** A `layout` has the names of the `paths`, the number of `grids`, and the `band` of columns that each grid has. */
const ONE_GRID = { paths: [], grids: 1, band: Infinity };

/** The routes to the entries that its size hides. */
function entriesBeyond({ grid, layers, outside, rows, cols }, { grids, band }) {
  const routes = (table, ...start) => Object.keys(table).map((key) => [...start, key]);
  const inner = (tables, name) => Object.entries(tables).flatMap(([key, table]) => routes(table, name, key));
  const isCellBeyond = ([row, col]) => row > rows || col > cols;
  const isLineBeyond = ([, side, line]) =>
    ["left", "right"].includes(side) ? line > rows : line % band > cols || line > grids * band;
  return [
    ...[...routes(grid, "grid"), ...inner(layers, "layers")].filter((route) => isCellBeyond(cellOf(route.at(-1)))),
    ...inner(outside, "outside").filter(isLineBeyond),
  ];
}

/** A path is hidden whole. */
function pathsBeyond({ params, rows, cols }, name, { grids }) {
  const isBeyond = ([row, col]) => row > rows || col >= (cols + 1) * grids;
  return pathsIn(get(params, name)).filter((path) => path.map(cellNamed).some(isBeyond));
}

export function countBeyondTheSize(puzzle, layout = ONE_GRID) {
  return [...entriesBeyond(puzzle, layout), ...layout.paths.flatMap((name) => pathsBeyond(puzzle, name, layout))]
    .length;
}

/** What the generator made, with all of the draft's that it never saw. */
export function merged(made, draft, layout = ONE_GRID) {
  const { title, author } = draft.info;
  const puzzle = structuredClone(made);
  for (const route of entriesBeyond(draft, layout)) put(puzzle, route, get(draft, ...route));
  for (const name of layout.paths) {
    put(puzzle.params, [name], textOf([...pathsIn(get(made.params, name)), ...pathsBeyond(draft, name, layout)]));
  }
  for (const [key, text] of Object.entries({ title, author })) put(puzzle.info, [key], text);
  return puzzle;
}

export function linkOf(one, other) {
  const ends = [one, other].sort((a, b) => a.row - b.row || a.col - b.col);
  return `link(${ends.map(({ key }) => key)})`;
}

/** The keys of its two cells, or null for any other mark. */
export const endsOf = (mark) => mark.match(/^link\((\d+,\d+),(\d+,\d+)\)$/)?.slice(1) ?? null;

export const stemOf = (path) => path.replace(/^.*\//, "").replace(/\.[^.]*$/, "");
