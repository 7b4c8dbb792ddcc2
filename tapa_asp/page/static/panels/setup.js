// This panel has the title, the answer key, the size, the symmetry, and the puzzle's stored answer.

import { byId, hasChanged, inputById, selectById, setText, setValue } from "../core/dom.js";
import { notify } from "../core/messages.js";
import { editPuzzle, isHidden, isShading, layout, puzzle, puzzleDoc, subscribe, update, view } from "../core/store.js";
import { holdsPaths } from "../logic/paths.js";
import { countBeyondTheSize, noShading, setShading } from "../logic/puzzles.js";
import { hasBorderMarks, resize } from "../logic/resizing.js";
import { setEntry } from "../logic/tables.js";
import { oneOf, SYMMETRIES } from "../logic/view.js";

// Each of these is both a key of the puzzle's data and the id of its field.
const INFO_FIELDS = ["title", "author"];
const SIZE_FIELDS = /** @type {const} */ (["rows", "cols"]);

/** @param {string} name */
function takeInfo(name) {
  const text = inputById(name).value;
  editPuzzle(({ info }) => setEntry(info, name, text || undefined), name);
}

function takeKeyLines() {
  const text = inputById("key").value;
  editPuzzle(({ params }) => setEntry(params, "key", text || undefined), "key");
}

/** @param {"rows" | "cols"} name */
function takeSize(name) {
  const field = inputById(name);
  if (!field.checkValidity()) return;
  const length = Number(field.value);
  // A saved puzzle that comes back to its size gets back the marks that it has on its border.
  const keepsBorderMarks = hasBorderMarks(puzzleDoc().record.saved, name, length);
  editPuzzle((data) => resize(data, name, length, { keepsBorderMarks }), name);
}

/**
 * Let a field that is left show the size of the grid, whatever was typed in it.
 * @param {"rows" | "cols"} name
 */
function leaveSize(name) {
  const field = inputById(name);
  if (!field.checkValidity()) {
    const { rows, cols } = puzzle();
    notify([`A side has ${field.min} to ${field.max} cells. The grid is ${rows}×${cols}.`], { isBad: true });
  }
  setValue(name, puzzle()[name]);
}

function clearGrid() {
  editPuzzle((data) => {
    data.grid = {};
    data.layers = {};
    data.outside = {};
    delete data.params.given_marks;
    setShading(data, noShading());
    // A variant that was removed has left its paths too.
    for (const [name, text] of Object.entries(data.params)) {
      if (layout()?.paths.includes(name) || holdsPaths(text)) delete data.params[name];
    }
  });
}

function revealSolution() {
  puzzleDoc().set({ isHidden: false });
  if (view.tab === "solve") update({ tab: "set" });
}

function showFields() {
  const data = puzzle();
  for (const name of INFO_FIELDS) setValue(name, data.info[name] ?? "");
  setValue("key", data.params.key ?? "");
  // A size that is half typed stays in its field.
  for (const name of SIZE_FIELDS) {
    if (hasChanged(name, data[name])) setValue(name, data[name]);
  }
  selectById("symmetry").value = view.symmetry;
}

function showRevealButton() {
  const isShadingOutsideSolve = isShading() && view.tab !== "solve";
  byId("reveal").hidden = !isHidden() || isShadingOutsideSolve;
}

function showHiddenEntries() {
  const count = countBeyondTheSize(puzzle(), layout());
  setText("beyond", count > 0 ? `Entries beyond this size: ${count}. A larger size brings them back.` : "");
}

export function init() {
  for (const name of INFO_FIELDS) byId(name).oninput = () => takeInfo(name);
  byId("key").oninput = takeKeyLines;
  for (const name of SIZE_FIELDS) {
    const field = inputById(name);
    // On leaving the field would be too late: the note on hidden entries would move a button away under the click.
    field.oninput = () => takeSize(name);
    field.onchange = () => leaveSize(name);
  }
  const symmetry = selectById("symmetry");
  symmetry.onchange = () => update({ symmetry: oneOf(SYMMETRIES, symmetry.value) });
  byId("clear").onclick = clearGrid;
  byId("reveal").onclick = revealSolution;
  subscribe(["puzzle", "settings"], showFields);
  subscribe(["puzzle", "mode"], showRevealButton);
  subscribe(["puzzle", "description"], showHiddenEntries);
}
