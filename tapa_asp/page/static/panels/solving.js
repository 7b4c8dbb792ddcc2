// This panel has what someone who solves by hand needs the server or the file for: hints, checks, the marks that the
// rules allow, and the stored answer.

import { description, isDescribed } from "../board/places.js";
import { buttonById, byId, hasChanged, onClickWithoutFocus } from "../core/dom.js";
import { showView } from "../core/live.js";
import { agrees, notify } from "../core/messages.js";
import {
  editHandShading,
  editPuzzle,
  handShading,
  isShading,
  known,
  mode,
  puzzle,
  puzzleFields,
  SOLVER_TOPICS,
  solverInput,
  subscribe,
  update,
} from "../core/store.js";
import { Channel } from "../logic/asking.js";
import { isShaded, setShading, shadingOf } from "../logic/puzzles.js";
import { isEqual } from "../logic/tables.js";
import * as hints from "./hints.js";
import * as trials from "./trials.js";

const channel = new Channel();

function askForMarks() {
  if (!isDescribed() || !isShading()) return;
  const { hasMarks } = description();
  if (!hasChanged("marks", hasMarks ? solverInput() : null)) return;
  known.marks = {};
  channel.cancel();
  if (!hasMarks) return;
  // The verdict tells of an error in the rules, so none is shown here.
  channel.run("marks", puzzleFields(), {
    onMessage({ marks = {} }) {
      known.marks = marks;
      update();
    },
  });
}

async function askForHint() {
  const reply = await showView("hint");
  return reply?.step ?? null;
}

function dropOutdatedHint() {
  if (hasChanged("hinted puzzle", [solverInput(), mode()])) hints.dropHint();
}

/** @param {{ isFinished: boolean }} fields */
function check(fields) {
  hints.dropHint();
  showView("faults", fields);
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

function showControls() {
  byId("helping").hidden = mode() !== "solve";
  buttonById("store-answer").disabled = !isShaded(handShading());
  buttonById("load-answer").disabled = !isShaded(puzzle());
}

export function init() {
  onClickWithoutFocus("faults", () => check({ isFinished: false }));
  onClickWithoutFocus("faults-at-end", () => check({ isFinished: true }));
  onClickWithoutFocus("store-answer", storeAnswer);
  onClickWithoutFocus("load-answer", loadAnswer);
  subscribe([...SOLVER_TOPICS, "description", "mode"], askForMarks);
  subscribe([...SOLVER_TOPICS, "mode"], dropOutdatedHint);
  subscribe(["puzzle", "mode"], showControls);
  hints.init(askForHint);
  trials.init();
}
