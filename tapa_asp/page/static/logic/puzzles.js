// These functions work on a puzzle's data. It may have entries beyond its size, so that resizing loses nothing.

/** @import { HandShading, Layout, Puzzle, Shading } from "../types.js" */
/** @import { Place } from "./geometry.js" */

import { cellOf } from "./geometry.js";
import { cellNamed, pathsOf, textOf } from "./paths.js";
import { get, isEmpty, isEqual, put, setEntry } from "./tables.js";

export const SHADED = "#";
export const WHITE = "+";
export const HOLE = "~";

/** These tokens of a grid are no clues. Each has the label of its key. */
export const GIVENS = new Map([
  [SHADED, "Shaded"],
  [WHITE, "White"],
  [HOLE, "Hole"],
]);

/**
 * This layout is assumed until the server has described the puzzle.
 * @type {Layout}
 */
const ONE_GRID = { paths: [], grids: 1, band: Infinity };

/** @param {string} token */
export function isClueToken(token) {
  return token !== "" && !GIVENS.has(token);
}

/**
 * Return only the shading of a puzzle or of a hand shading.
 * @param {Shading} whole
 * @returns {Shading}
 */
export function shadingOf({ answer, marks }) {
  return { answer, marks };
}

/**
 * Give a puzzle or a hand shading the colours and marks of another shading.
 * @param {Shading} target
 * @param {Shading} shading
 */
export function setShading(target, { answer, marks }) {
  target.answer = answer;
  target.marks = marks;
}

/** @param {Shading} shading */
export function isShaded({ answer, marks }) {
  return !isEmpty(answer) || !isEmpty(marks);
}

/** @returns {Shading} */
export function noShading() {
  return { answer: {}, marks: {} };
}

/** @returns {HandShading} */
export function blankHandShading() {
  return { ...noShading(), dimmed: {}, trials: [] };
}

/**
 * Return the parts of a puzzle that its solutions depend on.
 * @param {Puzzle} puzzle
 */
export function constraintsOf({ info, origin, answer, marks, ...constraints }) {
  return constraints;
}

/**
 * @param {Puzzle} one
 * @param {Puzzle} other
 */
export function haveSameConstraints(one, other) {
  return isEqual(constraintsOf(one), constraintsOf(other));
}

/**
 * Remove what an edit has left empty or untrue.
 * @param {Puzzle} puzzle
 * @param {Puzzle} before
 */
export function tidy(puzzle, before) {
  for (const tables of [puzzle.layers, puzzle.outside]) {
    for (const [name, table] of Object.entries(tables)) {
      if (isEmpty(table)) delete tables[name];
    }
  }
  // The generator's seed and grade are true only of the puzzle that it made.
  if (isEqual(puzzle.origin, before.origin) && !haveSameConstraints(puzzle, before)) puzzle.origin = {};
}

/**
 * @param {Puzzle} puzzle
 * @param {string} key
 */
function isCellBeyond({ rows, cols }, key) {
  const [row, col] = cellOf(key);
  return row > rows || col > cols;
}

/**
 * @param {Puzzle} puzzle
 * @param {Layout} layout
 * @param {string} side
 * @param {number} line
 */
function isLineBeyond({ rows, cols }, { grids, band }, side, line) {
  if (side === "left" || side === "right") return line > rows;
  return line % band > cols || line > grids * band;
}

/**
 * Return, for each entry that the puzzle's size hides, the keys that lead to it.
 * @param {Puzzle} puzzle
 * @param {Layout} layout
 */
function routesBeyond(puzzle, layout) {
  const routes = [];
  for (const key of Object.keys(puzzle.grid)) {
    if (isCellBeyond(puzzle, key)) routes.push(["grid", key]);
  }
  for (const [name, layer] of Object.entries(puzzle.layers)) {
    for (const key of Object.keys(layer)) {
      if (isCellBeyond(puzzle, key)) routes.push(["layers", name, key]);
    }
  }
  for (const [side, clues] of Object.entries(puzzle.outside)) {
    for (const line of Object.keys(clues)) {
      if (isLineBeyond(puzzle, layout, side, Number(line))) routes.push(["outside", side, line]);
    }
  }
  return routes;
}

/**
 * Return the paths that the puzzle's size hides. One cell beyond the size hides its whole path.
 * @param {Puzzle} puzzle
 * @param {Layout} layout
 * @param {string} parameter
 */
function pathsBeyond(puzzle, layout, parameter) {
  // The names of cells count the columns of all grids, and one for each gap between two grids.
  const lastCol = (puzzle.cols + 1) * layout.grids - 1;
  /** @param {string} name */
  function isBeyond(name) {
    const cell = cellNamed(name);
    if (!cell) return false;
    const [row, col] = cell;
    return row > puzzle.rows || col > lastCol;
  }
  return pathsOf(puzzle, parameter).filter((path) => path.some(isBeyond));
}

/**
 * Return the number of entries and paths that the puzzle's size hides.
 * @param {Puzzle} puzzle
 */
export function countBeyondTheSize(puzzle, layout = ONE_GRID) {
  let count = routesBeyond(puzzle, layout).length;
  for (const parameter of layout.paths) count += pathsBeyond(puzzle, layout, parameter).length;
  return count;
}

/**
 * Return a generated puzzle with the draft's title and author, and with all that the draft's size hides.
 * @param {Puzzle} generated
 * @param {Puzzle} draft
 */
export function merged(generated, draft, layout = ONE_GRID) {
  const puzzle = structuredClone(generated);
  for (const route of routesBeyond(draft, layout)) put(puzzle, route, get(draft, ...route));
  for (const parameter of layout.paths) {
    const paths = [...pathsOf(generated, parameter), ...pathsBeyond(draft, layout, parameter)];
    setEntry(puzzle.params, parameter, textOf(paths));
  }
  setEntry(puzzle.info, "title", draft.info.title);
  setEntry(puzzle.info, "author", draft.info.author);
  return puzzle;
}

/**
 * Return the mark that links two cells.
 * @param {Place} one
 * @param {Place} other
 */
export function linkOf(one, other) {
  const [first, second] = [one, other].sort((a, b) => a.row - b.row || a.col - b.col);
  return `link(${first.key},${second.key})`;
}

/**
 * Return the keys of the two cells of a link, or null for any other mark.
 * @param {string} mark
 */
export function endsOf(mark) {
  const match = mark.match(/^link\((\d+,\d+),(\d+,\d+)\)$/);
  if (!match) return null;
  return [match[1], match[2]];
}

/**
 * Return the name of a file without its folder and its extension.
 * @param {string} path
 */
export function stemOf(path) {
  const name = path.replace(/^.*\//, "");
  return name.replace(/\.[^.]*$/, "");
}
