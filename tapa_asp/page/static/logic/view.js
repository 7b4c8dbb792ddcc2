// This module reads a stored view. A view holds no work, so what cannot be used of it is passed over.

/** @import { Cell, View } from "../types.js" */

import { get } from "./tables.js";

export const TABS = /** @type {const} */ (["set", "rules", "solve", "files"]);
export const SYMMETRIES = /** @type {const} */ (["none", "rotate", "mirror"]);
export const SOLVER_VIEWS = /** @type {const} */ (["forced", "heat", "solution"]);
const MODES = /** @type {const} */ (["set", "rules", "solve"]);

/**
 * Return the value if it is one of the choices, and else the first choice.
 * @template Choice
 * @param {readonly Choice[]} choices
 * @param {unknown} value
 */
export function oneOf(choices, value) {
  return choices.find((choice) => choice === value) ?? choices[0];
}

/**
 * Return the value if it has the type of the default, and else the default.
 * @template Value
 * @param {unknown} value
 * @param {Value} usual
 */
function orDefault(value, usual) {
  if (typeof value !== typeof usual) return usual;
  return /** @type {Value} */ (value);
}

/**
 * @param {unknown} value
 * @returns {value is Cell}
 */
function isCell(value) {
  return Array.isArray(value) && value.length === 2 && value.every(Number.isInteger);
}

/**
 * Return a whole view, with a default for all that the stored one lacks.
 * @param {unknown} stored
 * @returns {View}
 */
export function restoredView(stored) {
  const cursor = get(stored, "cursor");
  return {
    tab: oneOf(TABS, get(stored, "tab")),
    beforeFiles: oneOf(MODES, get(stored, "beforeFiles")),
    symmetry: oneOf(SYMMETRIES, get(stored, "symmetry")),
    view: oneOf(SOLVER_VIEWS, get(stored, "view")),
    layer: orDefault(get(stored, "layer"), ""),
    isLive: orDefault(get(stored, "isLive"), true),
    number: orDefault(get(stored, "number"), 1),
    helper: orDefault(get(stored, "helper"), ""),
    shades: orDefault(get(stored, "shades"), false),
    pen: orDefault(get(stored, "pen"), ""),
    opensHidden: orDefault(get(stored, "opensHidden"), false),
    cursor: isCell(cursor) ? cursor : [1, 1],
  };
}

/**
 * Return the ids of the documents that a stored view had open. One that cannot be read is empty.
 * @param {unknown} stored
 * @param {Map<string, string>} renamed This gives the new id of a document that has become a copy.
 */
export function openIds(stored, renamed) {
  /** @param {unknown} id */
  function currentId(id) {
    if (typeof id !== "string") return "";
    return renamed.get(id) ?? id;
  }
  const storedRules = get(stored, "rules");
  const rules = Array.isArray(storedRules) ? storedRules : [storedRules];
  return {
    puzzle: currentId(get(stored, "puzzle")),
    rule: currentId(get(stored, "rule")),
    rules: rules.map(currentId),
  };
}
