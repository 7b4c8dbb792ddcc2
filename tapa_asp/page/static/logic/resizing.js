// A smaller size hides the entries of the cells that it cuts off. A mark on an edge or a corner may belong to a cell
// that stays, and yet end up on the border. It is then parked: its key moves beyond every size, until there is room.

/** @import { Puzzle, Table } from "../types.js" */

import { cellOf } from "./geometry.js";
import { getEntry } from "./tables.js";

/** These layers have their marks between a cell and the next row, or the next column. */
const LAYERS_BETWEEN = { rows: ["bottom_edge", "corners"], cols: ["right_edge", "corners"] };
const AXES = { rows: 0, cols: 1 };
/** No grid has a longer side than this. */
const PARKING_DISTANCE = 100;

/**
 * Move the marks of one row or column to another.
 * @param {Table<string>} layer
 * @param {"rows" | "cols"} side
 * @param {number} from
 * @param {number} to
 */
function moveLine(layer, side, from, to) {
  const axis = AXES[side];
  for (const [key, mark] of Object.entries(layer)) {
    const cell = cellOf(key);
    if (cell[axis] !== from) continue;
    delete layer[key];
    layer[cell.with(axis, to).join()] = mark;
  }
}

/**
 * Return whether a puzzle has this number of rows or of columns, and a mark on the border after the last.
 * @param {Puzzle | null} puzzle
 * @param {"rows" | "cols"} side
 * @param {number} length
 */
export function hasBorderMarks(puzzle, side, length) {
  if (puzzle?.[side] !== length) return false;
  const keys = LAYERS_BETWEEN[side].flatMap((name) => Object.keys(getEntry(puzzle.layers, name) ?? {}));
  return keys.some((key) => cellOf(key)[AXES[side]] === length);
}

/**
 * Give a puzzle another number of rows or of columns.
 * @param {Puzzle} puzzle
 * @param {"rows" | "cols"} side
 * @param {number} length
 * @param {{ keepsBorderMarks: boolean }} options Where the board wraps round, a mark may stand on its border.
 */
export function resize(puzzle, side, length, { keepsBorderMarks }) {
  const oldLength = puzzle[side];
  if (length === oldLength) return;
  puzzle[side] = length;
  for (const name of LAYERS_BETWEEN[side]) {
    const layer = getEntry(puzzle.layers, name) ?? {};
    moveLine(layer, side, oldLength + PARKING_DISTANCE, oldLength);
    if (!keepsBorderMarks) moveLine(layer, side, length, length + PARKING_DISTANCE);
  }
}
