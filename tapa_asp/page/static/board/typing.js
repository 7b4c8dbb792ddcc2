// This is the tool that types clues, givens and the values of layers.

/** @import { Place } from "../logic/geometry.js" */
/** @import { Typed } from "../logic/tokens.js" */
/** @import { EditGroup, Keypad, Puzzle, Tool } from "../types.js" */

import { byId, fillSelect, selectById, setText } from "../core/dom.js";
import { editPuzzle, isHidden, isShading, puzzle, subscribe, update, view } from "../core/store.js";
import { GIVENS, HOLE, isClueToken } from "../logic/puzzles.js";
import { getEntry } from "../logic/tables.js";
import { afterKey, putToken, takesClues, unusedValue } from "../logic/tokens.js";
import { showKeypad } from "./keypad.js";
import { board, currentKind, cursor, description, isDescribed, tokenAt } from "./places.js";

const FORCED_HELP = "Grey cells and dots are the same in every solution.";
const LAYER_HELP = "Drag, or hold Shift with the arrow keys, to spread it. Space erases.";
const AREA_HELP =
  "Drag from an empty cell to start an area, and from an area to enlarge it. Shift with an arrow key does the same. " +
  "Space erases.";
const TOGGLE_HELP = "Click, or press Enter, to set a mark or to take it away. Dragging does so for several.";
const ERASING_KEYS = [" ", ".", "Delete"];

/**
 * This is the token that is being typed. Keys add to it for as long as the puzzle and the cursor stay as it left them.
 * @type {{ group: EditGroup, puzzle: Puzzle, position: string } | null}
 */
let entry = null;

function cursorPosition() {
  return `${view.cursor} ${view.layer}`;
}

function endInterruptedEntry() {
  if (!entry) return;
  if (entry.position !== cursorPosition() || entry.puzzle !== puzzle()) entry = null;
}

/**
 * @param {Place} place
 * @returns {Keypad}
 */
function keypadAt(place) {
  if (place.side) return description().sides[place.side];
  const { keys = [], start = "", takesAnyKey, about } = currentKind();
  return { keys, start, takesAnyKey, about };
}

/**
 * @param {Place[]} places
 * @param {string} token
 * @param {EditGroup | null} group
 */
function writeToken(places, token, group) {
  editPuzzle((data) => {
    for (const place of places) putToken(data, currentKind(), place, token);
  }, group);
}

/**
 * Write a token at the cursor. The keys of one entry are undone together.
 * @param {Typed} typed
 */
function typeAtCursor({ token, goesOn }) {
  const group = goesOn && entry ? entry.group : {};
  writeToken([cursor()], token, group);
  entry = goesOn ? { group, puzzle: puzzle(), position: cursorPosition() } : null;
}

/**
 * Return the token that a stroke from this place spreads, or null. A clue does not spread, but a given, a hole and
 * the value of a layer do.
 * @param {Place} start
 */
function tokenToSpread(start) {
  if (start.side) return null;
  const kind = currentKind();
  let token = tokenAt(start);
  if (!token && kind.startsAreas && kind.layer) token = unusedValue(getEntry(puzzle().layers, kind.layer) ?? {});
  if (takesClues(kind, start) && !GIVENS.has(token)) return null;
  return token;
}

/**
 * Return whether a clue would be lost if this token were spread to a place. A hole is a hole in every grid.
 * @param {Place} place
 * @param {string} token
 */
function wouldCoverAClue(place, token) {
  if (!takesClues(currentKind(), place)) return false;
  const covered = token === HOLE ? board().inAllGrids([place.home]) : [place];
  return covered.some((cell) => isClueToken(tokenAt(cell)));
}

/**
 * @param {Place[]} places
 * @param {string} token
 * @param {EditGroup | null} group
 */
function spreadToken(places, token, group) {
  const free = places.filter((place) => !wouldCoverAClue(place, token));
  writeToken(free, token, group);
}

/**
 * Return the only token of a layer for an empty place, and none for a place that has it.
 * @param {Place} place
 * @param {string} onlyToken
 */
function toggledToken(place, onlyToken) {
  return tokenAt(place) ? "" : onlyToken;
}

function takeEnter() {
  const { onlyToken } = currentKind();
  if (onlyToken) typeAtCursor({ token: toggledToken(cursor(), onlyToken), goesOn: false });
  else entry = null;
}

/**
 * Return whether a key is one of a layer's own values, typed after another. Digits and names of areas add up.
 * @param {string} token
 * @param {string} key
 */
function replacesValue(token, key) {
  const { layer, takesAnyKey, startsAreas, keys = [] } = currentKind();
  if (!layer || !takesAnyKey || startsAreas || /\d/.test(key)) return false;
  const isStartOfValue = keys.some((value) => value.startsWith(token + key));
  return keys.includes(token) && keys.includes(key) && !isStartOfValue;
}

/**
 * Type a character at the cursor, and return whether it means something there.
 * @param {string} key
 */
function takeCharacter(key) {
  const place = cursor();
  const before = { token: tokenAt(place), goesOn: entry !== null && !replacesValue(tokenAt(place), key) };
  const after = afterKey(key, before, keypadAt(place), { takesGivens: takesClues(currentKind(), place) });
  if (!after) return false;
  typeAtCursor(after);
  return true;
}

/** @type {Tool} */
export const typingTool = {
  press({ place, group }) {
    entry = null;
    const { onlyToken } = currentKind();
    if (onlyToken) {
      const toggled = toggledToken(place, onlyToken);
      return {
        begin: () => writeToken([place], toggled, group),
        drag: (_from, to) => writeToken([to], toggled, group),
      };
    }
    const token = tokenToSpread(place);
    if (token === null) return {};
    return { drag: (from, to) => spreadToken([from, to], token, group) };
  },
  extend(from, to) {
    const token = tokenToSpread(from);
    if (token !== null) spreadToken([from, to], token, null);
  },
  key(key) {
    if (key === "Enter") takeEnter();
    else if (key === "Backspace") typeAtCursor({ token: tokenAt(cursor()).slice(0, -1), goesOn: true });
    else if (ERASING_KEYS.includes(key)) typeAtCursor({ token: "", goesOn: false });
    else return key.length === 1 && takeCharacter(key);
    return true;
  },
};

/**
 * Act on a button of the keypad. One with several characters is a whole token.
 * @param {string} key
 */
function pressButton(key) {
  if (key.length > 1) typeAtCursor({ token: key, goesOn: false });
  else typingTool.key(key);
}

/** @param {string[]} keys */
function clueHelp(keys) {
  let how = "";
  if (keys.includes(",")) how = ", with commas between its items";
  else if (keys.includes("3")) how = ": 1 then 3 gives 13";
  const sentences = [`Click a cell or use the arrow keys, and type a clue${how}.`];
  if (keys.includes("|")) sentences.push("A | starts its second list.");
  sentences.push("Enter ends it, and Space erases.");
  if (view.isLive && view.view === "forced" && !isHidden()) sentences.push(FORCED_HELP);
  return sentences.join(" ");
}

function help() {
  const { layer, startsAreas, onlyToken, keys = [] } = currentKind();
  const { about } = keypadAt(cursor());
  if (onlyToken) return TOGGLE_HELP;
  if (startsAreas) return AREA_HELP;
  if (layer) return `Type ${about ?? "a word or a number"}. ${LAYER_HELP}`;
  if (about) return `Here outside the grid, type ${about}. Space erases.`;
  return clueHelp(keys);
}

/** @param {Place} place */
function keypadKeys(place) {
  const { keys } = keypadAt(place);
  const shown = keys.map((key) => ({ key, label: key }));
  if (takesClues(currentKind(), place)) {
    for (const [key, label] of GIVENS) {
      if (!keys.includes(key)) shown.push({ key, label });
    }
  }
  shown.push({ key: " ", label: "Erase" });
  return shown;
}

function showControls() {
  byId("typing").hidden = isShading();
  if (!isDescribed() || isShading()) return;
  const kinds = description().kinds.map(({ name, label }) => ({ value: name, label }));
  fillSelect("layer", kinds, currentKind().name);
  if (currentKind().path) return;
  setText("stage-help", help());
  showKeypad(keypadKeys(cursor()), pressButton);
}

export function init() {
  const layer = selectById("layer");
  layer.onchange = () => update({ layer: layer.value });
  subscribe(["puzzle", "cursor"], endInterruptedEntry);
  subscribe(["description", "puzzle", "mode", "cursor", "settings"], showControls);
}
