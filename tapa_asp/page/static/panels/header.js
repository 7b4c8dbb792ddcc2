// The header has the tabs, the name of the document, Undo, Redo and Save. The keys that work everywhere are here too.

/** @import { SomeDoc } from "../types.js" */

import {
  boardElement,
  buttonById,
  byId,
  focusBoard,
  hasChanged,
  onClickWithoutFocus,
  selectAll,
  setText,
  typedById,
} from "../core/dom.js";
import { isDialogOpen, reporting } from "../core/messages.js";
import { stopAll } from "../core/stopping.js";
import { open, puzzle, puzzleDoc, ruleDoc, subscribe, update, view } from "../core/store.js";
import { oneOf, TABS } from "../logic/view.js";
import { focusEditor } from "../rules/editor.js";
import { saveShownRules } from "../rules/rule_saving.js";
import { savePuzzle } from "./saving.js";

/** In these fields, Ctrl+Z and Ctrl+Y are the browser's. */
const FIELDS_WITH_OWN_UNDO = "textarea:not(.ace_text-input), input:not([type=checkbox])";

function isEditorShown() {
  return view.tab === "rules" && open.rule !== null;
}

/**
 * Return the document that Undo and Redo act on. Beside the editor, that is the puzzle only while it is worked on.
 * @returns {SomeDoc}
 */
function historyDoc() {
  if (isEditorShown() && open.touched !== open.puzzle) return ruleDoc();
  return puzzleDoc();
}

function undo() {
  view.number = 1;
  historyDoc().undo();
}

function redo() {
  view.number = 1;
  historyDoc().redo();
}

const save = reporting(async () => {
  if (document.activeElement === byId("save-name")) typedById("save-as", HTMLFormElement).requestSubmit();
  else if (isEditorShown()) await saveShownRules();
  else await savePuzzle();
});

/**
 * Return whether a click came from a mouse or a finger. Whoever came by the keyboard keeps the focus where it is.
 * @param {MouseEvent} event
 */
function isFromPointer(event) {
  return event.detail > 0;
}

/**
 * @param {HTMLElement} tabButton
 * @param {MouseEvent} event
 */
function openTab(tabButton, event) {
  const tab = oneOf(TABS, tabButton.dataset.opens);
  open.touched = null;
  update({ tab, layer: "" });
  if (isFromPointer(event) && (tab === "set" || tab === "solve")) focusBoard();
}

/**
 * Run Undo or Redo for its button, and put the focus where the change was.
 * @param {() => void} action
 * @param {MouseEvent} event
 */
function clickHistory(action, event) {
  action();
  if (!isFromPointer(event)) return;
  if (historyDoc() === open.rule) focusEditor();
  else focusBoard();
}

/** @param {EventTarget | null} target */
function isInEditor(target) {
  return target instanceof Node && byId("code").contains(target);
}

/** @param {EventTarget | null} target */
function documentAt(target) {
  if (target === boardElement()) return open.puzzle;
  if (isInEditor(target)) return open.rule;
  return null;
}

/** @param {FocusEvent} event */
function onFocusIn({ target }) {
  const touched = documentAt(target);
  if (!touched || touched === open.touched) return;
  open.touched = touched;
  update();
}

/**
 * Return the action of a key with Ctrl or Command, if it has one.
 * @param {KeyboardEvent} event
 */
function shortcutOf(event) {
  const isCommand = (event.ctrlKey || event.metaKey) && !event.altKey;
  if (!isCommand) return null;
  const key = event.key.toLowerCase();
  if (key === "s") return save;
  if (event.target instanceof Element && event.target.matches(FIELDS_WITH_OWN_UNDO)) return null;
  if (key === "z") return event.shiftKey ? redo : undo;
  if (key === "y") return redo;
  return null;
}

/** @param {KeyboardEvent} event */
function onKeyDown(event) {
  if (isDialogOpen() || !open.puzzle) return;
  // In the editor, Escape closes the suggestions.
  if (event.key === "Escape" && !isInEditor(event.target)) stopAll();
  const action = shortcutOf(event);
  if (!action) return;
  event.preventDefault();
  action();
}

function showTab() {
  if (!hasChanged("tab", view.tab)) return;
  document.body.dataset.tab = view.tab;
  scrollTo(0, 0);
  for (const each of selectAll("[data-opens]")) each.ariaCurrent = String(each.dataset.opens === view.tab);
  for (const part of selectAll("#controls [data-part]")) part.hidden = part.dataset.part !== view.tab;
}

function showHistoryButtons() {
  const { record } = historyDoc();
  buttonById("undo").disabled = record.undo.length === 0;
  buttonById("redo").disabled = record.redo.length === 0;
}

/** Return the puzzle's title and where its file has it. */
function puzzleName() {
  const { path, position, book } = puzzleDoc().file;
  const { title } = puzzle().info;
  const parts = [];
  if (title) parts.push(title);
  if (path) {
    const isOneOfSeveral = book.length > 1 && position > 0;
    parts.push(isOneOfSeveral ? `${path}, puzzle ${position}` : path);
  }
  return parts.join(" · ") || "Untitled";
}

/**
 * @param {string} name
 * @param {SomeDoc} doc
 */
function withStates(name, doc) {
  const states = [];
  if (doc.record.isCopy) states.push("a copy");
  if (doc.isUnsaved) states.push("not saved");
  if (states.length === 0) return name;
  return `${name} (${states.join(", ")})`;
}

function showName() {
  if (isEditorShown()) setText("name", withStates(ruleDoc().file.path, ruleDoc()));
  else setText("name", withStates(puzzleName(), puzzleDoc()));
  document.title = `${puzzleName()} – Tapa`;
}

export function init() {
  for (const tabButton of selectAll("[data-opens]")) tabButton.onclick = (event) => openTab(tabButton, event);
  onClickWithoutFocus("undo", (event) => clickHistory(undo, event));
  onClickWithoutFocus("redo", (event) => clickHistory(redo, event));
  onClickWithoutFocus("save", save);
  onClickWithoutFocus("stop", stopAll);
  document.addEventListener("focusin", onFocusIn);
  document.addEventListener("keydown", onKeyDown);
  subscribe(["mode"], showTab);
  subscribe(["puzzle", "rules", "touched", "mode"], showHistoryButtons);
  subscribe(["puzzle", "rules", "mode"], showName);
}
