// This panel lists the clues that fit the cursor's cell.

/** @import { ClueOption, Message, Puzzle } from "../types.js" */

import { board, currentKind, cursor, isDescribed, tokenAt } from "../board/places.js";
import { button, byId, element, fillList, focusBoard, hasChanged, setText } from "../core/dom.js";
import { showsFailure } from "../core/live.js";
import { sentence } from "../core/messages.js";
import { StoppableChannel } from "../core/stopping.js";
import { editPuzzle, isHidden, puzzleFields, SOLVER_TOPICS, solverInput, subscribe, view } from "../core/store.js";
import { required } from "../logic/checks.js";
import { putToken, takesClues } from "../logic/tokens.js";

/** The question may wait so long, since the forced cells come first and a cursor on its way needs nothing. */
const REST_MS = 300;

let lastAskedAt = -Infinity;

const channel = new StoppableChannel(() => showNote("Stopped."));

/** @param {string} text */
function showNote(text) {
  setText("options-note", text);
}

/** @param {string} key */
function cellAt(key) {
  return required(board().find(key), "the cell of this clue");
}

/**
 * @param {Puzzle} data
 * @param {string} key
 * @param {string} clue
 */
function putClue(data, key, clue) {
  putToken(data, currentKind(), cellAt(key), clue);
}

/**
 * @param {ClueOption} option
 * @param {string} key This is the cell that the clue is for.
 * @param {string | null | undefined} twinKey Under a symmetry, this cell gets a clue too.
 */
function optionButton(option, key, twinKey) {
  function take() {
    editPuzzle((data) => {
      putClue(data, key, option.clue);
      if (twinKey) putClue(data, twinKey, option.twin_clue ?? "");
    });
    focusBoard();
  }
  const clues = twinKey ? `${option.clue} and ${option.twin_clue}` : option.clue;
  let effect = option.status === "unique" ? "✓ unique" : `${option.forced} forced`;
  const twinToken = twinKey ? tokenAt(cellAt(twinKey)) : "";
  if (twinToken && twinToken !== option.twin_clue) effect += `, replaces ${twinToken}`;
  const made = button(take, element("b", {}, clues), " ", element("small", {}, effect));
  made.className = option.status;
  return made;
}

/**
 * @param {Message<"options">} message
 * @param {string} key
 */
function takeMessage({ progress, more, options, twin, cells }, key) {
  if (progress) showNote(progress);
  // A new clue goes to the end, so that no button moves under the pointer until the list is whole.
  for (const option of more ?? []) byId("options").append(element("li", {}, optionButton(option, key, twin)));
  if (!options) return;
  if (options.length > 0) showNote(`Each shows how many of the ${cells} cells would be forced.`);
  else showNote("No clue leaves a solution.");
  const buttons = options.map((option) => optionButton(option, key, twin));
  fillList("options", buttons);
}

/** @param {Error} error */
function showFailure(error) {
  fillList("options", []);
  // The verdict may give the reason already.
  showNote(showsFailure() ? "No clue can be tried." : sentence(error.message));
}

/** Return how long a new question waits. It need not if only the cursor has moved, and that was at rest before. */
function nextDelay() {
  const wasAtRest = performance.now() - lastAskedAt > REST_MS;
  lastAskedAt = performance.now();
  const isNewPuzzle = hasChanged("puzzle of the options", solverInput());
  return wasAtRest && !isNewPuzzle ? 0 : REST_MS;
}

function askForOptions() {
  const { key, name } = cursor();
  setText("options-title", `Clues that fit ${name}`);
  showNote("Trying clues…");
  fillList("options", []);
  const fields = { ...puzzleFields(), cell: key };
  channel.run("options", fields, {
    onMessage: (message) => takeMessage(message, key),
    onError: showFailure,
    delay: nextDelay(),
  });
}

function areOptionsWanted() {
  if (view.tab !== "set" || !view.isLive || isHidden()) return false;
  return isDescribed() && takesClues(currentKind(), cursor());
}

function refresh() {
  const isWanted = areOptionsWanted();
  byId("fitting").hidden = !isWanted;
  const question = isWanted ? [solverInput(), cursor().key] : null;
  if (!hasChanged("options", question)) return;
  channel.cancel();
  if (isWanted) askForOptions();
}

export function init() {
  subscribe([...SOLVER_TOPICS, "description", "mode", "cursor"], refresh);
}
