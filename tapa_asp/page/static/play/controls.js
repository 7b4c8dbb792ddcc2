// These controls choose the puzzle, show its rules, and undo. The keys that work everywhere are here too.

/** @import { Game } from "./games.js" */

import { fit } from "../board/viewport.js";
import {
  buttonById,
  byId,
  fillSelect,
  focusBoard,
  onClickWithoutFocus,
  selectAll,
  selectById,
  setText,
  typedById,
} from "../core/dom.js";
import { known, open, puzzleDoc, subscribe, update } from "../core/store.js";
import { CELLS, Geometry } from "../logic/geometry.js";
import { historyKeyOf } from "../logic/history_keys.js";
import { HOLE } from "../logic/puzzles.js";
import { currentGame, games } from "./games.js";

/** Each of these keys presses a button, if the file has it. */
const BUTTON_KEYS = new Map([
  ["?", "hint"],
  ["!", "check"],
]);

/** @param {Game} game */
function showGame({ data, doc }) {
  open.puzzle = doc;
  known.description = data.about;
  known.board = new Geometry(data.board);
  known.marks = data.marks;
  setText("byline", data.byline);
  for (const article of selectAll("[data-lesson]")) {
    const position = data.lessons.indexOf(Number(article.dataset.lesson));
    article.hidden = position < 0;
    article.style.order = String(position);
  }
  const first = known.board.all([CELLS]).find(({ home }) => data.puzzle.grid[home] !== HOLE);
  update({ cursor: [first?.row ?? 1, first?.col ?? 1], pen: "" });
  fit();
  byId("panel").scrollTo(0, 0);
}

/** Show the puzzle whose number ends the address, or else the first that is not solved. */
export function showWantedGame() {
  const number = Number(location.hash.slice(1));
  showGame(games[number - 1] ?? games.find((game) => !game.isSolved) ?? games[0]);
  if (games.length > 1) nameInAddress(currentGame());
}

/**
 * Put a puzzle's number in the address, so that a reload comes back to it.
 * @param {Game} game
 */
function nameInAddress(game) {
  history.replaceState(null, "", `#${games.indexOf(game) + 1}`);
}

/** @param {Game} game */
function turnTo(game) {
  showGame(game);
  nameInAddress(game);
}

/** Return the next puzzle that is not solved, going round after the last. */
function nextGame() {
  const index = games.indexOf(currentGame());
  return [...games.slice(index + 1), ...games.slice(0, index)].find((game) => !game.isSolved);
}

function turnToNext() {
  turnTo(nextGame() ?? currentGame());
  focusBoard();
}

function rulesDialog() {
  return typedById("rules", HTMLDialogElement);
}

/** @param {KeyboardEvent} event */
function onKeyDown(event) {
  document.body.classList.add("uses-keys");
  // The board may have taken the key as the sign of a mark.
  if (event.defaultPrevented || rulesDialog().open) return;
  const id = historyKeyOf(event) ?? BUTTON_KEYS.get(event.key);
  if (!id) return;
  event.preventDefault();
  document.getElementById(id)?.click();
}

export function showRound() {
  const choices = games.map((game, index) => {
    const tick = game.isSolved ? "✓ " : "";
    return { value: String(index), label: `${tick}${index + 1}. ${game.data.title}` };
  });
  fillSelect("chosen", choices, String(games.indexOf(currentGame())));
  byId("next-puzzle").hidden = !currentGame().isSolved || !nextGame();
}

function showHistoryButtons() {
  const { undo, redo } = puzzleDoc().record;
  buttonById("undo").disabled = undo.length === 0;
  buttonById("redo").disabled = redo.length === 0;
}

export function init() {
  const chosen = selectById("chosen");
  chosen.onchange = () => turnTo(games[Number(chosen.value)]);
  byId("next-puzzle").onclick = turnToNext;
  byId("show-rules").onclick = () => rulesDialog().showModal();
  onClickWithoutFocus("undo", () => puzzleDoc().undo());
  onClickWithoutFocus("redo", () => puzzleDoc().redo());
  document.addEventListener("keydown", onKeyDown);
  addEventListener("hashchange", showWantedGame);
  subscribe(["puzzle"], showRound);
  subscribe(["puzzle"], showHistoryButtons);
}
