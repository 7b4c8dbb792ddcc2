// This module finds and applies the changes that make up a step of a document's history.

/** @import { Change, HistoryStep, Splice, Table } from "../types.js" */

import { differingKeys, get, isTable, put } from "./tables.js";

/** A text of up to this many characters is stored whole. */
const LONGEST_SHORT_TEXT = 40;

/**
 * Return the one stretch in which two texts differ.
 * @param {string} before
 * @param {string} after
 * @returns {Splice}
 */
export function splice(before, after) {
  const shorter = Math.min(before.length, after.length);
  let from = 0;
  while (from < shorter && before[from] === after[from]) from++;
  let tail = 0;
  while (from + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return {
    from,
    was: before.slice(from, before.length - tail),
    now: after.slice(from, after.length - tail),
  };
}

/**
 * @param {unknown} value
 * @returns {value is string}
 */
function isLongText(value) {
  return typeof value === "string" && value.length > LONGEST_SHORT_TEXT;
}

/**
 * Return the changes that lead from one value to another.
 * @param {unknown} before
 * @param {unknown} after
 * @param {string[]} at These keys lead to both values.
 * @returns {HistoryStep}
 */
export function difference(before, after, at = []) {
  if (isTable(before) && isTable(after)) {
    const keys = differingKeys(before, after);
    return keys.flatMap((key) => difference(get(before, key), get(after, key), [...at, key]));
  }
  if (isLongText(before) && isLongText(after)) return [{ at, ...splice(before, after) }];
  return [{ at, was: before, now: after }];
}

/**
 * Return the step that undoes this one.
 * @param {HistoryStep} step
 * @returns {HistoryStep}
 */
export function reversed(step) {
  return step.map((change) => /** @type {Change} */ ({ ...change, was: change.now, now: change.was }));
}

/**
 * Return a copy of the content with a step applied.
 * @template {Table<unknown>} Content
 * @param {Content} content
 * @param {HistoryStep} step
 */
export function patched(content, step) {
  const result = structuredClone(content);
  for (const change of structuredClone(step)) {
    if (change.from === undefined) {
      put(result, change.at, change.now);
    } else {
      const text = /** @type {string} */ (get(result, ...change.at));
      const start = text.slice(0, change.from);
      const end = text.slice(change.from + change.was.length);
      put(result, change.at, start + change.now + end);
    }
  }
  return result;
}
