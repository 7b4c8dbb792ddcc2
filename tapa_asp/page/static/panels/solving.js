// This panel has the hints, checks, trials and the stored answer, for someone who solves by hand.

/** @import { Shading } from "../types.js" */

import { buttonById, onClickWithoutFocus, setText } from "../core/dom.js";
import { onAsking, showView } from "../core/live.js";
import { agrees, notify } from "../core/messages.js";
import { editHandShading, editPuzzle, handShading, puzzle, subscribe } from "../core/store.js";
import { blankHandShading, isShaded, setShading, shadingOf } from "../logic/puzzles.js";
import { isEqual } from "../logic/tables.js";

/**
 * This is what the hint in view would fill in.
 * @type {Shading | null}
 */
let hint = null;

/** @param {Shading | null} found */
function setHint(found) {
  hint = found;
  buttonById("take-hint").disabled = !hint;
}

async function askForHint() {
  const reply = await showView("hint");
  setHint(reply?.step ?? null);
}

function takeHint() {
  if (!hint) return;
  const { answer, marks } = hint;
  editHandShading((own) => {
    Object.assign(own.answer, answer);
    Object.assign(own.marks, marks);
  });
}

function startTrial() {
  editHandShading((own) => {
    own.trials.push(structuredClone(shadingOf(own)));
  });
}

function keepTrial() {
  editHandShading((own) => {
    own.trials.pop();
  });
}

function dropTrial() {
  editHandShading((own) => {
    const before = own.trials.pop();
    if (before) setShading(own, before);
  });
}

function startAgain() {
  editHandShading((own) => Object.assign(own, blankHandShading()));
}

async function storeAnswer() {
  const hasOtherAnswer = isShaded(puzzle()) && !isEqual(shadingOf(puzzle()), shadingOf(handShading()));
  if (hasOtherAnswer) {
    const replaces = await agrees("The puzzle has another stored answer, which this would drop.", "Replace it");
    if (!replaces) return;
  }
  editPuzzle((data) => setShading(data, handShading()));
  notify(["Your shading is the puzzle's answer now. Save writes it into the file."]);
}

function loadAnswer() {
  editHandShading((own) => setShading(own, puzzle()));
  notify(["This is the stored answer. Undo brings back your own shading."]);
}

/** @param {number} depth This many trials are on. */
function trialState(depth) {
  if (depth === 0) return "Its marks are kept or dropped together.";
  const state = depth === 1 ? "A trial is on." : `Trial ${depth} is on, within another.`;
  return `${state} Its marks have a dashed blue frame.`;
}

function showControls() {
  const depth = handShading().trials.length;
  buttonById("keep-trial").disabled = depth === 0;
  buttonById("drop-trial").disabled = depth === 0;
  buttonById("store-answer").disabled = !isShaded(handShading());
  buttonById("load-answer").disabled = !isShaded(puzzle());
  setText("trial-state", trialState(depth));
}

export function init() {
  onClickWithoutFocus("hint", askForHint);
  onClickWithoutFocus("take-hint", takeHint);
  onClickWithoutFocus("faults", () => showView("faults"));
  onClickWithoutFocus("faults-at-end", () => showView("faults", { isFinished: true }));
  onClickWithoutFocus("start-trial", startTrial);
  onClickWithoutFocus("keep-trial", keepTrial);
  onClickWithoutFocus("drop-trial", dropTrial);
  onClickWithoutFocus("restart", startAgain);
  onClickWithoutFocus("store-answer", storeAnswer);
  onClickWithoutFocus("load-answer", loadAnswer);
  onAsking(() => setHint(null));
  subscribe(["puzzle", "mode"], showControls);
}
