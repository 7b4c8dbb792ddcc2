// A token is the text that stands in a place: a clue, a given, or the value of a layer. This module reads and writes
// tokens, and finds what a key makes of one.

/** @import { ItemKind, Keypad, Puzzle, Table } from "../types.js" */
/** @import { Place } from "./geometry.js" */

/**
 * @typedef {object} Typed
 * @property {string} token
 * @property {boolean} goesOn The next key may add to the token, in place of starting a new one.
 */

import { GIVENS, HOLE } from "./puzzles.js";
import { get, put } from "./tables.js";

const SEPARATORS = [",", "|"];
/** Areas are named by numbers in this base, from the first that is written as a letter. */
const AREA_BASE = 36;
const FIRST_AREA = 10;

/**
 * Return whether this kind of item stands in this place as a clue of a grid.
 * @param {ItemKind} kind
 * @param {Place} place
 */
export function takesClues(kind, place) {
  return !kind.layer && !kind.path && !place.side;
}

/**
 * Return whether a token is a hole. Some variants use the sign of a hole in their clues.
 * @param {string} token
 * @param {ItemKind} kind
 */
function isHole(token, kind) {
  return token === HOLE && !kind.keys?.includes(HOLE);
}

/**
 * Return the keys that lead from a puzzle to the token of a place.
 * @param {ItemKind} kind
 * @param {Place} place
 */
export function routeTo(kind, place) {
  if (place.side) return ["outside", place.side, String(place.line)];
  if (kind.layer) return ["layers", kind.layer, place.home];
  // A later grid has its clues in a layer, unless it shares those of the first.
  const gridLayer = kind.gridLayers?.[place.grid - 1];
  if (gridLayer) return ["layers", gridLayer, place.home];
  return ["grid", place.home];
}

/**
 * Return the token of a place, which is empty if there is none.
 * @param {Puzzle} puzzle
 * @param {ItemKind} kind
 * @param {Place} place
 */
export function tokenIn(puzzle, kind, place) {
  if (takesClues(kind, place) && isHole(puzzle.grid[place.home], kind)) return HOLE;
  const token = get(puzzle, ...routeTo(kind, place));
  return typeof token === "string" ? token : "";
}

/**
 * Write the token of a place, or erase it with an empty one. A hole is a hole in every grid.
 * @param {Puzzle} puzzle
 * @param {ItemKind} kind
 * @param {Place} place
 * @param {string} token
 */
export function putToken(puzzle, kind, place, token) {
  const route = routeTo(kind, place);
  const isInGrid = takesClues(kind, place);
  if (isInGrid && isHole(puzzle.grid[place.home], kind)) delete puzzle.grid[place.home];
  if (isInGrid && isHole(token, kind)) {
    put(puzzle, route, undefined);
    puzzle.grid[place.home] = HOLE;
  } else {
    put(puzzle, route, token || undefined);
  }
}

/**
 * Return the sign of a keypad that a key stands for. Either case will do, and x stands for a times sign.
 * @param {string} key
 * @param {Keypad} keypad
 */
function signOf(key, keypad) {
  if (keypad.takesAnyKey) return key;
  const spellings = [key, key.toUpperCase(), key.toLowerCase()];
  if (key === "x") spellings.push("*");
  return spellings.find((spelling) => keypad.keys.includes(spelling));
}

/**
 * Return the token with a sign added, or undefined if no token may start like that.
 * @param {string} token
 * @param {string} sign
 * @param {Keypad} keypad
 */
function extended(token, sign, keypad) {
  const candidates = [token + sign];
  // Where an item can take no more, the next begins without its comma being typed.
  if (keypad.keys.includes(",")) candidates.push(`${token},${sign}`);
  const start = new RegExp(`^(?:${keypad.start})$`, "u");
  return candidates.find((candidate) => start.test(candidate));
}

/**
 * Return what a key makes of a token, or null if the key means nothing there.
 * @param {string} key
 * @param {Typed} before
 * @param {Keypad} keypad
 * @param {{ takesGivens: boolean }} place
 * @returns {Typed | null}
 */
export function afterKey(key, before, keypad, { takesGivens }) {
  const sign = signOf(key, keypad);
  if (!sign) {
    if (!takesGivens || !GIVENS.has(key)) return null;
    // Typing a given again takes it away.
    return { token: before.token === key ? "" : key, goesOn: false };
  }
  const isSeparator = SEPARATORS.includes(sign) && !keypad.takesAnyKey;
  if (before.token && (before.goesOn || isSeparator)) {
    const token = extended(before.token, sign, keypad);
    if (token) return { token, goesOn: true };
  }
  // No token starts with a separator.
  return { token: isSeparator ? before.token : sign, goesOn: true };
}

/**
 * Return a name for a new area of a layer.
 * @param {Table<string>} layer
 */
export function unusedValue(layer) {
  const used = new Set(Object.values(layer));
  let number = FIRST_AREA;
  while (used.has(number.toString(AREA_BASE))) number++;
  return number.toString(AREA_BASE);
}
