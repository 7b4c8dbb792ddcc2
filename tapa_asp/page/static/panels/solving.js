// Hints, checks, trials and the stored answer, for someone who solves by hand.

import { $, setText, withoutFocus } from "../core/dom.js";
import { news, show } from "../core/live.js";
import { choose, notify } from "../core/messages.js";
import { editPuzzle, editSheet, puzzle, sheet, subscribe } from "../core/store.js";
import { blankSheet, isShaded, shadingOf } from "../logic/puzzles.js";
import { isEqual } from "../logic/tables.js";

let step = null;

function setStep(found) {
  step = found;
  $("take-hint").disabled = !step;
}

async function store() {
  const isOther = isShaded(puzzle()) && !isEqual(shadingOf(puzzle()), shadingOf(sheet()));
  if (isOther && !(await choose("The puzzle has another stored answer, which this would drop.", "Replace it"))) return;
  editPuzzle((data) => Object.assign(data, shadingOf(sheet())));
  notify(["Your shading is the puzzle's answer now. Save writes it into the file."]);
}

function load() {
  editSheet((own) => Object.assign(own, shadingOf(puzzle())));
  notify(["This is the stored answer. Undo brings back your own shading."]);
}

const ACTIONS = {
  hint: async () => setStep((await show("hint"))?.step),
  "take-hint": () => editSheet((own) => ["answer", "marks"].map((part) => Object.assign(own[part], step[part]))),
  faults: () => show("faults"),
  "faults-at-end": () => show("faults", { isFinished: true }),
  "start-trial": () => editSheet((own) => own.trials.push(structuredClone(shadingOf(own)))),
  "keep-trial": () => editSheet((own) => own.trials.pop()),
  "drop-trial": () => editSheet((own) => Object.assign(own, own.trials.pop())),
  restart: () => editSheet((own) => Object.assign(own, blankSheet())),
  "store-answer": store,
  "load-answer": load,
};

for (const [id, action] of Object.entries(ACTIONS)) withoutFocus($(id)).onclick = action;
news.addEventListener("asked", () => setStep(null));

subscribe(() => {
  const { length } = sheet().trials;
  $("keep-trial").disabled = $("drop-trial").disabled = !length;
  $("store-answer").disabled = !isShaded(sheet());
  $("load-answer").disabled = !isShaded(puzzle());
  const depth = length > 1 ? `Trial ${length} is on, within another.` : "A trial is on.";
  setText(
    "trial-state",
    length ? `${depth} Its marks have a dashed blue frame.` : "Its marks are kept or dropped together.",
  );
});
