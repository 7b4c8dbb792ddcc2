// This is the tool that draws paths from cell to cell.

/** @import { Place } from "../logic/geometry.js" */
/** @import { Path } from "../logic/paths.js" */
/** @import { EditGroup, Puzzle, Tool } from "../types.js" */

/**
 * A trace is a path that is being drawn.
 * @typedef {object} Trace
 * @property {Path} path
 * @property {Path[]} pathsBefore These were the paths when it was picked up.
 * @property {number} index It takes this place among them.
 * @property {string} kindName
 */

import { setText } from "../core/dom.js";
import { editPuzzle, isShading, puzzle, subscribe } from "../core/store.js";
import { required } from "../logic/checks.js";
import { pathIndexAt, pathsOf, pickedUp, stepped, textOf } from "../logic/paths.js";
import { HOLE, isClueToken } from "../logic/puzzles.js";
import { setEntry } from "../logic/tables.js";
import { showKeypad } from "./keypad.js";
import { board, clueAt, currentKind, cursor, isDescribed, moveCursor } from "./places.js";

const HELP =
  "Drag from a clue, or hold Shift with the arrow keys. Drag on from any cell of a path to change the rest of it. " +
  "Backspace shortens a path, and Space erases it.";
const KEYPAD = [
  { key: "Backspace", label: "Shorten" },
  { key: " ", label: "Erase" },
];
const ERASING_KEYS = [" ", ".", "Delete"];

/**
 * This is the last trace, with the puzzle as it left it. The trace can go on until anything else happens.
 * @type {{ trace: Trace, puzzle: Puzzle } | null}
 */
let last = null;

/** Return the name of the parameter that holds the paths. */
function parameter() {
  return required(currentKind().path, "a kind of path");
}

/**
 * Return the trace that a stroke from this cell draws.
 * @param {Place} cell
 * @returns {Trace}
 */
function traceFrom(cell) {
  const kindName = currentKind().name;
  if (last?.puzzle === puzzle() && last.trace.kindName === kindName && last.trace.path.at(-1) === cell.name) {
    return last.trace;
  }
  const pathsBefore = pathsOf(puzzle(), parameter());
  const { index, path } = pickedUp(pathsBefore, cell.name, { hasClue: isClueToken(clueAt(cell)) });
  return { path, pathsBefore, index, kindName };
}

/**
 * @param {Trace} trace
 * @param {EditGroup | null} group
 */
function writeTrace(trace, group = null) {
  const paths = trace.pathsBefore.toSpliced(trace.index, 1, trace.path);
  editPuzzle(({ params }) => setEntry(params, parameter(), textOf(paths)), group);
  last = { trace, puzzle: puzzle() };
}

/**
 * Return the cell at the end of a path, if it is on the board.
 * @param {Path} path
 */
function endOf(path) {
  const name = path.at(-1);
  return name === undefined ? undefined : board().named(name);
}

/** @param {Place} cell */
function isHole(cell) {
  return clueAt(cell) === HOLE;
}

/**
 * Return the cells that lead on to another in one or two steps, or none. A quick hand cuts corners.
 * @param {Place} from
 * @param {Place} to
 */
function stepsBetween(from, to) {
  if (isHole(from) || isHole(to)) return [];
  const neighbours = board().neighbours(from);
  if (neighbours.includes(to)) return [to];
  for (const corner of neighbours) {
    if (corner && !isHole(corner) && board().neighbours(corner).includes(to)) return [corner, to];
  }
  return [];
}

/**
 * @param {Trace} trace
 * @param {Place} to
 * @param {EditGroup | null} group
 */
function leadTo(trace, to, group = null) {
  const end = endOf(trace.path);
  if (!end) return;
  const steps = stepsBetween(end, to);
  if (steps.length === 0) return;
  for (const cell of steps) trace.path = stepped(trace.path, cell.name);
  writeTrace(trace, group);
}

/**
 * Replace the path at the cursor by a part of it, and move the cursor to the end of that.
 * @param {(path: Path) => Path} remainderOf
 */
function cutPath(remainderOf) {
  const pathsBefore = pathsOf(puzzle(), parameter());
  const index = pathIndexAt(pathsBefore, cursor().name);
  if (index === null) return;
  const path = remainderOf(pathsBefore[index]);
  writeTrace({ path, pathsBefore, index, kindName: currentKind().name });
  const end = endOf(path);
  if (end) moveCursor(end);
}

function letGo() {
  last = null;
}

/** @type {Tool} */
export const tracingTool = {
  press({ place, group }) {
    const trace = traceFrom(place);
    return { drag: (_from, to) => leadTo(trace, to, group), tap: letGo };
  },
  extend(from, to) {
    leadTo(traceFrom(from), to);
  },
  key(key) {
    if (key === "Enter") letGo();
    else if (key === "Backspace") cutPath((path) => path.slice(0, -1));
    else if (ERASING_KEYS.includes(key)) cutPath(() => []);
    else return false;
    return true;
  },
};

function showControls() {
  if (!isDescribed() || isShading() || !currentKind().path) return;
  setText("stage-help", HELP);
  showKeypad(KEYPAD, tracingTool.key);
}

export function init() {
  subscribe(["description", "mode", "cursor"], showControls);
}
