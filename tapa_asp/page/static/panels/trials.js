// These controls start, keep and drop trials, and clear the shading by hand.

import { buttonById, onClickWithoutFocus, setText } from "../core/dom.js";
import { editHandShading, handShading, subscribe } from "../core/store.js";
import { blankHandShading, setShading, shadingOf } from "../logic/puzzles.js";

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

/** @param {number} depth This many trials are on. */
function trialState(depth) {
  if (depth === 0) return "Try something out, then keep or drop all its marks at once.";
  const state = depth === 1 ? "A trial is on." : `Trial ${depth} is on, within another.`;
  return `${state} Its marks have a dashed blue frame.`;
}

function showControls() {
  const depth = handShading().trials.length;
  buttonById("keep-trial").disabled = depth === 0;
  buttonById("drop-trial").disabled = depth === 0;
  setText("trial-state", trialState(depth));
}

export function init() {
  onClickWithoutFocus("start-trial", startTrial);
  onClickWithoutFocus("keep-trial", keepTrial);
  onClickWithoutFocus("drop-trial", dropTrial);
  onClickWithoutFocus("restart", startAgain);
  subscribe(["puzzle", "mode"], showControls);
}
