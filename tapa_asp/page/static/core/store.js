// The store holds what the tab has open, what it shows, and what the server last said.
//
// Whoever changes any of that calls `update`, which runs the listeners whose topics have changed. A change to a
// document calls `update` by itself.

/** @import { DocumentTypes, EditGroup, HandShading, Known, Layout, OpenDocuments, Puzzle } from "../types.js" */
/** @import { PuzzleContent, PuzzleFields, SomeDoc, StoredRecord, Table, View } from "../types.js" */

import { required } from "../logic/checks.js";
import { Doc, Writer } from "../logic/document.js";
import { constraintsOf, noShading, tidy } from "../logic/puzzles.js";
import { restoredView } from "../logic/view.js";

// ---- The state

export const view = restoredView(null);

/** @type {OpenDocuments} */
export const open = { puzzle: null, rules: [], rule: null, touched: null };

/** @type {Known} */
export const known = {
  description: null,
  board: null,
  picture: null,
  shading: null,
  marks: {},
  hint: null,
  variants: [],
  ruleFiles: [],
  epoch: 0,
};

/**
 * These documents have changes that the folder does not have yet.
 * @type {Set<SomeDoc>}
 */
export const undelivered = new Set();

/** Return eight random digits. A file to play may come by plain http, where browsers withhold `randomUUID`. */
function randomName() {
  const [number] = crypto.getRandomValues(new Uint32Array(1));
  return number.toString(16).padStart(8, "0");
}

/** @type {Writer} */
export const writer = new Writer(randomName(), (doc) => {
  undelivered.add(doc);
  update();
});

// ---- Listeners

/** @param {SomeDoc | null} doc */
function stateOf(doc) {
  return [doc, doc?.record, doc?.disk];
}

/** Each topic lists its values. They are compared by identity, so a value is replaced and never altered. */
const TOPICS = {
  puzzle: () => stateOf(open.puzzle),
  rules: () => [open.rule, ...open.rules.flatMap(stateOf)],
  touched: () => [open.touched],
  mode: () => [view.tab, view.beforeFiles, view.shades],
  cursor: () => [view.cursor, view.layer],
  settings: () => [view.symmetry, view.view, view.isLive, view.number, view.helper, view.pen, view.opensHidden],
  description: () => [known.description, known.board],
  picture: () => [known.picture],
  marks: () => [known.marks],
  hint: () => [known.hint],
  variants: () => [known.variants, known.ruleFiles],
  epoch: () => [known.epoch],
};

/** @typedef {keyof typeof TOPICS} Topic */

/** @type {(() => void)[]} */
const listeners = [];

/**
 * @param {unknown[]} one
 * @param {unknown[]} other
 */
function areIdentical(one, other) {
  return one.length === other.length && one.every((value, index) => value === other[index]);
}

/**
 * Run a listener at the first update, and at each one that finds any of its topics changed since it last ran.
 * @param {Topic[]} topics
 * @param {() => void} listener
 */
export function subscribe(topics, listener) {
  /** @type {unknown[]} */
  let seen = [];
  subscribeToAll(() => {
    const values = topics.flatMap((topic) => /** @type {unknown[]} */ (TOPICS[topic]()));
    if (areIdentical(values, seen)) return;
    seen = values;
    listener();
  });
}

/**
 * Run a listener at every update.
 * @param {() => void} listener
 */
export function subscribeToAll(listener) {
  listeners.push(listener);
}

/**
 * Change the view, and run the listeners in the order in which they subscribed. None runs until a puzzle is open.
 * @param {Partial<View>} changes
 */
export function update(changes = {}) {
  if (changes.tab === "files" && view.tab !== "files") view.beforeFiles = view.tab;
  Object.assign(view, changes);
  if (!open.puzzle) return;
  for (const listener of listeners) listener();
}

// ---- Documents

/**
 * These are all the documents that this tab has had open.
 * @type {SomeDoc[]}
 */
let documents = [];

/**
 * Return whether a record from the folder has all the changes that this tab has made to a document.
 * @param {StoredRecord} record
 * @param {SomeDoc} doc
 */
function hasOwnChanges(record, doc) {
  if (undelivered.has(doc)) return false;
  const stored = record.clock[writer.name] ?? 0;
  const own = doc.record.clock[writer.name] ?? 0;
  return stored >= own;
}

/**
 * Return the document of a record. Each id has one object, so that no copy of it goes stale.
 * @template {DocumentTypes} Types
 * @param {StoredRecord<Types>} record
 * @returns {Doc<Types>}
 */
export function documentOf(record) {
  let doc = /** @type {Doc<Types> | undefined} */ (documents.find(({ id }) => id === record.id));
  if (!doc) {
    doc = new Doc(record, writer);
    documents.push(doc);
  } else if (hasOwnChanges(record, doc)) {
    doc.adopt(record);
  }
  undelivered.add(doc);
  return doc;
}

/**
 * Drop a document that the folder has discarded.
 * @param {string} id
 */
export function forget(id) {
  for (const doc of documents) {
    if (doc.id === id) undelivered.delete(doc);
  }
  documents = documents.filter((doc) => doc.id !== id);
}

export function puzzleDoc() {
  return required(open.puzzle, "an open puzzle");
}

/** Return the rule file in the editor. There must be one. */
export function ruleDoc() {
  return required(open.rule, "an open rule file");
}

/**
 * Return the document that the header names. Undo, Redo and Save act on it.
 * Beside the editor, that is the puzzle only while it is worked on.
 * @returns {SomeDoc}
 */
export function currentDoc() {
  if (view.tab === "rules" && open.rule && open.touched !== open.puzzle) return open.rule;
  return puzzleDoc();
}

/** @param {SomeDoc | null} doc */
export function workOn(doc) {
  open.touched = doc;
  update();
}

/** @returns {SomeDoc[]} */
export function openDocuments() {
  return [puzzleDoc(), ...open.rules];
}

export function openRulePaths() {
  return open.rules.map((doc) => doc.file.path);
}

// ---- The open puzzle

export function puzzle() {
  return puzzleDoc().content.puzzle;
}

/** Return the tab that decides what the grid does. Under Files it stays as it was, so that nothing is given away. */
export function mode() {
  return view.tab === "files" ? view.beforeFiles : view.tab;
}

/** Return whether the grid is shaded by hand. */
export function isShading() {
  return mode() === "solve" || (mode() === "rules" && view.shades);
}

/** Return whether the puzzle's solution is hidden. */
export function isHidden() {
  return Boolean(puzzleDoc().record.isHidden);
}

/**
 * Return whether the puzzle uses a rule file of the user's, as far as the server has said.
 * @param {string} path
 */
export function usesRuleFile(path) {
  return known.description?.files.includes(path) ?? false;
}

/**
 * Return how the puzzle's data lies on the board, once the server has said so.
 * @returns {Layout | undefined}
 */
export function layout() {
  const { description, board } = known;
  if (!description || !board) return undefined;
  return { paths: description.paths, grids: board.grids, band: board.band };
}

/**
 * Return the hand shading of the present mode. Rules and Solve each have one, apart from the stored answer.
 * @param {PuzzleContent} content
 */
export function handShading(content = puzzleDoc().content) {
  return mode() === "rules" ? content.sample : content.solve;
}

/**
 * Change a puzzle's document, as a step that can be undone.
 * @param {(content: PuzzleContent) => void} change
 * @param {EditGroup | null} group
 */
export function editContent(change, group = null, doc = puzzleDoc()) {
  const before = doc.content.puzzle;
  open.touched = doc;
  view.number = 1;
  doc.edit((content) => {
    change(content);
    tidy(content.puzzle, before);
  }, group);
}

/**
 * @param {(puzzle: Puzzle) => void} change
 * @param {EditGroup | null} group
 */
export function editPuzzle(change, group = null) {
  editContent((content) => change(content.puzzle), group);
}

/**
 * @param {(shading: HandShading) => void} change
 * @param {EditGroup | null} group
 */
export function editHandShading(change, group = null) {
  editContent((content) => change(handShading(content)), group);
}

// ---- What the server is told

/**
 * Return the texts of the open rule files that are not saved, by path.
 * @returns {Table<string>}
 */
export function unsavedRules() {
  const unsaved = open.rules.filter((doc) => doc.isUnsaved);
  return Object.fromEntries(unsaved.map((doc) => [doc.file.path, doc.content.text]));
}

/**
 * Return the fields that every question about the puzzle needs. The shading takes the place of its stored answer.
 * @returns {PuzzleFields}
 */
export function puzzleFields({ answer, marks } = noShading()) {
  return {
    puzzle: { ...puzzle(), answer, marks },
    path: puzzleDoc().file.path || ".",
    rules: unsavedRules(),
    symmetry: view.symmetry,
  };
}

/**
 * A listener that reads `solverInput` needs these topics.
 * @type {Topic[]}
 */
export const SOLVER_TOPICS = ["puzzle", "rules", "settings", "epoch"];

/** Return all that the solver's results depend on. While this stays the same, they still hold. */
export function solverInput() {
  const hasVariants = puzzle().variants.length > 0;
  return {
    constraints: constraintsOf(puzzle()),
    path: puzzleDoc().file.path,
    symmetry: view.symmetry,
    rules: hasVariants ? unsavedRules() : null,
    epoch: known.epoch,
  };
}
