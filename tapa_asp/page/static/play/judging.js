// This module says whether the puzzle is solved, and finds mistakes and hints if the file has the solution.

/** @import { Verdict } from "../types.js" */
/** @import { Game } from "./games.js" */

import { byId, hasChanged, onClickWithoutFocus } from "../core/dom.js";
import { subscribe } from "../core/store.js";
import { showVerdict } from "../core/verdict.js";
import { required } from "../logic/checks.js";
import { lackingIn } from "../logic/hinting.js";
import { SHADED } from "../logic/puzzles.js";
import { mistakesIn, nextStep } from "../logic/stored_hints.js";
import * as hints from "../panels/hints.js";
import { currentGame, games } from "./games.js";
import { clockTime } from "./timer.js";

function aid() {
  return required(currentGame().data.aid, "the solution");
}

/**
 * @param {Game} game
 * @returns {Verdict}
 */
function verdictOn({ isSolved, seconds, data }) {
  if (!isSolved) {
    // The rules of the variants are the ones to be reminded of.
    const [base, ...variants] = data.about.rules;
    const rules = variants.length > 0 ? variants : [base];
    return { kind: "idle", text: "Not solved yet", details: rules.map(([, text]) => text) };
  }
  const details = [`Your time is ${clockTime(seconds)}.`];
  if (games.length > 1 && games.every((game) => game.isSolved)) {
    const total = games.reduce((sum, game) => sum + Math.floor(game.seconds), 0);
    details.push(`That completes all ${games.length} puzzles, in ${clockTime(total)}.`);
  }
  return { kind: "unique", text: "Solved", details };
}

function scrollToVerdict() {
  byId("panel").scrollTo(0, 0);
}

function judge() {
  const game = currentGame();
  if (hasChanged("judged game", games.indexOf(game))) hints.dropHint();
  showVerdict(verdictOn(game));
  if (game.isSolved) scrollToVerdict();
}

/** Return the mistakes, or else the next step. */
async function findStep() {
  const { isSolved, shading, data } = currentGame();
  if (isSolved) return null;
  return mistakesIn(aid().solution, shading) ?? nextStep(aid(), data.marks, shading);
}

function check() {
  const { isSolved, shading } = currentGame();
  scrollToVerdict();
  if (isSolved) return;
  const { solution, missingMarks } = aid();
  const mistakes = mistakesIn(solution, shading);
  if (mistakes) {
    hints.showHint(mistakes);
    return;
  }
  hints.dropHint();
  const hasWholeWall = !Object.values(lackingIn(solution, shading).answer).includes(SHADED);
  if (hasWholeWall) showVerdict({ kind: "multiple", text: missingMarks, details: [] });
  else showVerdict({ kind: "idle", text: "No mistake so far", details: [] });
}

/** @param {{ hasSolutions: boolean }} file */
export function init({ hasSolutions }) {
  subscribe(["puzzle"], judge);
  if (!hasSolutions) return;
  hints.init(findStep);
  onClickWithoutFocus("check", check);
}
