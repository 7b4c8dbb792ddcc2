// This module opens and closes rule files, and applies them to the grid.

/** @import { RulesDoc, RulesSource, View } from "../types.js" */

import { button, byId, fillGroups, hasChanged, inputById, selectById, setText } from "../core/dom.js";
import { discardDocument, flush } from "../core/keeping.js";
import { choose, dismiss, offerOriginal, reporting, reportingOneAtATime } from "../core/messages.js";
import {
  documentOf,
  known,
  open,
  puzzleFields,
  ruleDoc,
  subscribe,
  update,
  usesRuleFile,
  workOn,
} from "../core/store.js";
import { ask } from "../logic/asking.js";
import { stemOf } from "../logic/puzzles.js";
import {
  builtInGroups,
  builtInValue,
  changeVariants,
  fetchVariantsWith,
  isApplied,
  variantOf,
} from "../panels/variants.js";
import { focusEditor } from "./editor.js";
import { bringRulesAlong } from "./kept_rules.js";
import { saveRules } from "./rule_saving.js";

// These are the choices for the edits of a file that is closed.
const DISCARD = "Discard them";
const KEEP = "Keep them for later";
const SAVE = "Save them";

/**
 * Show a rule file in the editor. The grid follows one text for each path, so another document of that path closes,
 * and stays in the kept work.
 * @param {RulesDoc} doc
 * @param {Partial<View>} viewChanges
 */
export function showRules(doc, viewChanges = {}) {
  open.rules = open.rules.filter((other) => other === doc || other.file.path !== doc.file.path);
  if (!open.rules.includes(doc)) open.rules.push(doc);
  open.rule = doc;
  open.touched = doc;
  update(viewChanges);
  bringRulesAlong();
}

/**
 * Resolve to the document of a source, once it is known whether the puzzle can use it.
 * @param {RulesSource} source
 */
async function fetchRules(source) {
  await flush();
  const alreadyOpen = open.rules.find((doc) => doc.file.path === source.rulePath);
  if (alreadyOpen) return alreadyOpen;
  const { record } = await ask("open_rules", { ...puzzleFields(), ...source });
  await fetchVariantsWith(record);
  return documentOf(record);
}

/** @param {RulesSource} source */
export async function openRules(source) {
  showRules(await fetchRules(source));
}

/** Open the selected source, and apply it to the grid. A copy of a built-in variant takes the place of that. */
async function openSelected() {
  /** @type {RulesSource} */
  const source = JSON.parse(selectById("rule-source").value);
  const doc = await fetchRules(source);
  const hasKeptEdits = !open.rules.includes(doc) && doc.isEdited && doc.record.saved !== null;
  const name = variantOf(doc)?.name;
  showRules(doc, { helper: "" });
  if (name && !usesRuleFile(doc.file.path)) changeVariants({ remove: source.builtIn, add: name });
  workOn(doc);
  focusEditor();
  if (hasKeptEdits) offerOriginal(doc);
}

/**
 * Close a rule file. If no file has its rules, they are taken off the puzzle.
 * @param {RulesDoc} doc
 */
export function closeRules(doc) {
  const wasApplied = isApplied(doc);
  dismiss(doc);
  open.rules = open.rules.filter((other) => other !== doc);
  if (open.rule === doc) open.rule = open.rules.at(-1) ?? null;
  if (wasApplied && !doc.file.stamp) changeVariants({ remove: stemOf(doc.file.path) });
  update();
}

/**
 * Resolve to what becomes of a document that is closed. That is empty if it stays open.
 * @param {RulesDoc} doc
 */
async function choiceOnClosing(doc) {
  const isUntouched = !doc.file.stamp && doc.record.undo.length === 0 && doc.record.redo.length === 0;
  if (isUntouched) return DISCARD;
  if (!doc.isEdited) return KEEP;
  return choose(`${doc.file.path} has edits that are not saved.`, DISCARD, KEEP, SAVE);
}

async function closeShown() {
  const doc = ruleDoc();
  const choice = await choiceOnClosing(doc);
  if (!choice) return;
  if (choice === SAVE) {
    const isSaved = await saveRules(doc);
    if (!isSaved) return;
  } else if (choice === DISCARD) {
    await flush();
    await discardDocument(doc.id, doc.record.clock);
  }
  closeRules(doc);
}

function toggleApplied() {
  const name = variantOf(ruleDoc())?.name;
  if (inputById("applies").checked) changeVariants({ add: name });
  else changeVariants({ remove: name });
  focusEditor();
}

function showSources() {
  const template = { value: builtInValue(""), label: "The template" };
  const files = known.ruleFiles.map((path) => ({ value: JSON.stringify({ rulePath: path }), label: path }));
  fillGroups("rule-source", [{ heading: "", choices: [template, ...files] }, ...builtInGroups()]);
}

/** @param {RulesDoc} doc */
function fileTab(doc) {
  const label = doc.isUnsaved ? `${doc.file.path} •` : doc.file.path;
  const made = button(() => showRules(doc), label);
  made.ariaPressed = String(doc === open.rule);
  return made;
}

function showOpenFiles() {
  const hasFile = open.rule !== null;
  byId("editing").hidden = !hasFile;
  byId("trying").hidden = !hasFile;
  byId("no-editor").hidden = hasFile;
  const states = open.rules.map((doc) => [doc.id, doc.file.path, doc.isUnsaved, doc === open.rule]);
  if (!hasChanged("rule tabs", states)) return;
  // A single file needs no tab.
  const tabs = open.rules.length > 1 ? open.rules.map(fileTab) : [];
  byId("rule-tabs").replaceChildren(...tabs);
}

/**
 * Return what must be said about a file beside the box that applies it, if anything.
 * @param {RulesDoc} doc
 */
function noteOnApplying(doc) {
  if (isApplied(doc)) return "";
  if (usesRuleFile(doc.file.path)) return "The grid follows this file, since another includes it.";
  if (variantOf(doc)) return "";
  return "The puzzle cannot use this file: it is not in the puzzle's folder, or another of its name comes first.";
}

function showApplied() {
  const doc = open.rule;
  if (!doc) return;
  const box = inputById("applies");
  box.checked = isApplied(doc);
  box.disabled = !variantOf(doc);
  setText("reach", noteOnApplying(doc));
}

export function init() {
  byId("open-rules").onclick = reportingOneAtATime(openSelected);
  byId("close-rules").onclick = reporting(closeShown);
  byId("applies").onchange = toggleApplied;
  subscribe(["variants"], showSources);
  subscribe(["rules"], showOpenFiles);
  subscribe(["rules", "puzzle", "variants", "description"], showApplied);
}
