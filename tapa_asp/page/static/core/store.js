// What the tab has open and what it shows. Every part of the page subscribes to it.

import { Doc, Writer } from "../logic/document.js";
import { essenceOf, tidy } from "../logic/puzzles.js";
import { restoredView } from "../logic/view.js";

export const view = restoredView(null);

/** `rule` is the one of `rules` that the editor shows, and `touched` the document that was last worked on. */
export const open = { puzzle: null, rules: [], rule: null, touched: null };

/** What the server last said. `changesBehind` counts all else that outdates its answers, such as a changed file. */
export const known = {
  about: null,
  board: null,
  drawn: null,
  shading: null,
  variants: [],
  ruleFiles: [],
  changesBehind: 0,
};

/** The documents with changes that the folder does not have yet. */
export const undelivered = new Set();

export const writer = new Writer(crypto.randomUUID().slice(0, 8), (doc) => {
  undelivered.add(doc);
  update();
});

const [listeners, documents] = [[], []];

export const subscribe = (listener) => listeners.push(listener);

export function update(changes = {}) {
  if (changes.tab === "files" && view.tab !== "files") view.beforeFiles = view.tab;
  Object.assign(view, changes);
  if (open.puzzle) for (const listener of listeners) listener();
}

/** A document has one object, so that no copy of it goes stale. */
export function documentOf(record) {
  let doc = documents.find(({ id }) => id === record.id);
  if (!doc) {
    doc = new Doc(record, writer);
    documents.push(doc);
  } else if (!undelivered.has(doc) && (record.clock[writer.name] ?? 0) >= (doc.record.clock[writer.name] ?? 0)) {
    doc.adopt(record);
  }
  undelivered.add(doc);
  return doc;
}

/** After it is discarded. */
export function forget(id) {
  for (const doc of documents.filter((each) => each.id === id)) {
    documents.splice(documents.indexOf(doc), 1);
    undelivered.delete(doc);
  }
}

/** Under Files the grid stays as it was, so that nothing is given away. */
export const mode = () => (view.tab === "files" ? view.beforeFiles : view.tab);
export const isShading = () => mode() === "solve" || (mode() === "rules" && view.shades);
export const isHidden = () => open.puzzle.record.isHidden;
export const puzzle = () => open.puzzle.content.puzzle;

/** How its data lies on the board, once the server has said so. */
export function layout() {
  const { about, board } = known;
  return about && board ? { paths: about.paths, grids: board.grids, band: board.band } : undefined;
}

const sheetName = () => (mode() === "rules" ? "sample" : "solve");

/** The shading by hand. That for examples is apart from that of Solve, and both are apart from the stored answer. */
export const sheet = () => open.puzzle.content[sheetName()];

export function editContent(change, group = null, doc = open.puzzle) {
  const before = doc.content.puzzle;
  open.touched = doc;
  view.number = 1;
  doc.edit((content) => {
    change(content);
    tidy(content.puzzle, before);
  }, group);
}

export const editPuzzle = (change, group = null) => editContent((content) => change(content.puzzle), group);
export const editSheet = (change, group = null) => editContent((content) => change(content[sheetName()]), group);

export function unsavedRules() {
  const unsaved = open.rules.filter((doc) => doc.isUnsaved);
  return Object.fromEntries(unsaved.map((doc) => [doc.file.path, doc.content.text]));
}

/** The fields that every question about the puzzle needs. The shading takes the place of its stored answer. */
export function context({ answer, marks } = { answer: {}, marks: {} }) {
  const [path, symmetry] = [open.puzzle.file.path || ".", view.symmetry];
  return { puzzle: { ...puzzle(), answer, marks }, path, rules: unsavedRules(), symmetry };
}

/** All that the solver's results rest on. */
export function essence() {
  const rules = puzzle().variants.length && unsavedRules();
  return [essenceOf(puzzle()), open.puzzle.file.path, view.symmetry, rules, known.changesBehind];
}
