// This panel says when the puzzle's stored answer is no solution, and offers to renew or to remove it.

/** @import { Misfit, Shading } from "../types.js" */

import { byId, fillList } from "../core/dom.js";
import { onAsking, onMisfit } from "../core/live.js";
import { editPuzzle, puzzle, subscribe } from "../core/store.js";
import { isShaded, noShading, setShading } from "../logic/puzzles.js";

/** @param {Shading} shading */
export function replaceAnswer(shading) {
  editPuzzle((data) => setShading(data, shading));
}

/** @param {Misfit} misfit */
function showMisfit({ faults, renewal }) {
  byId("misfit").hidden = false;
  fillList("misfit-faults", faults);
  byId("renew-answer").hidden = !renewal;
  if (renewal) byId("renew-answer").onclick = () => replaceAnswer(renewal);
}

function hideMisfit() {
  byId("misfit").hidden = true;
}

function showStored() {
  byId("stored").hidden = !isShaded(puzzle());
}

export function init() {
  for (const id of ["drop-answer", "drop-misfit"]) byId(id).onclick = () => replaceAnswer(noShading());
  onAsking(hideMisfit);
  onMisfit(showMisfit);
  subscribe(["puzzle"], showStored);
}
