// Rules may add marks to an answer. This module edits them, and lists them for a cell.

/** @import { Place } from "../logic/geometry.js" */
/** @import { PossibleMark, Table } from "../types.js" */

import { button, byId, fillList, hasChanged, selectAll, setText } from "../core/dom.js";
import { editHandShading, handShading, isShading, known, subscribe } from "../core/store.js";
import { SHADED } from "../logic/puzzles.js";
import { showKeypad } from "./keypad.js";
import { cursor, description, isDescribed } from "./places.js";

/** The marks that belong to no cell are listed under this key. */
const NO_CELL = "";
const MOST_KEYS = 10;

/**
 * Return the marks that a cell may have, apart from links.
 * @param {string} key
 */
export function marksIn(key) {
  const possible = known.marks[key] ?? [];
  return possible.filter(({ isLink }) => !isLink);
}

/** Return whether any cell may have a mark that is no link. */
export function hasCellMarks() {
  return Object.keys(known.marks).some((key) => key !== NO_CELL && marksIn(key).length > 0);
}

/**
 * Return a short text for these marks of a cell, such as "B ✕AC".
 * @param {Place} cell
 * @param {PossibleMark[]} listed
 * @param {Table<boolean>} marks
 */
export function signsOf({ key }, listed, marks) {
  const signs = listed.filter(({ mark }) => marks[mark] === true).map(({ short }) => short);
  const ruledOut = listed.filter(({ mark }) => marks[mark] === false).map(({ short }) => short);
  if (ruledOut.length > 0 && marksIn(key).length === 1) return "✕";
  const separator = ruledOut.every((sign) => sign.length === 1) ? "" : ",";
  if (ruledOut.length > 0) signs.push(`✕${ruledOut.join(separator)}`);
  return signs.join(" ");
}

/** @param {PossibleMark} possible */
function holds({ mark }) {
  return handShading().marks[mark] === true;
}

/**
 * Put a mark, or none, in place of those that hold in a cell. A given mark cannot be replaced.
 * @param {string} key
 * @param {PossibleMark | undefined} chosen
 */
function chooseMark(key, chosen) {
  if (description().cellsWithGivenMarks.includes(key)) return;
  editHandShading(({ answer, marks }) => {
    for (const { mark } of marksIn(key)) {
      if (marks[mark]) delete marks[mark];
    }
    if (!chosen) return;
    marks[chosen.mark] = true;
    if (chosen.shades) answer[key] = SHADED;
  });
}

/**
 * Step from no mark to each of a cell's marks in turn, and back to none.
 * @param {Place} cell
 */
export function nextMark({ key }) {
  const possible = marksIn(key);
  const index = possible.findLastIndex(holds);
  chooseMark(key, possible.at(index + 1));
}

/**
 * Set or remove the mark with this sign, and return whether the cell may have one.
 * @param {Place} cell
 * @param {string} sign
 */
export function typeMark({ key }, sign) {
  const found = marksIn(key).find(({ short }) => short.toLowerCase() === sign.toLowerCase());
  if (!found) return false;
  chooseMark(key, holds(found) ? undefined : found);
  return true;
}

/**
 * Remove the marks that cannot stay in a cell that is no longer shaded.
 * @param {Table<boolean>} marks
 * @param {string} key
 */
export function dropShadedMarks(marks, key) {
  for (const { mark, shades } of marksIn(key)) {
    if (shades && marks[mark]) delete marks[mark];
  }
}

/**
 * Step a mark from open to holding, to ruled out, and back to open.
 * @param {string} mark
 */
function cycleMark(mark) {
  editHandShading(({ marks }) => {
    if (marks[mark] === undefined) marks[mark] = true;
    else if (marks[mark]) marks[mark] = false;
    else delete marks[mark];
  });
}

/** @param {string} mark */
function stateInWords(mark) {
  const state = handShading().marks[mark];
  if (state === undefined) return "open";
  return state ? "✓ holds" : "✕ ruled out";
}

/** Return the marks of the cursor's cell, and those of no cell. */
function listedMarks() {
  if (!isDescribed() || !isShading()) return [];
  const own = known.marks[cursor().key] ?? [];
  const general = known.marks[NO_CELL] ?? [];
  return [...own, ...general];
}

/** Show a key below the grid for each sign of a mark, unless they are too many for one row. */
function showMarkKeys() {
  const cells = isShading() ? Object.keys(known.marks).filter((key) => key !== NO_CELL) : [];
  const signs = new Set(cells.flatMap(marksIn).map(({ short }) => short));
  const keys = [...signs].map((sign) => ({ key: sign, label: sign }));
  byId("mark-keys").hidden = keys.length === 0 || keys.length > MOST_KEYS;
  showKeypad(keys, (sign) => typeMark(cursor(), sign), "mark-keys");
}

function showMarks() {
  const listed = listedMarks();
  byId("marking").hidden = listed.length === 0;
  if (listed.length === 0) return;
  const cell = cursor();
  setText("marks-title", known.marks[cell.key] ? `Marks in ${cell.name}` : "Marks");
  // The buttons stay while only their states change, so that they keep the focus.
  if (hasChanged("mark list", listed)) {
    const blankButtons = listed.map(({ mark }) => button(() => cycleMark(mark)));
    fillList("marks", blankButtons);
  }
  const buttons = selectAll("#marks button");
  for (const [index, { mark, label }] of listed.entries()) {
    buttons[index].textContent = `${label}: ${stateInWords(mark)}`;
  }
}

export function init() {
  subscribe(["marks", "mode"], showMarkKeys);
  subscribe(["marks", "puzzle", "description", "mode", "cursor"], showMarks);
}
