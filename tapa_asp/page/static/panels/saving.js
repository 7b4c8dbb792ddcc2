// This panel saves the puzzle into the folder. Whatever that would drop is named first.

/** @import { Misfit, PuzzleDoc, SavePuzzleFields, Shading } from "../types.js" */

import { byId, hasChanged, inputById, setValue } from "../core/dom.js";
import { agrees, choose, notify, reporting } from "../core/messages.js";
import { layout, open, puzzle, puzzleDoc, puzzleFields, subscribe, update, usesRuleFile } from "../core/store.js";
import { saveDocument } from "../core/writing.js";
import { ask } from "../logic/asking.js";
import { countBeyondTheSize, isShaded, noShading } from "../logic/puzzles.js";
import { settleRules } from "../rules/rule_saving.js";
import { replaceAnswer } from "./stored_answer.js";

const UNSOUND = "Its stored answer no longer fits the puzzle, so the file is not sound.";

/** Ask about any entries that the size hides, and resolve to whether saving may go on. */
async function settleHiddenEntries() {
  const count = countBeyondTheSize(puzzle(), layout());
  if (count === 0) return true;
  const loss = `Entries beyond this size: ${count}. The file cannot hold them, unless you enlarge the grid first.`;
  return agrees(`${loss} The page keeps them.`, "Save without them");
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

/** Resolve to why the stored answer does not fit, if it does not. The verdict tells of a puzzle that is refused. */
async function findMisfit() {
  if (!isShaded(puzzle())) return undefined;
  const reply = await ask("stored_answer", puzzleFields(puzzle())).catch(() => null);
  return reply?.misfit;
}

/**
 * Return the actions that make the saved file sound again, by their labels.
 * @param {Misfit} misfit
 */
function remediesFor({ renewal }) {
  /** @param {Shading} answer */
  function savingWith(answer) {
    return reporting(async () => {
      replaceAnswer(answer);
      await savePuzzle();
    });
  }
  /** @type {Record<string, () => void>} */
  const actions = {};
  if (renewal) actions["Renew it and save"] = savingWith(renewal);
  actions["Remove it and save"] = savingWith(noShading());
  return actions;
}

/** @param {string} path */
async function savePuzzleAs(path) {
  if (!(await settleHiddenEntries())) return;
  const unsaved = open.rules.filter((rules) => rules.isUnsaved && usesRuleFile(rules.file.path));
  if (!(await settleRules(unsaved, "Save the puzzle only"))) return;
  const doc = puzzleDoc();
  const reply = await saveDocument(doc, () => write(doc, path));
  if (!reply) return;
  const { file, isAdded, copied = [] } = reply;
  const lines = [isAdded ? `Saved ${file.path}, as its puzzle ${file.position}.` : `Saved ${file.path}.`];
  for (const copy of copied) lines.push(`Its rules are copied to ${copy}.`);
  if (isShaded(doc.content.solve) && !isShaded(doc.savable)) {
    lines.push("Your shading stays on the page. Store as the answer, under Solve, puts it in the file.");
  }
  const saved = doc.record.saved;
  const misfit = await findMisfit();
  // The remedies act on the open puzzle, so that must still be the one that was saved.
  if (misfit && puzzle() === saved) notify([...lines, UNSOUND], { actions: remediesFor(misfit), isBad: true });
  else notify(lines);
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
