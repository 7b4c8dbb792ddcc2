// Opening a puzzle: pasted, from a file anywhere, or from the folder.

import { $, button, element, fillList, hasChanged } from "./dom.js";
import { choose, notify, reporting } from "./messages.js";
import { savePuzzle } from "./saving.js";
import { ask, refuseIfTooLarge } from "./server.js";
import { blankPuzzle, isPuzzleUnsaved, replacePuzzle, state, subscribe } from "./store.js";
import { listVariants } from "./variants.js";

const NO_FILE = { path: "", position: 0, stamp: "", canSave: false };

async function mayLeave() {
  if (!state.file.saved || !isPuzzleUnsaved()) return true;
  const choice = await choose("This puzzle has edits that are not saved.", "Discard them", "Save them");
  return choice === "Save them" ? savePuzzle() : Boolean(choice);
}

/** `source` has a path, a text, or data with a name. */
async function read(source) {
  const { entries, stamp = "", canSave = false } = await ask("read", source);
  const book = { source, entries, file: { path: source.path ?? "", stamp, canSave } };
  const pick = (position) => reporting(async () => (await mayLeave()) && open(source, position));
  const item = ({ label, problem }, index) =>
    problem ? element("p", { className: "help" }, problem) : button(pick(index + 1), `${index + 1}. ${label}`);
  $("book").hidden = entries.length < 2;
  $("book-name").textContent = `In ${source.path ?? source.name ?? "the text"}`;
  if (hasChanged("entries", [source.path ?? source, entries.map(({ label, problem }) => problem ?? label)])) {
    fillList("entries", entries.map(item));
  }
  return book;
}

async function take({ entries, file }, wanted) {
  const position = wanted || entries.findIndex((entry) => entry.puzzle) + 1 || 1;
  const { puzzle, problem, notes } = entries[position - 1] ?? { problem: `There is no puzzle ${position} in it.` };
  if (problem) throw new Error(problem);
  replacePuzzle(puzzle, { ...file, position });
  for (const [index, item] of [...$("entries").children].entries()) {
    item.firstChild.ariaCurrent = index + 1 === position;
  }
  notify(notes);
  await listVariants();
}

/** Without a position, the first puzzle that can be read. */
export const open = async (source, position = 0) => take(await read(source), position);

/** Takes a changed file in, unless the puzzle is edited meanwhile. */
export async function reloadPuzzle() {
  const { puzzle, file } = state;
  const book = await read({ path: file.path });
  if (state.puzzle === puzzle) await take(book, file.position);
}

const openAsked = reporting(async (source) => {
  if (await mayLeave()) await open(source);
});

async function listFiles() {
  const { files } = await ask("files");
  const item = (path) =>
    Object.assign(
      button(() => openAsked({ path }), path),
      { ariaCurrent: path === state.file.path },
    );
  fillList("files", files.length ? files.map(item) : [element("p", { className: "help" }, "No puzzle files yet.")]);
  if (files.includes(state.file.path)) await read({ path: state.file.path });
}

function base64Of(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result.slice(reader.result.lastIndexOf(",") + 1));
    reader.onerror = () => reject(new Error(`${file.name} cannot be read.`));
    reader.readAsDataURL(file);
  });
}

$("read-text").onclick = () => openAsked({ text: $("pasted").value });
$("choose").onclick = () => $("upload").click();
$("upload").onchange = reporting(async () => {
  const [file] = $("upload").files;
  $("upload").value = "";
  refuseIfTooLarge((file.size * 4) / 3);
  await openAsked({ name: file.name, data: file.size ? await base64Of(file) : "" });
});
$("new").onclick = reporting(async () => {
  if (await mayLeave()) replacePuzzle(blankPuzzle(state.puzzle.rows, state.puzzle.cols), NO_FILE);
});
document.addEventListener("paste", (event) => {
  if (!document.activeElement.matches("input, textarea")) openAsked({ text: event.clipboardData.getData("text") });
});

subscribe(() => {
  const isShown = state.tab === "files";
  if (hasChanged("files", isShown && [state.file.path, state.file.stamp]) && isShown) reporting(listFiles)();
});
