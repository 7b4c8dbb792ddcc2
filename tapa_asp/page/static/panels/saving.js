// This panel saves the puzzle into the folder. Whatever that would drop is named first.

/** @import { PuzzleDoc, SavePuzzleFields } from "../types.js" */

import { byId, hasChanged, inputById, setValue } from "../core/dom.js";
import { agrees, choose, notify, reporting } from "../core/messages.js";
import { layout, open, puzzle, puzzleDoc, puzzleFields, subscribe, update, usesRuleFile } from "../core/store.js";
import { saveDocument } from "../core/writing.js";
import { ask } from "../logic/asking.js";
import { countBeyondTheSize, isShaded } from "../logic/puzzles.js";
import { saveRules } from "../rules/rule_saving.js";

const SAVE_ALL = "Save all of it";

/** Ask about any entries that the size hides, and resolve to whether saving may go on. */
async function settleHiddenEntries() {
  const count = countBeyondTheSize(puzzle(), layout());
  if (count === 0) return true;
  const loss = `Entries beyond this size: ${count}. The file cannot hold them, unless you enlarge the grid first.`;
  return agrees(`${loss} The page keeps them.`, "Save without them");
}

/** Offer to save any unsaved rule files that the puzzle uses, and resolve to whether saving may go on. */
async function settleRules() {
  const unsaved = open.rules.filter((doc) => doc.isUnsaved && usesRuleFile(doc.file.path));
  if (unsaved.length === 0) return true;
  const names = unsaved.map((doc) => doc.file.path).join(", ");
  const choice = await choose(`It uses rules that are not saved: ${names}.`, "Save the puzzle only", SAVE_ALL);
  if (!choice) return false;
  if (choice === SAVE_ALL) {
    for (const doc of unsaved) {
      const isSaved = await saveRules(doc);
      if (!isSaved) return false;
    }
  }
  return true;
}

/**
 * Write the file, and ask about each loss or conflict. Resolve to the last reply, or to null if the user cancels.
 * @param {PuzzleDoc} doc
 * @param {string} path
 */
async function write(doc, path) {
  /** @type {SavePuzzleFields} */
  const fields = { ...puzzleFields(doc.savable), to: path, file: doc.file, saved: doc.record.saved };
  let reply = await ask("save_puzzle", fields);
  if (reply.loss) {
    if (!(await agrees(`${reply.loss} The page keeps all of it.`, "Save without that part"))) return null;
    fields.dropsAnswer = true;
    reply = await ask("save_puzzle", fields);
  }
  while (reply.conflict) {
    const { text, ways, stamp } = reply.conflict;
    const choice = await choose(text, ...Object.keys(ways));
    if (!choice) return null;
    reply = await ask("save_puzzle", { ...fields, way: ways[choice], stamp });
  }
  return reply;
}

/** @param {string} path */
async function savePuzzleAs(path) {
  if (!(await settleHiddenEntries())) return;
  if (!(await settleRules())) return;
  const doc = puzzleDoc();
  const reply = await saveDocument(doc, () => write(doc, path));
  if (!reply) return;
  const { file, isAdded, copied = [] } = reply;
  const lines = [isAdded ? `Saved ${file.path}, as its puzzle ${file.position}.` : `Saved ${file.path}.`];
  for (const copy of copied) lines.push(`Its rules are copied to ${copy}.`);
  if (isShaded(doc.content.solve) && !isShaded(doc.savable)) {
    lines.push("Your shading stays on the page. Store as the answer, under Solve, puts it in the file.");
  }
  notify(lines);
}

function askForName() {
  update({ tab: "files" });
  const field = inputById("save-name");
  field.select();
  field.focus();
  notify(["Give the file a name, and press Enter."]);
}

/** Save the puzzle into its own file, or ask for a name if it has none that can be written. */
export async function savePuzzle() {
  const { canSave, path } = puzzleDoc().file;
  if (canSave && path) await savePuzzleAs(path);
  else askForName();
}

const saveUnderTypedName = reporting(async () => {
  const name = inputById("save-name").value.trim();
  const hasExtension = /\.[a-z]+$/i.test(name);
  await savePuzzleAs(hasExtension ? name : `${name}.tapa`);
});

function suggestedName() {
  const { path, canSave } = puzzleDoc().file;
  if (canSave) return path;
  const withoutExtension = path.replace(/\.[^./]*$/, "");
  return `${withoutExtension || "puzzle"}.tapa`;
}

function suggestName() {
  const name = suggestedName();
  if (hasChanged("save-name", name)) setValue("save-name", name);
}

export function init() {
  byId("save-as").onsubmit = (event) => {
    event.preventDefault();
    saveUnderTypedName();
  };
  subscribe(["puzzle"], suggestName);
}
