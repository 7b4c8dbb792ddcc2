// The tool that draws paths from cell to cell.

import { setText } from "../core/dom.js";
import { editPuzzle, isShading, known, puzzle, subscribe } from "../core/store.js";
import { pathAt, pathsIn, pickedUp, stepped, textOf } from "../logic/paths.js";
import { GIVENS } from "../logic/puzzles.js";
import { get, put } from "../logic/tables.js";
import { showKeypad } from "./keypad.js";
import { clueAt, cursor, isDescribed, kind, moveTo } from "./places.js";

const HELP =
  "Drag from a clue, or hold Shift with the arrow keys. Drag on from any cell of a path to change the rest of it. " +
  "Backspace shortens a path, and Space erases it.";

/** The path that is being drawn, as { index, path, others }. It is let go when anything else happens. */
let inHand = null;

export const pathsOf = (name, data = puzzle()) => pathsIn(get(data.params, name));
const write = (paths, group = null) => editPuzzle(({ params }) => put(params, [kind().path], textOf(paths)), group);

function take(place) {
  if (inHand?.puzzle === puzzle() && inHand.kind === kind().name && inHand.path.at(-1) === place.name) return inHand;
  const [paths, token] = [pathsOf(kind().path), clueAt(place)];
  return { ...pickedUp(paths, place.name, Boolean(token) && !GIVENS.has(token)), others: paths, kind: kind().name };
}

function lay(held, path, group = null) {
  held.path = path;
  write(held.others.toSpliced(held.index, 1, path), group);
  inHand = Object.assign(held, { puzzle: puzzle() });
}

/** A quick hand cuts corners. */
function lead(held, to, group = null) {
  const end = known.board.named(held.path.at(-1));
  const isOpen = (place) => place && clueAt(place) !== "~";
  const touches = (place) => known.board.neighbours(place).includes(to);
  const corners = known.board.neighbours(end).filter((place) => isOpen(place) && touches(place));
  const way = touches(end) ? [to] : corners.slice(0, 1).flatMap((corner) => [corner, to]);
  if (way.length && isOpen(end) && isOpen(to)) lay(held, way.map(({ name }) => name).reduce(stepped, held.path), group);
}

function erase(isWhole) {
  const paths = pathsOf(kind().path);
  const index = pathAt(paths, cursor().name);
  if (index < 0) return;
  const rest = isWhole ? [] : paths[index].slice(0, -1);
  lay({ index, others: paths, kind: kind().name }, rest);
  const end = known.board.named(rest.at(-1));
  if (end) moveTo(end);
}

export const tracing = {
  press(place, _, group) {
    const held = take(place);
    return { drag: (_, to) => lead(held, to, group), tap: () => tracing.key("Enter") };
  },
  extend: (from, to) => lead(take(from), to),
  key(key) {
    if (key === "Enter") inHand = null;
    else if ([" ", ".", "Delete", "Backspace"].includes(key)) erase(key !== "Backspace");
    else return false;
    return true;
  },
};

subscribe(() => {
  if (!isDescribed() || isShading() || !kind().path) return;
  setText("stage-help", HELP);
  showKeypad(Object.entries({ Backspace: "Shorten", " ": "Erase" }), tracing.key);
});
