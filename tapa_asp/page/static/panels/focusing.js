// This module brings the keys to the document that the header names, wherever the focus is.

import { boardElement, byId, focusBoard } from "../core/dom.js";
import { isDialogOpen } from "../core/messages.js";
import { currentDoc, open, view, workOn } from "../core/store.js";
import { focusEditor } from "../rules/editor.js";

export const TEXT_FIELDS = "textarea, input:not([type=checkbox])";
/** These keys press a button, or leave it. */
const KEYS_OF_BUTTONS = ["Tab", "Enter", " "];
/** A second click on one of these buttons would do their job twice, or hit whatever has taken their place. */
const PRESSED_ONCE =
  "#save, :is(#controls > :not([data-part=solve]), #results > :not(#marking), #notice, dialog) button";

let wasMouseUsedLast = false;

export function focusDocument() {
  if (currentDoc() === open.rule) focusEditor();
  else focusBoard();
}

/** @param {FocusEvent} event */
function onFocusIn({ target }) {
  if (target === boardElement()) workOn(open.puzzle);
  else if (target instanceof Node && byId("editing").contains(target)) workOn(open.rule);
}

/** @param {KeyboardEvent} event */
function isCharacter({ key, ctrlKey, altKey, metaKey }) {
  // AltGr comes as Ctrl and Alt.
  return key.length === 1 && key !== " " && !metaKey && ctrlKey === altKey;
}

/**
 * Return whether the element that has the focus makes no use of a key.
 * @param {KeyboardEvent} event
 */
function isStray(event) {
  const { target, key } = event;
  if (!(target instanceof HTMLElement) || target.matches(TEXT_FIELDS)) return false;
  // The longer lists are searched by typing, but those below the grid only choose what is typed into it.
  if (target instanceof HTMLSelectElement) return byId("stage").contains(target) && isCharacter(event);
  return isCharacter(event) || (view.tab !== "files" && !KEYS_OF_BUTTONS.includes(key));
}

/** @param {KeyboardEvent} event */
function passStrayKeyOn(event) {
  wasMouseUsedLast = false;
  if (!open.puzzle || isDialogOpen() || !isStray(event)) return;
  if (currentDoc() === open.rule) {
    // The browser then puts the character where the focus is.
    if (isCharacter(event)) focusEditor();
    return;
  }
  const { key, shiftKey, ctrlKey, altKey, metaKey } = event;
  const copy = new KeyboardEvent("keydown", { key, shiftKey, ctrlKey, altKey, metaKey, cancelable: true });
  boardElement().dispatchEvent(copy);
  if (!copy.defaultPrevented) return;
  event.preventDefault();
  focusBoard();
}

/** Once the mouse has used a control, Space and the arrow keys belong to the grid again. */
function returnFocus() {
  const isTyping = document.activeElement?.matches(TEXT_FIELDS);
  if (wasMouseUsedLast && view.tab !== "rules" && !isTyping && !isDialogOpen()) focusBoard();
}

/**
 * @param {Event} event
 * @param {string} selector
 */
function isOn({ target }, selector) {
  return target instanceof Element && target.closest(selector) !== null;
}

/** @param {MouseEvent} event */
function dropSecondClick(event) {
  if (event.detail < 2 || !isOn(event, PRESSED_ONCE)) return;
  event.preventDefault();
  event.stopPropagation();
}

export function init() {
  document.addEventListener("focusin", onFocusIn);
  document.addEventListener("keydown", passStrayKeyOn);
  document.addEventListener("pointerdown", ({ pointerType }) => {
    wasMouseUsedLast = pointerType === "mouse";
  });
  for (const type of /** @type {const} */ (["mousedown", "click"])) {
    document.addEventListener(type, dropSecondClick, { capture: true });
  }
  document.addEventListener("click", (event) => {
    if (isOn(event, "button")) returnFocus();
  });
  document.addEventListener("change", (event) => {
    if (isOn(event, "select, [type=checkbox]")) returnFocus();
  });
}
