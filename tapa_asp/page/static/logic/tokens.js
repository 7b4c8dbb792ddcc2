// What a key writes into a place, for a kind of item that the server describes.

import { GIVENS } from "./puzzles.js";

const LONGEST_VALUE = 8;

/** The keys that lead from a puzzle to the token of this place. */
export function routeTo(kind, place) {
  if (place.side) return ["outside", place.side, String(place.line)];
  return kind.layer ? ["layers", kind.layer, place.key] : ["grid", place.key];
}

export const takesClues = (kind, place) => !kind.layer && !place.side;

/** Returns { token, goesOn }, or null for a key that means nothing there. With `goesOn`, the key may add to `before`. */
export function typed(key, before, goesOn, kind, place) {
  const isClue = takesClues(kind, place);
  const item = isClue ? [key, key.toUpperCase(), key.toLowerCase()].find((each) => kind.keys.includes(each)) : key;
  if (!item) return GIVENS.has(key) ? { token: before === key ? "" : key, goesOn: false } : null;
  const hasRoom = before.length < (isClue ? kind.longest : LONGEST_VALUE);
  const standsAlone = before === "0" || (item === "0" && isClue && !kind.isNumber);
  return { token: goesOn && hasRoom && !standsAlone ? before + item : item, goesOn: true };
}

/** A name for a new area. */
export function unusedValue(layer) {
  const used = new Set(Object.values(layer));
  let number = 10;
  while (used.has(number.toString(36))) number++;
  return number.toString(36);
}
