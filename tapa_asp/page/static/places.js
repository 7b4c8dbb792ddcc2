// The places that the cursor can be in, what stands there, and where they lie in the picture.

import { known, put, state } from "./store.js";

export const CELL = 40;
export const OUTSIDE = " outside";

export const keyOf = ([row, col]) => `${row},${col}`;
export const cellOf = (key) => key.split(",").map(Number);
export const isSame = (one, other) => keyOf(one) === keyOf(other);
export const isInside = ([row, col], { rows, cols } = state.puzzle) => row > 0 && row <= rows && col > 0 && col <= cols;
export const isOnClues = () => state.layer === "" || state.layer === OUTSIDE;
export const hasMargin = () => Boolean(known.about?.hasSides) || state.layer === OUTSIDE;

/** The side and the line of a place in the margin. */
function sideOf([row, col], { rows, cols }) {
  if (col > 0 && col <= cols) return (row === 0 && ["top", col]) || (row === rows + 1 && ["bottom", col]);
  return row > 0 && row <= rows && ((col === 0 && ["left", row]) || (col === cols + 1 && ["right", row]));
}

export const isPlace = (cell) => isInside(cell) || (hasMargin() && isOnClues() && Boolean(sideOf(cell, state.puzzle)));

export function places() {
  const { rows, cols } = state.puzzle;
  const framed = Array.from({ length: (rows + 2) * (cols + 2) }, (_, i) => [
    Math.floor(i / (cols + 2)),
    i % (cols + 2),
  ]);
  return framed.filter(isPlace);
}

export function nameOf(cell) {
  return isInside(cell) ? `r${cell[0]}c${cell[1]}` : (sideOf(cell, state.puzzle) || []).join(" ");
}

/** The keys that lead from a puzzle to the token of this place, in the layer that is being typed. */
function routeTo(puzzle, cell) {
  if (!isInside(cell, puzzle)) return ["outside", ...(sideOf(cell, puzzle) || [])];
  return isOnClues() ? ["grid", keyOf(cell)] : ["layers", state.layer, keyOf(cell)];
}

export function tokenAt(cell, puzzle = state.puzzle) {
  const token = routeTo(puzzle, cell).reduce((table, key) => table?.[key], puzzle);
  return typeof token === "string" ? token : "";
}

export function setToken(puzzle, cell, token) {
  const route = routeTo(puzzle, cell);
  const last = route.pop();
  let table = puzzle;
  for (const key of route) {
    if (!Object.hasOwn(table, key)) table[key] = {};
    table = table[key];
  }
  put(table, last, token);
}

/** The middle of a place, in pixels. */
export function at([row, col]) {
  const { odd, even } = known.about.plane;
  return [(row % 2 ? odd : even)[0] + (col - 1) * CELL, odd[1] + (row - 1) * (even[1] - odd[1])];
}

export function outline(cell, scale) {
  const [{ odd, corners }, [x, y]] = [known.about.plane, at(cell)];
  return `M${corners.map(([a, b]) => `${x + (a - odd[0]) * scale} ${y + (b - odd[1]) * scale}`).join("L")}z`;
}

export const distance = ([x, y], [otherX, otherY]) => Math.hypot(x - otherX, y - otherY);

/** The nine positions round a point, nearest first. Some may be no places. */
export function nearest(point) {
  const { odd, even } = known.about.plane;
  const [row, col] = [Math.round((point[1] - odd[1]) / (even[1] - odd[1])) + 1, Math.round(point[0] / CELL + 0.5)];
  const near = [-1, 0, 1].flatMap((down) => [-1, 0, 1].map((across) => [row + down, col + across]));
  return near.sort((one, other) => distance(at(one), point) - distance(at(other), point));
}

export const areNeighbours = (one, other) => Math.abs(distance(at(one), at(other)) - CELL) < 1;
