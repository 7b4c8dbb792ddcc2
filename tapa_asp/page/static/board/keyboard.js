// This module takes the keys that are pressed on the board. They move the cursor or the view, or go to the tool.

/** @import { Offset } from "../types.js" */

import { boardElement } from "../core/dom.js";
import { board, currentKind, cursor, isDescribed, moveCursor } from "./places.js";
import { currentTool } from "./tools.js";
import { fit, pan, zoomIn, zoomOut } from "./viewport.js";

/** @type {Map<string, Offset>} */
const ARROWS = new Map([
  ["ArrowUp", [-1, 0]],
  ["ArrowDown", [1, 0]],
  ["ArrowLeft", [0, -1]],
  ["ArrowRight", [0, 1]],
]);
const VIEW_KEYS = new Map([
  ["PageUp", zoomIn],
  ["PageDown", zoomOut],
  ["Home", fit],
]);
/** Ctrl with an arrow moves the view by this many pixels. */
const PAN_STEP = 80;

/**
 * Return whether Ctrl, Alt or Command is held. AltGr, which some keyboards need for # and ~, comes as Ctrl and Alt.
 * @param {KeyboardEvent} event
 */
function isCommand(event) {
  return event.metaKey || event.ctrlKey !== event.altKey;
}

/**
 * Act on an arrow key, and return whether it meant something.
 * @param {KeyboardEvent} event
 * @param {Offset} offset
 */
function takeArrow(event, offset) {
  if (isCommand(event) && !event.shiftKey) {
    // Alt with an arrow is the browser's Back and Forward.
    if (event.altKey) return false;
    const [down, across] = offset;
    pan(across * PAN_STEP, down * PAN_STEP);
    return true;
  }
  const from = cursor();
  const to = board().next(from, offset, currentKind().places);
  if (!to) return true;
  const staysInOneGrid = !from.side && !to.side && from.grid === to.grid;
  if (event.shiftKey && staysInOneGrid) currentTool().extend(from, to, { withCtrl: isCommand(event) });
  moveCursor(to);
  return true;
}

/**
 * Act on a key, and return whether it meant something.
 * @param {KeyboardEvent} event
 */
function takeKey(event) {
  if (!isDescribed()) return false;
  const offset = ARROWS.get(event.key);
  if (offset) return takeArrow(event, offset);
  if (isCommand(event)) return false;
  const changeView = VIEW_KEYS.get(event.key);
  if (!changeView) return currentTool().key(event.key);
  changeView();
  return true;
}

export function init() {
  boardElement().onkeydown = (event) => {
    if (takeKey(event)) event.preventDefault();
  };
}
