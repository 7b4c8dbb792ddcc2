// The tool that shades cells, and draws a loop where the rules have one.

import { $ } from "./dom.js";
import { areNeighbours, at, CELL, distance, isInside, keyOf, nearest } from "./places.js";
import { edit, isShading, known, put, state, subscribe } from "./store.js";

const NEXT = { "": "#", "#": "+", "+": "" };
const WALL_HELP =
  "Click or drag to shade, again for a dot, and again to clear. " +
  "Keys: arrows move, Space does the same as a click, and Shift with an arrow carries a mark along.";
const LOOP_HELP =
  "Drag to draw the loop or to erase it. Click an edge for a cross, and a cell for a dot. " +
  "Keys: Shift with an arrow draws, Ctrl and Shift cross out, and Space gives a dot.";

const markAt = (cell) => state.puzzle.answer[keyOf(cell)] ?? "";
const dotOrNone = (cell) => (markAt(cell) === "+" ? "" : "+");
const nextMark = (cell) => (known.about.hasLoop ? dotOrNone(cell) : NEXT[markAt(cell)]);

function mark(cell, token, group = null) {
  if (isInside(cell)) edit((puzzle) => put(puzzle.answer, keyOf(cell), token), group);
}

/** A stroke passes over clues, which few rules let one shade. A click shades them all the same. */
function carry(cell, token, group) {
  if (!token || !state.puzzle.grid[keyOf(cell)]) mark(cell, token, group);
}

const linkOf = (...ends) => `link(${ends.sort((one, other) => one[0] - other[0] || one[1] - other[1])})`;
const toggled = (link, holds) => (state.puzzle.marks[link] === holds ? undefined : holds);

function setLink(one, other, holds, group = null) {
  if (!isInside(one) || !isInside(other) || !areNeighbours(one, other)) return;
  edit((puzzle) => {
    put(puzzle.marks, linkOf(one, other), holds);
    // A link shades its cells by itself.
    for (const cell of [one, other]) if (holds || markAt(cell) === "#") put(puzzle.answer, keyOf(cell), "");
  }, group);
}

const toggleLink = (one, other, holds) => setLink(one, other, toggled(linkOf(one, other), holds));

function loopStroke(cell, point) {
  const [other, group] = [nearest(point)[1], {}];
  const isAtEdge = distance(point, at(other)) < 0.7 * CELL;
  return {
    tap: () => (isAtEdge ? toggleLink(cell, other, false) : mark(cell, dotOrNone(cell))),
    drag(from, to) {
      group.draws ??= Boolean(toggled(linkOf(from, to), true));
      setLink(from, to, group.draws || undefined, group);
    },
  };
}

export const shading = {
  press(cell, point, isRightButton) {
    if (known.about.hasLoop) return loopStroke(cell, point);
    const [token, group] = [isRightButton ? dotOrNone(cell) : nextMark(cell), {}];
    mark(cell, token, group);
    return { drag: (_, to) => carry(to, token, group) };
  },
  extend: (from, to, crosses) => (known.about.hasLoop ? toggleLink(from, to, !crosses) : carry(to, markAt(from))),
  key(key) {
    const next = nextMark(state.cursor);
    const token = { " ": next, Enter: next, "#": "#", "+": "+", ".": "+", Delete: "", Backspace: "" }[key];
    if (token !== undefined) mark(state.cursor, token);
    return token !== undefined;
  },
};

subscribe(() => {
  $("shading-help").hidden = !isShading();
  $("shading-help").textContent = known.about?.hasLoop ? LOOP_HELP : WALL_HELP;
});
