// Rules may add marks to an answer. This module finds which there are, edits them, and lists them for a cell.

/** @import { Place } from "../logic/geometry.js" */
/** @import { PossibleMark, Table } from "../types.js" */

import { button, byId, fillList, hasChanged, selectAll, setText } from "../core/dom.js";
import {
  editHandShading,
  handShading,
  isShading,
  known,
  puzzleFields,
  SOLVER_TOPICS,
  solverInput,
  subscribe,
  update,
} from "../core/store.js";
import { Channel } from "../logic/asking.js";
import { SHADED } from "../logic/puzzles.js";
import { cursor, description, isDescribed } from "./places.js";

/** The marks that belong to no cell are listed under this key. */
const NO_CELL = "";

const channel = new Channel();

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

/** @param {PossibleMark} possible */
function holds({ mark }) {
  return handShading().marks[mark] === true;
}

/**
 * Put a mark, or none, in place of those that hold in a cell.
 * @param {string} key
 * @param {PossibleMark | undefined} chosen
 */
function chooseMark(key, chosen) {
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

function askForMarks() {
  if (!isDescribed() || !isShading()) return;
  const { hasMarks } = description();
  if (!hasChanged("marks", hasMarks ? solverInput() : null)) return;
  known.marks = {};
  channel.cancel();
  if (!hasMarks) return;
  // The verdict tells of an error in the rules, so none is shown here.
  channel.run("marks", puzzleFields(), {
    onMessage({ marks = {} }) {
      known.marks = marks;
      update();
    },
  });
}

/** Return the marks of the cursor's cell, and those of no cell. */
function listedMarks() {
  if (!isDescribed() || !isShading()) return [];
  const own = known.marks[cursor().key] ?? [];
  const general = known.marks[NO_CELL] ?? [];
  return [...own, ...general];
}

/** @param {Place} cell */
function showMarkKeys({ key }) {
  const signs = marksIn(key).map(({ short }) => short);
  const keys = new Set(signs.filter((sign) => sign.length === 1));
  setText("mark-keys", keys.size > 0 ? `Keys: ${[...keys].join(" ")}` : "");
}

function showMarks() {
  const listed = listedMarks();
  byId("marking").hidden = listed.length === 0;
  if (listed.length === 0) return;
  const cell = cursor();
  setText("marks-title", known.marks[cell.key] ? `Marks in ${cell.name}` : "Marks");
  showMarkKeys(cell);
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
  subscribe([...SOLVER_TOPICS, "description", "mode"], askForMarks);
  subscribe(["marks", "puzzle", "description", "mode", "cursor"], showMarks);
}
