// This module counts the time that an unsolved puzzle is in view.

/** @import { Game } from "./games.js" */

import { setText } from "../core/dom.js";
import { open, subscribe } from "../core/store.js";
import { currentGame } from "./games.js";

const TICK_MS = 500;
/** A longer gap between two ticks means that the device was asleep. */
const LONGEST_GAP_MS = 5000;

/** @type {{ game: Game, since: number } | null} */
let running = null;

/**
 * Return a time as 4:05, or as 1:04:05.
 * @param {number} time It is in seconds.
 */
export function clockTime(time) {
  const hours = Math.floor(time / 3600);
  const minutes = Math.floor(time / 60) % 60;
  const seconds = String(Math.floor(time) % 60).padStart(2, "0");
  if (hours === 0) return `${minutes}:${seconds}`;
  return `${hours}:${String(minutes).padStart(2, "0")}:${seconds}`;
}

function tick() {
  if (!open.puzzle) return;
  const now = performance.now();
  if (running) running.game.spend(Math.min(now - running.since, LONGEST_GAP_MS) / 1000);
  const game = currentGame();
  running = game.isSolved || document.hidden ? null : { game, since: now };
  setText("timer", clockTime(game.seconds));
}

export function init() {
  setInterval(tick, TICK_MS);
  document.addEventListener("visibilitychange", tick);
  subscribe(["puzzle"], tick);
}
