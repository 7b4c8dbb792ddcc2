// This script starts a file to play. The board, the pens, the trials and the hints are those of the live page.

/** @import { Round } from "../types.js" */

import * as drawing from "../board/drawing.js";
import * as keyboard from "../board/keyboard.js";
import * as marks from "../board/marks.js";
import * as pens from "../board/pens.js";
import * as pointing from "../board/pointing.js";
import * as viewport from "../board/viewport.js";
import { byId, focusBoard } from "../core/dom.js";
import { subscribe, update } from "../core/store.js";
import * as trials from "../panels/trials.js";
import * as controls from "./controls.js";
import { currentGame, Game, games } from "./games.js";
import * as judging from "./judging.js";
import * as painting from "./painting.js";
import * as timer from "./timer.js";

/**
 * Read the puzzles, which the file has as JSON in gzip and base64.
 * @returns {Promise<Round>}
 */
function readRound() {
  const bytes = Uint8Array.from(atob(byId("data").textContent), (character) => character.charCodeAt(0));
  const unpacked = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(unpacked).json();
}

/**
 * Connect each module to its elements and to the store. The listeners run in this order.
 * @param {Round} round
 */
function initModules(round) {
  subscribe(["puzzle"], () => currentGame().keepProgress());
  // All that follows reads the picture.
  painting.init();
  viewport.init();
  drawing.init();
  marks.init();
  pens.init();
  pointing.init();
  keyboard.init();
  trials.init();
  // The verdict tells the time at which the timer has stopped.
  timer.init();
  judging.init({ hasSolutions: round.puzzles[0].aid !== null });
  controls.init();
}

/** Follow another tab that has the same file open, so that neither writes over the other's progress. */
function followOtherTabs() {
  for (const game of games) game.restore();
  update();
  controls.showRound();
}

async function main() {
  const round = await readRound();
  games.push(...round.puzzles.map((data) => new Game(data, round)));
  update({ tab: "solve" });
  initModules(round);
  controls.showWantedGame();
  addEventListener("storage", followOtherTabs);
  addEventListener("pageshow", followOtherTabs);
  byId("unplayable").hidden = true;
  focusBoard();
}

await main();
