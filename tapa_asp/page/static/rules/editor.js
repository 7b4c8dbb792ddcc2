// This module shows the open rule file in the Ace editor. The history is the document's, not Ace's, so that it is kept.

/** @import { VocabularyEntry } from "../logic/completing.js" */
/** @import { EditGroup, LineNote, RulesDoc } from "../types.js" */
/** @import { Annotation, Editor, Mode, Session } from "./ace.js" */

import { byId } from "../core/dom.js";
import { open, subscribe, view } from "../core/store.js";
import { required } from "../logic/checks.js";
import { splice } from "../logic/patches.js";
import { makeCompleter, makeMode } from "./asp_mode.js";

/** Typing with no longer pause than this is undone in one step. */
const PAUSE_MS = 1000;
/** The keys of these commands are the page's and the browser's. Tab leaves the editor, as it does any field. */
const REMOVED_COMMANDS = ["undo", "redo", "indent", "outdent", "showSettingsMenu", "gotoline"];

/** @type {Editor} */
let editor;
/** @type {Mode} */
let aspMode;

/**
 * Each document has its own session, with the text that the document had when it was last shown.
 * @type {WeakMap<RulesDoc, { session: Session, text: string }>}
 */
const sessions = new WeakMap();

/** @type {EditGroup | null} */
let typingGroup = null;
let typedAt = 0;
/** While this is set, a change in the editor comes from the document and is no typing. */
let isFollowing = false;

/**
 * Put the text of a session into its document.
 * @param {RulesDoc} doc
 * @param {Session} session
 */
function takeTyping(doc, session) {
  const text = session.getValue();
  if (text === doc.content.text) return;
  const hasPaused = performance.now() - typedAt > PAUSE_MS;
  const startsLine = splice(doc.content.text, text).now.includes("\n");
  if (hasPaused || startsLine) typingGroup = {};
  typedAt = performance.now();
  open.touched = doc;
  doc.edit((content) => {
    content.text = text;
  }, typingGroup);
}

/** @param {RulesDoc} doc */
function addSession(doc) {
  const { text } = doc.content;
  const session = new globalThis.ace.EditSession(text, aspMode);
  session.setOptions({ newLineMode: "unix", wrap: true, tabSize: 2, useWorker: false });
  session.on("change", () => {
    // Ace reports a replacement as two changes, so the text is read after both.
    if (!isFollowing) queueMicrotask(() => takeTyping(doc, session));
  });
  const shown = { session, text };
  sessions.set(doc, shown);
  return shown;
}

/**
 * Give a session the text of its document, after an undo or a change from elsewhere.
 * @param {Session} session
 * @param {string} text
 */
function follow(session, text) {
  const { from, was, now } = splice(session.getValue(), text);
  if (!was && !now) return;
  const start = session.doc.indexToPosition(from);
  const end = session.doc.indexToPosition(from + was.length);
  isFollowing = true;
  const newEnd = session.replace(globalThis.ace.Range.fromPoints(start, end), now);
  session.selection.moveToPosition(newEnd);
  isFollowing = false;
  editor.renderer.scrollCursorIntoView();
}

function showText() {
  const doc = open.rule;
  if (!doc || view.tab !== "rules") return;
  const shown = sessions.get(doc) ?? addSession(doc);
  editor.setSession(shown.session);
  if (shown.text !== doc.content.text) follow(shown.session, doc.content.text);
  shown.text = doc.content.text;
}

export function focusEditor() {
  editor.focus();
}

/** @param {number} line */
export function goToLine(line) {
  editor.gotoLine(line, 0);
  editor.focus();
}

/**
 * @param {LineNote} note
 * @returns {Annotation}
 */
function annotationOf({ line, reason, isError, kind }) {
  const usualKind = isError ? "error" : "warning";
  return { row: (line ?? 0) - 1, text: reason, type: kind ?? usualKind };
}

/**
 * Put a sign in the margin for each note, in place of those that are there.
 * @param {LineNote[]} notes
 */
export function markLines(notes) {
  editor.session.setAnnotations(notes.map(annotationOf));
}

function tuneSuggestions() {
  const { Autocomplete } = globalThis.ace.require("ace/autocomplete");
  const suggestions = Autocomplete.for(editor);
  // With loose matches, Enter at the end of a rule could take a suggestion.
  suggestions.exactMatch = true;
  // Between the arguments of a suggestion, Tab goes on to the next one even while a new list is up.
  suggestions.keyboardHandler.bindKey("Tab", () => {
    if (!editor.tabstopManager) return suggestions.insertMatch();
    suggestions.detach();
    return editor.tabstopManager.tabNext(1);
  });
  // Ace narrows its list on a timer. An Enter that came first would leave the last letters typed in the text.
  editor.commands.on("afterExec", () => {
    if (suggestions.changeTimer.isPending()) suggestions.changeTimer.call();
    // Once a suggestion has been typed out in full, Enter must start a new line.
    const { filtered = [], filterText } = suggestions.completions ?? {};
    if (filtered.some(({ caption }) => caption === filterText)) suggestions.detach();
  });
}

export function init() {
  const holder = byId("code");
  /** @type {VocabularyEntry[]} */
  const vocabulary = JSON.parse(required(holder.dataset.words, "the vocabulary of rule files"));
  const completer = makeCompleter(vocabulary);
  aspMode = makeMode(vocabulary);
  globalThis.ace.config.set("useStrictCSP", true);
  editor = globalThis.ace.edit(holder, {
    behavioursEnabled: false,
    showPrintMargin: false,
    showFoldWidgets: false,
    enableMobileMenu: false,
    enableBasicAutocompletion: [completer],
    enableLiveAutocompletion: [completer],
    fontSize: 13,
    textInputAriaLabel: "Rules",
  });
  tuneSuggestions();
  for (const command of REMOVED_COMMANDS) editor.commands.removeCommand(command);
  new ResizeObserver(() => editor.resize()).observe(holder);
  subscribe(["rules", "mode"], showText);
}
