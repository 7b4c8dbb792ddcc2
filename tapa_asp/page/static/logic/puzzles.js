// A puzzle's data. It may have entries beyond its size, so that resizing loses nothing.

import { get, isEmpty, isEqual, put } from "./tables.js";

export const GIVENS = new Map([
  ["#", "Shaded"],
  ["+", "White"],
  ["~", "Hole"],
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

/** The routes to the entries that its size hides. */
export function beyondTheSize({ grid, layers, outside, rows, cols }) {
  const routes = (table, ...start) => Object.keys(table).map((key) => [...start, key]);
  const inner = (tables, name) => Object.entries(tables).flatMap(([key, table]) => routes(table, name, key));
  const isCellBeyond = ([row, col]) => row > rows || col > cols;
  return [
    ...[...routes(grid, "grid"), ...inner(layers, "layers")].filter((route) => isCellBeyond(cellOf(route.at(-1)))),
    ...inner(outside, "outside").filter(([, side, line]) => line > (["left", "right"].includes(side) ? rows : cols)),
  ];
}

/** What the generator made, with all of the draft's that it never saw. */
export function merged(made, draft) {
  const { title, author } = draft.info;
  const puzzle = structuredClone(made);
  for (const route of beyondTheSize(draft)) put(puzzle, route, get(draft, ...route));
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
