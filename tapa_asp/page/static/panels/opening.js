// Opening a puzzle: pasted, from a file anywhere, or from the folder. The one that was open stays in the kept work.

import { fit } from "../board/viewport.js";
import { $, button, element, fillList, hasChanged, setText } from "../core/dom.js";
import { flush } from "../core/keeping.js";
import { complain, dismiss, notify, reporting, warn } from "../core/messages.js";
import { documentOf, known, open, puzzle, subscribe, update, view } from "../core/store.js";
import { Channel, refuseIfTooLarge } from "../logic/asking.js";

const [opening, listing, browsing] = [new Channel(), new Channel(), new Channel()];

/** The book whose puzzles are listed, with how it was opened. */
let listed = null;

export function showPuzzle(doc, changes = {}) {
  if (doc !== open.puzzle) {
    dismiss(open.puzzle);
    Object.assign(known, { about: null, drawn: null, shading: null, changesBehind: known.changesBehind + 1 });
    Object.assign(view, { cursor: [1, 1], number: 1 });
    Object.assign(open, { puzzle: doc, touched: null });
    doc.disk = null;
    fit();
  }
  update(changes);
}

async function fetched(name, fields, onFrame = undefined) {
  $("stage").ariaBusy = "true";
  if (open.puzzle) await flush();
  // At the start another puzzle takes its place, and the reason must outlast that.
  const onError = (error) => (open.puzzle ? complain(error) : warn([error.message]));
  const reply = await opening.run(name, fields, { onFrame, onError });
  $("stage").ariaBusy = String(opening.isRunning);
  return reply;
}

/** `source` has a path, a text, or data with a name. With `isHidden` undefined, it stays as hidden as it was. */
export async function openPuzzle(source, isHidden, where = {}) {
  const list = ({ contents }) => {
    if (contents) listed = { source, isHidden, ...contents };
    if (open.puzzle) showBook();
  };
  const reply = await fetched("open_puzzle", { source, ...where }, list);
  if (!reply) return;
  const [doc, left] = [documentOf(reply.record), open.puzzle];
  // Before anything of it is drawn.
  if (isHidden !== undefined && isHidden !== doc.record.isHidden) doc.set({ isHidden });
  showPuzzle(doc, isHidden === undefined ? {} : { tab: isHidden ? "solve" : "set" });
  if (isHidden !== undefined) $("board").focus({ preventScroll: true });
  const notes = [...reply.notes, ...leaving(left, doc)];
  if (!doc.isEdited || doc.record.saved === null) return notify(notes);
  const actions = { "Go back to the original": () => doc.load(doc.record.saved) };
  notify([...notes, "It has your edits from last time, which are not saved."], { actions });
}

const leaving = (left, doc) =>
  left && left !== doc && left.isEdited ? ["Your edits to the last puzzle are in Kept work, under Files."] : [];

export async function openBlank(rows, cols) {
  const [reply, left] = [await fetched("new_puzzle", { rows, cols }), open.puzzle];
  if (!reply) return;
  listed = null;
  showPuzzle(documentOf(reply.record), { tab: "set" });
  notify(leaving(left, open.puzzle));
}

const forFiles = () => view.opensHidden || undefined;

function showBook() {
  const { source, isHidden, name, entries = [], book = [] } = listed ?? {};
  $("book").hidden = entries.length < 2;
  const pick = (position) => () => openPuzzle(source, source.text ? isHidden : forFiles(), { book, position });
  const item = ({ label, problem }, index) =>
    problem ? element("p", { className: "help" }, problem) : button(pick(index + 1), `${index + 1}. ${label}`);
  if (hasChanged("entries", [name, isHidden, entries, book])) fillList("entries", entries.map(item));
  setText("book-name", `In ${name}`);
  const { file } = open.puzzle;
  const isCurrent = (index) => index + 1 === file.position && book[index] === file.book[index];
  for (const [index, entry] of [...$("entries").children].entries()) entry.firstChild.ariaCurrent = isCurrent(index);
}

function showFiles({ files }) {
  const { path: own, stamp } = open.puzzle.file;
  const item = (path) =>
    Object.assign(
      button(() => openPuzzle({ path }, forFiles()), path),
      { ariaCurrent: path === own },
    );
  const items = files.length ? files.map(item) : [element("p", { className: "help" }, "No puzzle files yet.")];
  if (hasChanged("file list", [files, own])) fillList("files", items);
  const list = ({ contents }) => {
    listed = { source: { path: own }, ...contents };
    showBook();
  };
  if (stamp) browsing.run("contents", { source: { path: own } }, { onFrame: list, onError() {} });
}

function base64Of(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result.slice(reader.result.lastIndexOf(",") + 1));
    reader.onerror = () => reject(new Error(`${file.name} cannot be read.`));
    reader.readAsDataURL(file);
  });
}

$("solve-text").onclick = () => openPuzzle({ text: $("pasted").value }, true);
$("edit-text").onclick = () => openPuzzle({ text: $("pasted").value }, false);
$("opens-hidden").onchange = () => update({ opensHidden: $("opens-hidden").checked });
$("choose").onclick = () => $("upload").click();
$("upload").onchange = reporting(async () => {
  const [file] = $("upload").files;
  $("upload").value = "";
  refuseIfTooLarge((file.size * 4) / 3);
  await openPuzzle({ name: file.name, data: file.size ? await base64Of(file) : "" }, forFiles());
});
$("new").onclick = () => openBlank(puzzle().rows, puzzle().cols);
document.addEventListener("paste", (event) => {
  const text = event.clipboardData.getData("text");
  if (text && !document.activeElement.matches("input, textarea")) openPuzzle({ text }, true);
});

subscribe(() => {
  const isShown = view.tab === "files";
  $("opens-hidden").checked = view.opensHidden;
  if (!hasChanged("files", isShown && [open.puzzle.id, open.puzzle.file]) || !isShown) return;
  browsing.cancel();
  showBook();
  listing.run("files", {}, { onFrame: showFiles, onError() {} });
});
