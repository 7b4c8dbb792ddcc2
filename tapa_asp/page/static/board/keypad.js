// The keys below the grid, for those who have no keyboard.

import { $, button, hasChanged, withoutFocus } from "../core/dom.js";

/** `labels` are [key, label] pairs. */
export function showKeypad(labels, press) {
  const keyButton = ([key, label]) =>
    // A keyboard has these keys already.
    Object.assign(withoutFocus(button(() => press(key), label)), {
      title: `Key: ${key.trim() || "Space"}`,
      tabIndex: -1,
    });
  if (hasChanged("keypad", labels)) $("keypad").replaceChildren(...labels.map(keyButton));
}
