// These functions work on nested tables of plain data. Their keys are users' text, so "constructor" is a key like any
// other. A route is the list of keys that leads to an entry.

/** @import { Table } from "../types.js" */

/**
 * @param {unknown} value
 * @returns {value is Table<unknown>}
 */
export function isTable(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** @param {Table<unknown>} table */
export function isEmpty(table) {
  return Object.keys(table).length === 0;
}

/**
 * @template Value
 * @param {Table<Value>} table
 * @param {string} key
 */
export function getEntry(table, key) {
  return Object.hasOwn(table, key) ? table[key] : undefined;
}

/**
 * Set an entry, or erase it if the value is undefined.
 * @template Value
 * @param {Table<Value>} table
 * @param {string} key
 * @param {Value | undefined} value
 */
export function setEntry(table, key, value) {
  if (value === undefined) {
    delete table[key];
    return;
  }
  // An assignment to "__proto__" would make no entry.
  Object.defineProperty(table, key, { value, enumerable: true, writable: true, configurable: true });
}

/**
 * Return the entry at the end of a route, or undefined if there is none.
 * @param {unknown} table
 * @param {string[]} route
 */
export function get(table, ...route) {
  let value = table;
  for (const key of route) {
    if (!isTable(value)) return undefined;
    value = getEntry(value, key);
  }
  return value;
}

/**
 * Set the entry at the end of a route, and make the tables on the way. The value undefined erases the entry.
 * @param {Table<unknown>} table
 * @param {string[]} route
 * @param {unknown} value
 */
export function put(table, [key, ...rest], value) {
  if (rest.length === 0) {
    setEntry(table, key, value);
    return;
  }
  const inner = getEntry(table, key);
  if (isTable(inner)) {
    put(inner, rest, value);
  } else if (value !== undefined) {
    const made = {};
    put(made, rest, value);
    setEntry(table, key, made);
  }
}

/**
 * @param {Table<unknown>} one
 * @param {Table<unknown>} other
 */
function keysOfBoth(one, other) {
  return [...new Set([...Object.keys(one), ...Object.keys(other)])];
}

/**
 * Return whether two values hold the same data, in any order of keys.
 * @param {unknown} one
 * @param {unknown} other
 * @returns {boolean}
 */
export function isEqual(one, other) {
  if (one === other) return true;
  if (Array.isArray(one) && Array.isArray(other)) {
    return one.length === other.length && one.every((item, index) => isEqual(item, other[index]));
  }
  if (!isTable(one) || !isTable(other)) return false;
  return keysOfBoth(one, other).every((key) => isEqual(getEntry(one, key), getEntry(other, key)));
}

/**
 * @param {Table<unknown>} one
 * @param {Table<unknown>} other
 */
export function differingKeys(one, other) {
  if (one === other) return [];
  return keysOfBoth(one, other).filter((key) => !isEqual(getEntry(one, key), getEntry(other, key)));
}

/**
 * Return the value of a JSON text, or null if there is no text or it is no JSON.
 * @param {string | null} text
 * @returns {unknown}
 */
export function parseOrNull(text) {
  if (text === null) return null;
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}
