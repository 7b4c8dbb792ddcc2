// This module shows the notes on lines of rule files: in the editor's margin, and in a list below it.

/** @import { LineNote } from "../types.js" */
/** @typedef {LineNote & { file: string, line: number }} PlacedNote */

import { button, fillList, hasChanged } from "../core/dom.js";
import { onAsking, onProblems } from "../core/live.js";
import { reporting } from "../core/messages.js";
import { known, open, openRulePaths, subscribe, view } from "../core/store.js";
import { goToLine, markLines } from "./editor.js";
import { openRules } from "./rule_files.js";

/**
 * These are the latest notes from each source. Those of the workbench are only marked, since it has its own list.
 * @type {Record<"grid" | "examples" | "workbench", LineNote[]>}
 */
const notes = { grid: [], examples: [], workbench: [] };

/**
 * Show notes in place of the last ones from the same source.
 * @param {keyof typeof notes} source
 * @param {LineNote[]} found
 */
export function reportOnLines(source, found) {
  notes[source] = found;
  showProblems();
}

/**
 * Return whether a note is about a line of one of the user's rule files.
 * @param {LineNote} note
 * @returns {note is PlacedNote}
 */
export function isInOwnFile(note) {
  if (!note.file || !note.line) return false;
  return known.ruleFiles.includes(note.file) || openRulePaths().includes(note.file);
}

/**
 * Return a button that shows a note, and leads to its line.
 * @param {PlacedNote} note
 */
export function jumpButton({ file, line, reason }) {
  const isInEditor = file === open.rule?.file.path;
  const jump = reporting(async () => {
    if (!isInEditor) await openRules({ rulePath: file });
    goToLine(line);
  });
  const place = isInEditor ? `Line ${line}` : `${file}, line ${line}`;
  return button(jump, `${place}: ${reason}`);
}

/** Return the notes to list. The grid and the examples may both have found the same. */
function listedNotes() {
  /** @type {Map<string, PlacedNote>} */
  const distinct = new Map();
  for (const note of [...notes.grid, ...notes.examples]) {
    if (isInOwnFile(note)) distinct.set(`${note.file} ${note.line} ${note.reason}`, note);
  }
  return [...distinct.values()];
}

function showProblems() {
  const path = open.rule?.file.path;
  const listed = listedNotes();
  if (!hasChanged("problems", [listed, notes.workbench, open.rule?.id, path, view.tab])) return;
  fillList("problems", listed.map(jumpButton));
  const marked = [...listed, ...notes.workbench];
  markLines(marked.filter(({ file }) => file === path));
}

export function init() {
  onAsking(() => reportOnLines("grid", []));
  onProblems((problems) => reportOnLines("grid", problems));
  subscribe(["rules", "variants", "mode"], showProblems);
}
