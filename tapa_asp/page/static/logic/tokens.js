// What a key writes into a place, for a kind of item that the server describes.

import { GIVENS, HOLE } from "./puzzles.js";
import { get, put } from "./tables.js";

const SEPARATORS = [",", "|"];

export const takesClues = (kind, place) => !(kind.layer || kind.path || place.side);
const isHole = (token, kind) => token === HOLE && !kind.keys?.includes(HOLE);

/** The keys that lead from a puzzle to the token of this place. Grids share all but their clues, and may share those. */
export function routeTo(kind, place) {
  if (place.side) return ["outside", place.side, String(place.line)];
  const layer = kind.layer || kind.gridLayers?.[place.grid - 1];
  return layer ? ["layers", layer, place.home] : ["grid", place.home];
}

export function tokenIn(puzzle, kind, place) {
  if (place.grid && takesClues(kind, place) && isHole(puzzle.grid[place.home], kind)) return HOLE;
  return get(puzzle, ...routeTo(kind, place)) ?? "";
}

/** A hole is one in every grid. */
export function putToken(puzzle, kind, place, token) {
  const isInGrid = takesClues(kind, place);
  if (isInGrid && isHole(puzzle.grid[place.home], kind)) delete puzzle.grid[place.home];
  const makesHole = isInGrid && isHole(token, kind);
  put(puzzle, routeTo(kind, place), (!makesHole && token) || undefined);
  if (makesHole) puzzle.grid[place.home] = HOLE;
}

/**
 * Returns { token, goesOn }, or null for a key that means nothing there. With `goesOn`, the key may add to `before`.
 * `pad` has the `keys`, and in `start` a pattern for all that a token may start with.
 */
export function typed(key, before, goesOn, pad, takesGivens) {
  const alike = [key, key.toUpperCase(), key.toLowerCase(), { x: "*" }[key]];
  const item = pad.takesAnyKey ? key : alike.find((each) => pad.keys.includes(each));
  if (!item) return takesGivens && GIVENS.has(key) ? { token: before === key ? "" : key, goesOn: false } : null;
  const start = new RegExp(`^(?:${pad.start})$`, "u");
  const isSeparator = SEPARATORS.includes(item) && !pad.takesAnyKey;
  // Where an item can take no more, the next begins without its comma being typed.
  const longer = before && (goesOn || isSeparator) ? [before + item, `${before},${item}`] : [];
  const token = longer.slice(0, pad.keys.includes(",") ? 2 : 1).find((each) => start.test(each));
  return { token: token ?? (isSeparator ? before : item), goesOn: true };
}

/** A name for a new area. */
export function unusedValue(layer) {
  const used = new Set(Object.values(layer));
  let number = 10;
  while (used.has(number.toString(36))) number++;
  return number.toString(36);
}
