// A step of history is a list of changes { at, was, now }. A change within a text also says `from` where.

import { differingKeys, get, isTable, put } from "./tables.js";

// Shorter texts are stored whole.
const LONG_TEXT = 40;

/** The one stretch in which two texts differ. */
export function splice(before, after) {
  const shorter = Math.min(before.length, after.length);
  let [from, tail] = [0, 0];
  while (from < shorter && before[from] === after[from]) from++;
  while (from + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return { from, was: before.slice(from, before.length - tail), now: after.slice(from, after.length - tail) };
}

export function difference(before, after, at = []) {
  if (isTable(before) && isTable(after)) {
    return differingKeys(before, after).flatMap((key) => difference(get(before, key), get(after, key), [...at, key]));
  }
  const areLongTexts = [before, after].every((value) => typeof value === "string" && value.length > LONG_TEXT);
  return [areLongTexts ? { at, ...splice(before, after) } : { at, was: before, now: after }];
}

export const reversed = (step) => step.map((change) => ({ ...change, was: change.now, now: change.was }));

export function patched(content, step) {
  const result = structuredClone(content);
  for (const { at, from, was, now } of structuredClone(step)) {
    const text = get(result, ...at);
    put(result, at, from === undefined ? now : text.slice(0, from) + now + text.slice(from + was.length));
  }
  return result;
}
