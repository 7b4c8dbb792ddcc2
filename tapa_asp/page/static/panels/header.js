// The header has the tabs, the name of the document, Undo, Redo and Save. The keys that work everywhere are here too.

/** @import { SomeDoc } from "../types.js" */

import {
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
import { currentDoc, open, puzzle, puzzleDoc, ruleDoc, subscribe, update, view } from "../core/store.js";
import { oneOf, TABS } from "../logic/view.js";
import { saveShownRules } from "../rules/rule_saving.js";
import { focusDocument, TEXT_FIELDS } from "./focusing.js";
import { savePuzzle } from "./saving.js";

/**
 * This field has typing that no document has taken, such as a name before Enter. In it, Ctrl+Z is the browser's.
 * @type {EventTarget | null}
 */
let fieldWithDraft = null;

function undo() {
  view.number = 1;
  currentDoc().undo();
}

function redo() {
  view.number = 1;
  currentDoc().redo();
}

const save = reporting(async () => {
  if (document.activeElement === byId("save-name")) typedById("save-as", HTMLFormElement).requestSubmit();
  else if (currentDoc() === open.rule) await saveShownRules();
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
  if (isFromPointer(event)) focusDocument();
}

/** @param {EventTarget | null} target */
function isInEditor(target) {
  return target instanceof Node && byId("code").contains(target);
}

/** @param {Event} event */
function noteDraft({ target }) {
  const isTextField = target instanceof Element && target.matches(TEXT_FIELDS);
  if (isTextField && !target.matches(".ace_text-input")) fieldWithDraft = target;
}

function forgetDraft() {
  fieldWithDraft = null;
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
  if (event.target === fieldWithDraft) return null;
  if (key === "z") return event.shiftKey ? redo : undo;
  if (key === "y") return redo;
  return null;
}

/** @param {KeyboardEvent} event */
function onKeyDown(event) {
  if (isDialogOpen() || !open.puzzle) return;
  // In the editor, Escape is often meant for suggestions that have just gone. It stops only work that shows Stop.
  const mayStop = !isInEditor(event.target) || !byId("stop").hidden;
  if (event.key === "Escape" && mayStop) stopAll();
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
  const { record } = currentDoc();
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
  if (currentDoc() === open.rule) setText("name", withStates(ruleDoc().file.path, ruleDoc()));
  else setText("name", withStates(puzzleName(), puzzleDoc()));
  document.title = `${puzzleName()} – Tapa`;
}

export function init() {
  for (const tabButton of selectAll("[data-opens]")) tabButton.onclick = (event) => openTab(tabButton, event);
  onClickWithoutFocus("undo", (event) => clickHistory(undo, event));
  onClickWithoutFocus("redo", (event) => clickHistory(redo, event));
  onClickWithoutFocus("save", save);
  onClickWithoutFocus("stop", stopAll);
  // The draft is noted before the field's own handler can put it into a document.
  document.addEventListener("input", noteDraft, { capture: true });
  document.addEventListener("change", forgetDraft);
  subscribe(["puzzle", "rules"], forgetDraft);
  document.addEventListener("keydown", onKeyDown);
  subscribe(["mode"], showTab);
  subscribe(["puzzle", "rules", "touched", "mode"], showHistoryButtons);
  subscribe(["puzzle", "rules", "touched", "mode"], showName);
}
