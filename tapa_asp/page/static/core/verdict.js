// This module shows the verdict, which is the headline beside the grid.

/** @import { Verdict } from "../types.js" */

import { breakingAtCommas, byId, fillList } from "./dom.js";
import { sentence } from "./messages.js";

/** @type {((verdict: Verdict) => void)[]} */
const listeners = [];

/**
 * Call a listener whenever a verdict is shown.
 * @param {(verdict: Verdict) => void} listener
 */
export function onVerdict(listener) {
  listeners.push(listener);
}

/** @param {Verdict} verdict */
export function showVerdict(verdict) {
  byId("outcome").dataset.kind = verdict.kind;
  byId("verdict").replaceChildren(breakingAtCommas(verdict.text));
  fillList("details", verdict.details.filter(Boolean).map(sentence).map(breakingAtCommas));
  for (const listener of listeners) listener(verdict);
}
