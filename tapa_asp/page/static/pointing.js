// Turns the mouse, a finger and the keys on the board into calls of the tool in hand.

import { $ } from "./dom.js";
import { CELL, distance, isInside, isPlace, isSame, nearest } from "./places.js";
import { shading } from "./shading.js";
import { isShading, known, state, subscribe, update } from "./store.js";
import { typing } from "./typing.js";

const STEPS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
const board = $("board");
const tool = () => (isShading() ? shading : typing);
let stroke = null;

function pointOf({ clientX, clientY }) {
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(board.getScreenCTM().inverse());
  return [x, y];
}

board.onpointerdown = (event) => {
  const point = known.drawn && pointOf(event);
  if (!point || !isPlace(nearest(point)[0])) return;
  const cell = nearest(point)[0];
  board.setPointerCapture(event.pointerId);
  update({ cursor: cell });
  stroke = { point, cell, ...tool().press(cell, point, event.button === 2) };
};

// A quick hand skips cells, so the way is walked in short steps.
board.onpointermove = (event) => {
  if (!stroke) return;
  const [from, to] = [stroke.point, pointOf(event)];
  const steps = Math.ceil(distance(from, to) / (CELL / 8));
  for (let step = 1; step <= steps; step++) {
    const [cell] = nearest(from.map((start, axis) => start + ((to[axis] - start) * step) / steps));
    if (isSame(cell, stroke.cell) || !isInside(cell)) continue;
    stroke.drag?.(stroke.cell, cell);
    Object.assign(stroke, { cell, tap: null });
    update({ cursor: cell });
  }
  stroke.point = to;
};

board.onpointerup = () => {
  stroke?.tap?.();
  stroke = null;
};
board.onpointercancel = () => {
  stroke = null;
};
board.oncontextmenu = (event) => event.preventDefault();

board.onkeydown = (event) => {
  const [from, step] = [state.cursor, STEPS[event.key]];
  // AltGr, which some keyboards need for # and ~, comes as Ctrl and Alt.
  const isCommand = event.metaKey || event.ctrlKey !== event.altKey;
  if (!known.about) return;
  if (step && (event.shiftKey || !isCommand)) {
    const to = [from[0] + step[0], from[1] + step[1]];
    if (event.shiftKey && isInside(from) && isInside(to)) tool().extend(from, to, isCommand);
    if (isPlace(to)) update({ cursor: to });
  } else if (isCommand || !tool().key(event.key)) return;
  event.preventDefault();
};

subscribe(() => {
  const [row, col] = state.cursor;
  const within = (value, most) => Math.max(1, Math.min(value, most));
  if (known.about && !isPlace(state.cursor)) {
    update({ cursor: [within(row, state.puzzle.rows), within(col, state.puzzle.cols)] });
  }
});
