// The text of the open rule file, in the Ace editor. Its history is the document's, so that it is kept.

import { $ } from "../core/dom.js";
import { open, subscribe, view } from "../core/store.js";
import { splice } from "../logic/patches.js";
import { aspMode, completer } from "./asp_mode.js";

// Typing with no longer pause is undone in one step.
const PAUSE_MS = 1000;
const { ace } = globalThis;
const sessions = new WeakMap();
let [group, typedAt, isFollowing] = [null, 0, false];

ace.config.set("useStrictCSP", true);
const editor = ace.edit($("code"), {
  ...{ behavioursEnabled: false, showPrintMargin: false, showFoldWidgets: false, enableMobileMenu: false },
  ...{ enableBasicAutocompletion: [completer], enableLiveAutocompletion: [completer] },
  ...{ fontSize: 13, textInputAriaLabel: "Rules" },
});
const suggestions = ace.require("ace/autocomplete").Autocomplete.for(editor);
// With loose matches, Enter at the end of a rule could take a suggestion.
suggestions.exactMatch = true;
// Ace narrows its list on a timer. An Enter that came first would leave the last letters typed in the text.
editor.commands.on("afterExec", () => suggestions.changeTimer.isPending() && suggestions.changeTimer.call());
// These keys are the page's and the browser's. Tab leaves the editor, as it does any field.
editor.commands.removeCommands(
  Object.fromEntries(["undo", "redo", "indent", "outdent", "showSettingsMenu", "gotoline"].map((name) => [name, name])),
);

function takeTyping(doc, session) {
  const text = session.getValue();
  if (text === doc.content.text) return;
  if (performance.now() - typedAt > PAUSE_MS || splice(doc.content.text, text).now.includes("\n")) group = {};
  typedAt = performance.now();
  open.touched = doc;
  doc.edit((content) => Object.assign(content, { text }), group);
}

function sessionOf(doc) {
  if (sessions.has(doc)) return sessions.get(doc);
  const session = new ace.EditSession(doc.content.text, aspMode);
  session.setOptions({ newLineMode: "unix", wrap: true, tabSize: 2, useWorker: false });
  // Ace reports a replacement as two changes.
  session.on("change", () => isFollowing || queueMicrotask(() => takeTyping(doc, session)));
  sessions.set(doc, { session, text: doc.content.text });
  return sessions.get(doc);
}

/** After an undo, or a change from elsewhere. */
function follow(session, text) {
  const { from, was, now } = splice(session.getValue(), text);
  if (!was && !now) return;
  const [start, end] = [from, from + was.length].map((index) => session.doc.indexToPosition(index));
  isFollowing = true;
  session.selection.moveToPosition(session.replace(ace.Range.fromPoints(start, end), now));
  isFollowing = false;
  editor.renderer.scrollCursorIntoView();
}

export const focusEditor = () => editor.focus();

export function goToLine(line) {
  editor.gotoLine(line, 0);
  editor.focus();
}

export function markLines(problems) {
  const annotation = ({ line, reason, isError, kind }) => ({
    row: line - 1,
    text: reason,
    type: kind ?? (isError ? "error" : "warning"),
  });
  editor.session.setAnnotations(problems.map(annotation));
}

subscribe(() => {
  if (!open.rule || view.tab !== "rules") return;
  const shown = sessionOf(open.rule);
  editor.setSession(shown.session);
  if (shown.text !== open.rule.content.text) follow(shown.session, open.rule.content.text);
  shown.text = open.rule.content.text;
});
new ResizeObserver(() => editor.resize()).observe($("code"));
