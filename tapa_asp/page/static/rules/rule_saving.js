// This module names and saves rule files.

/** @import { RulesDoc } from "../types.js" */

import { byId, hasChanged, inputById, setValue } from "../core/dom.js";
import { choose, notify, reporting } from "../core/messages.js";
import { open, ruleDoc, subscribe } from "../core/store.js";
import { saveDocument } from "../core/writing.js";
import { ask } from "../logic/asking.js";
import { stemOf } from "../logic/puzzles.js";
import { changeVariants, isApplied, variantName } from "../panels/variants.js";

const REPLACE = "Replace it";

/** Each renaming waits for the one before it. */
let renaming = Promise.resolve();

/**
 * Give a document another path, and let the puzzle follow it. The old file stays as it was last saved.
 * @param {RulesDoc} doc
 * @param {string} path
 */
async function moveTo(doc, path) {
  if (open.rules.some((other) => other !== doc && other.file.path === path)) {
    throw new Error(`${path} is open already. Close it first, or choose another name.`);
  }
  const wasApplied = isApplied(doc);
  const oldName = stemOf(doc.file.path);
  doc.set({ file: { path, stamp: "" }, saved: null });
  if (wasApplied) changeVariants({ remove: oldName, add: await variantName(path) });
}

function typedName() {
  return inputById("rule-path").value.trim();
}

/**
 * Resolve to the path that a typed name stands for.
 * @param {RulesDoc} doc
 * @param {string} typed
 */
async function pathFor(doc, typed) {
  const name = typed.replace(/(\.lp)?$/i, ".lp");
  if (name === doc.file.path) return name;
  const { path } = await ask("rule_name", { to: name });
  return path;
}

/** Rename the rule file in the editor, and resolve once it has the name that is in the box. */
function takeName() {
  const doc = ruleDoc();
  const typed = typedName();
  async function rename() {
    const path = await pathFor(doc, typed);
    if (path !== doc.file.path) await moveTo(doc, path);
    const isBoxUnchanged = doc === open.rule && typedName() === typed;
    if (isBoxUnchanged) setValue("rule-path", path);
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
    if (choice !== REPLACE) await moveTo(doc, conflict.free);
    // Only the file that the user was asked about may be replaced.
    const stamp = doc.file.path === path ? conflict.stamp : "";
    reply = await ask("save_rules", { to: doc.file.path, text, stamp });
  }
  return reply;
}

/**
 * Save a rule file, and resolve to whether it was saved.
 * @param {RulesDoc} doc
 */
export async function saveRules(doc) {
  const reply = await saveDocument(doc, (text) => write(doc, text));
  if (!reply) return false;
  notify([`Saved ${reply.file.path}.`]);
  return true;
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
