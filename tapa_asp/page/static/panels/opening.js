// This panel opens a puzzle: a pasted one, one from a file anywhere, or one from the folder.
// The puzzle that was open stays in the kept work.

/** @import { BookContents, BookPosition, Fields, KeptWork, Message, PuzzleDoc, PuzzleSource, View } from "../types.js" */

/**
 * A puzzle is opened to solve it, to set it, or with its solution as hidden as it was the last time.
 * @typedef {"solve" | "set" | "as before"} Purpose
 */

/**
 * This is a book whose puzzles are listed, with how it was opened.
 * @typedef {BookContents & { source: PuzzleSource, purpose: Purpose }} ListedBook
 */

import { fit } from "../board/viewport.js";
import {
  button,
  byId,
  fillList,
  focusBoard,
  hasChanged,
  helpText,
  inputById,
  selectAll,
  setText,
  typedById,
} from "../core/dom.js";
import { flush } from "../core/keeping.js";
import { dismiss, notify, offerOriginal, reporting, showError, warn } from "../core/messages.js";
import { documentOf, known, open, puzzle, puzzleDoc, subscribe, update, view } from "../core/store.js";
import { keepFresh } from "../core/watching.js";
import { ask, Channel, refuseIfTooLarge } from "../logic/asking.js";
import { isPuzzleRecord } from "../logic/document.js";

/** Base64 takes four characters for three bytes. */
const BASE64_GROWTH = 4 / 3;

/** The notice that offers other work has this topic. */
const OFFER = Symbol("offer");

const openingChannel = new Channel();
const filesChannel = new Channel();
const contentsChannel = new Channel();

/** @type {ListedBook} */
const NO_BOOK = { name: "", entries: [], book: [], source: {}, purpose: "as before" };

let listedBook = NO_BOOK;

// ---- Opening

/**
 * Make a document the open puzzle.
 * @param {PuzzleDoc} doc
 * @param {Partial<View>} viewChanges
 */
export function showPuzzle(doc, viewChanges = {}) {
  if (doc !== open.puzzle) {
    if (open.puzzle) dismiss(open.puzzle);
    dismiss(OFFER);
    known.description = null;
    known.picture = null;
    known.shading = null;
    known.epoch += 1;
    view.cursor = [1, 1];
    view.number = 1;
    open.puzzle = doc;
    open.touched = null;
    doc.disk = null;
    fit();
  }
  update(viewChanges);
}

/**
 * Resolve to the record of some kept work.
 * @param {KeptWork} entry
 */
export async function keptRecord({ id }) {
  await flush();
  const { records } = await ask("documents", { ids: [id] });
  const [record] = records;
  if (!record) throw new Error("It is no longer kept.");
  return record;
}

/**
 * Tell of a kept puzzle that the user may have expected in place of the open one.
 * @param {string} lead
 * @param {KeptWork} entry
 */
export function offerKeptPuzzle(lead, entry) {
  const openIt = reporting(async () => {
    const record = await keptRecord(entry);
    if (isPuzzleRecord(record)) showPuzzle(documentOf(record));
  });
  notify([`${lead}: ${entry.label}.`], { topic: OFFER, actions: { "Open that": openIt } });
}

/** @param {Error} error */
function showOpeningError(error) {
  // At the start another puzzle takes its place, and the reason must outlast that.
  if (open.puzzle) showError(error);
  else warn([error.message]);
}

/**
 * Ask for a puzzle. Resolve to the reply, or to null if it was cancelled or failed.
 * @template {"open_puzzle" | "new_puzzle"} Name
 * @param {Name} name
 * @param {Fields<Name>} fields
 * @param {(message: Message<Name>) => void} [onMessage]
 */
async function fetchPuzzle(name, fields, onMessage) {
  const stage = byId("stage");
  stage.ariaBusy = "true";
  if (open.puzzle) await flush();
  const reply = await openingChannel.run(name, fields, { onMessage, onError: showOpeningError });
  stage.ariaBusy = String(openingChannel.isRunning);
  return reply;
}

/**
 * Return the note on a puzzle that has just been left with edits, or none.
 * @param {PuzzleDoc | null} left
 */
function notesOnLeaving(left) {
  if (!left || left === open.puzzle || !left.isEdited) return [];
  return ["Your edits to the last puzzle are in Kept work, under Files."];
}

/**
 * @param {PuzzleDoc} doc
 * @param {Purpose} purpose
 */
function showFor(doc, purpose) {
  if (purpose === "as before") {
    showPuzzle(doc);
    return;
  }
  // The solution is hidden before anything of the puzzle is drawn.
  const isHidden = purpose === "solve";
  if (isHidden !== doc.record.isHidden) doc.set({ isHidden });
  showPuzzle(doc, { tab: purpose });
  focusBoard();
}

/**
 * @param {PuzzleSource} source
 * @param {Purpose} purpose
 * @param {Partial<BookPosition>} where Without this, the first puzzle of the source opens.
 */
export async function openPuzzle(source, purpose, where = {}) {
  const reply = await fetchPuzzle("open_puzzle", { source, ...where }, ({ contents }) => {
    if (contents) listedBook = { source, purpose, ...contents };
    if (open.puzzle) showBook();
  });
  if (!reply) return;
  const left = open.puzzle;
  const doc = documentOf(reply.record);
  showFor(doc, purpose);
  const notes = [...reply.notes, ...notesOnLeaving(left)];
  if (doc.isEdited && doc.record.saved !== null) offerOriginal(doc, notes);
  else notify(notes);
  if (reply.other) offerKeptPuzzle("You have other edits to this file in Kept work", reply.other);
}

/**
 * @param {number} rows
 * @param {number} cols
 */
export async function openBlank(rows, cols) {
  const reply = await fetchPuzzle("new_puzzle", { rows, cols });
  if (!reply) return;
  const left = open.puzzle;
  listedBook = NO_BOOK;
  showPuzzle(documentOf(reply.record), { tab: "set" });
  notify(notesOnLeaving(left));
}

/** @returns {Purpose} */
function purposeOfFiles() {
  return view.opensHidden ? "solve" : "as before";
}

/**
 * @param {File} file
 * @returns {Promise<string>}
 */
function base64Of(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => {
      const url = String(reader.result);
      resolve(url.slice(url.lastIndexOf(",") + 1));
    };
    reader.onerror = () => reject(new Error(`${file.name} cannot be read.`));
    reader.readAsDataURL(file);
  });
}

async function openUpload() {
  const upload = inputById("upload");
  const file = upload.files?.[0];
  // Without this, choosing the same file again would be no change.
  upload.value = "";
  if (!file) return;
  refuseIfTooLarge(file.size * BASE64_GROWTH);
  const data = file.size > 0 ? await base64Of(file) : "";
  await openPuzzle({ name: file.name, data }, purposeOfFiles());
}

/** @param {ClipboardEvent} event */
function onPaste(event) {
  const text = event.clipboardData?.getData("text");
  const isInField = document.activeElement?.matches("input, textarea");
  if (text && !isInField) openPuzzle({ text }, "solve");
}

// ---- The lists

/** @param {ListedBook} listed */
function bookItems({ source, purpose, entries, book }) {
  return entries.map(({ label, problem }, index) => {
    if (problem) return helpText(problem);
    const position = index + 1;
    const pick = () => openPuzzle(source, source.text ? purpose : purposeOfFiles(), { book, position });
    return button(pick, `${position}. ${label}`);
  });
}

/** List the puzzles of the book, if it has several, and mark the open one. */
function showBook() {
  const { name, purpose, entries, book } = listedBook;
  byId("book").hidden = entries.length < 2;
  if (hasChanged("entries", [name, purpose, entries, book])) fillList("entries", bookItems(listedBook));
  setText("book-name", `In ${name}`);
  const { file } = puzzleDoc();
  for (const [index, item] of selectAll("#entries > li > *").entries()) {
    const isOpen = index + 1 === file.position && book[index] === file.book[index];
    item.ariaCurrent = String(isOpen);
  }
}

/** @param {string} path */
function fileButton(path) {
  const made = button(() => openPuzzle({ path }, purposeOfFiles()), path);
  made.ariaCurrent = String(path === puzzleDoc().file.path);
  return made;
}

/** @param {string[]} files */
function showFiles(files) {
  if (!hasChanged("file list", [files, puzzleDoc().file.path])) return;
  if (files.length > 0) fillList("files", files.map(fileButton));
  else fillList("files", [helpText("No puzzle files yet.")]);
}

/** Fetch and list the puzzles in the file of the open puzzle, if it has one. */
function fetchOwnBook() {
  const { path, stamp } = puzzleDoc().file;
  if (!stamp) return;
  const source = { path };
  /** @param {Message<"contents">} message */
  function onMessage({ contents }) {
    if (!contents) return;
    listedBook = { source, purpose: "as before", ...contents };
    showBook();
  }
  contentsChannel.run("contents", { source }, { onMessage });
}

/** @param {Message<"files">} message */
function takeFiles({ files }) {
  if (files) showFiles(files);
}

function fetchFiles() {
  filesChannel.run("files", {}, { onMessage: takeFiles });
}

function refreshLists() {
  const isShown = view.tab === "files";
  const { id, file, disk } = puzzleDoc();
  if (!hasChanged("files", [isShown, id, file, disk?.stamp ?? file.stamp]) || !isShown) return;
  contentsChannel.cancel();
  showBook();
  fetchFiles();
  fetchOwnBook();
}

export function init() {
  const pasted = typedById("pasted", HTMLTextAreaElement);
  const opensHidden = inputById("opens-hidden");
  byId("solve-text").onclick = () => openPuzzle({ text: pasted.value }, "solve");
  byId("edit-text").onclick = () => openPuzzle({ text: pasted.value }, "set");
  byId("choose").onclick = () => byId("upload").click();
  byId("upload").onchange = reporting(openUpload);
  byId("new").onclick = () => openBlank(puzzle().rows, puzzle().cols);
  opensHidden.onchange = () => update({ opensHidden: opensHidden.checked });
  document.addEventListener("paste", onPaste);
  subscribe(["settings"], () => {
    opensHidden.checked = view.opensHidden;
  });
  subscribe(["mode", "puzzle"], refreshLists);
  keepFresh(["files"], filesChannel, fetchFiles);
}
