// This module names and saves rule files.

/** @import { PuzzleDoc, RulesDoc } from "../types.js" */

import { byId, hasChanged, inputById, setValue } from "../core/dom.js";
import { flush } from "../core/keeping.js";
import { choose, notify, reporting } from "../core/messages.js";
import { documentOf, open, puzzle, puzzleDoc, puzzleFields, ruleDoc, subscribe, workOn } from "../core/store.js";
import { saveDocument } from "../core/writing.js";
import { ask } from "../logic/asking.js";
import { stemOf } from "../logic/puzzles.js";
import { changeVariants } from "../panels/variants.js";

const REPLACE = "Replace it";
const SAVE_ALL = "Save all of it";

/** Each renaming waits for the one before it. */
let renaming = Promise.resolve();

/**
 * Let a puzzle have another name for a variant, also after Undo and Redo.
 * @param {PuzzleDoc} doc
 * @param {string} oldName
 * @param {string} newName
 */
function renameVariant(doc, oldName, newName) {
  /** @param {string[]} names */
  function renamed(names) {
    return [...new Set(names.map((name) => (name === oldName ? newName : name)))];
  }
  doc.rewrite(["puzzle", "variants"], renamed);
}

/**
 * Give a document another name, and let the puzzles follow it. The old file stays as it was last saved.
 * @param {RulesDoc} doc
 * @param {string} name Without a folder, it is a name beside the puzzle.
 */
async function moveTo(doc, name) {
  await flush();
  const fields = { ...puzzleFields(), rulePath: doc.file.path, to: name };
  const { path, wasInReach, isInReach, users } = await ask("rule_name", fields);
  if (path === doc.file.path) return;
  if (open.rules.some((other) => other !== doc && other.file.path === path)) {
    throw new Error(`${path} is open already. Close it first, or choose another name.`);
  }
  const oldName = stemOf(doc.file.path);
  const newName = stemOf(path);
  const followers = new Set(users.map((record) => documentOf(record)));
  if (wasInReach && isInReach) followers.add(puzzleDoc());
  doc.set({ file: { path, stamp: "" }, saved: null });
  for (const follower of followers) renameVariant(follower, oldName, newName);
  if (wasInReach && !isInReach && puzzle().variants.includes(oldName)) changeVariants({ remove: oldName });
  workOn(doc);
}

function typedName() {
  return inputById("rule-path").value.trim();
}

/** Rename the rule file in the editor, and resolve once it has the name that is in the box. */
function takeName() {
  const doc = ruleDoc();
  const typed = typedName();
  async function rename() {
    const name = typed.replace(/(\.lp)?$/i, ".lp");
    if (name !== doc.file.path) await moveTo(doc, name);
    const isBoxUnchanged = doc === open.rule && typedName() === typed;
    if (isBoxUnchanged) setValue("rule-path", doc.file.path);
  }
  // It runs whether or not the one before it failed.
  renaming = renaming.then(rename, rename);
  return renaming;
}

/**
 * Write the file, and ask about each conflict. Resolve to the last reply, or to null if the user cancels.
 * @param {RulesDoc} doc
 * @param {string} text
 */
async function write(doc, text) {
  let reply = await ask("save_rules", { to: doc.file.path, text, stamp: doc.file.stamp });
  while (reply.conflict) {
    const { conflict } = reply;
    const { path } = doc.file;
    const cause = doc.file.stamp ? "has changed on disk" : "exists already";
    const question = `${path} ${cause}. Replacing it drops the rules in it.`;
    const choice = await choose(question, `Save as ${conflict.free}`, REPLACE);
    if (!choice) return null;
    if (choice !== REPLACE) await moveTo(doc, `./${conflict.free}`);
    // Only the file that the user was asked about may be replaced.
    const stamp = doc.file.path === path ? conflict.stamp : "";
    reply = await ask("save_rules", { to: doc.file.path, text, stamp });
  }
  return reply;
}

/**
 * Save one rule file, and resolve to whether it was saved.
 * @param {RulesDoc} doc
 */
async function saveAlone(doc) {
  const reply = await saveDocument(doc, (text) => write(doc, text));
  if (!reply) return false;
  notify([`Saved ${reply.file.path}.`]);
  return true;
}

/**
 * Offer to save the rule files that a document needs, and resolve to whether saving that document may go on.
 * @param {RulesDoc[]} unsaved
 * @param {string} labelForNone
 */
export async function settleRules(unsaved, labelForNone) {
  if (unsaved.length === 0) return true;
  const names = unsaved.map((doc) => doc.file.path).join(", ");
  const choice = await choose(`It uses rules that are not saved: ${names}.`, labelForNone, SAVE_ALL);
  if (!choice) return false;
  if (choice === SAVE_ALL) {
    for (const doc of unsaved) {
      const isSaved = await saveAlone(doc);
      if (!isSaved) return false;
    }
  }
  return true;
}

/**
 * Save a rule file, and resolve to whether it was saved. Its rules and its examples may need other files.
 * @param {RulesDoc} doc
 */
export async function saveRules(doc) {
  const { paths } = await ask("unsaved_needs", { ...puzzleFields(), rulePath: doc.file.path });
  const unsaved = open.rules.filter(({ file }) => paths.includes(file.path));
  if (!(await settleRules(unsaved, "Save this file only"))) return false;
  return saveAlone(doc);
}

/** Save the rule file in the editor, under the name that is in the box. */
export async function saveShownRules() {
  const doc = ruleDoc();
  await takeName();
  await saveRules(doc);
}

function showName() {
  const path = open.rule?.file.path ?? "";
  if (hasChanged("rule-path", [open.rule?.id, path])) setValue("rule-path", path);
}

export function init() {
  byId("save-rules").onclick = reporting(saveShownRules);
  byId("rule-path").onchange = reporting(takeName);
  subscribe(["rules"], showName);
}
