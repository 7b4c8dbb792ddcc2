// This module shows the keys below the grid, for those who have no keyboard.

/** @typedef {{ key: string, label: string }} KeypadKey */

import { button, byId, hasChanged, withoutFocus } from "../core/dom.js";

/**
 * @param {KeypadKey} keypadKey
 * @param {(key: string) => void} press
 */
function keyButton({ key, label }, press) {
  const made = withoutFocus(button(() => press(key), label));
  made.title = `Key: ${key.trim() || "Space"}`;
  // Tab passes over it, since a keyboard has this key already.
  made.tabIndex = -1;
  return made;
}

/**
 * @param {KeypadKey[]} keys
 * @param {(key: string) => void} press
 */
export function showKeypad(keys, press, id = "keypad") {
  if (!hasChanged(id, keys)) return;
  byId(id).replaceChildren(...keys.map((key) => keyButton(key, press)));
}
