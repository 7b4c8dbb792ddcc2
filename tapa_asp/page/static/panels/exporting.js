// This panel gives links and texts to copy, and pictures and files to play to download.

/** @import { Shading } from "../types.js" */

import { element, selectAll, selectById, typedById } from "../core/dom.js";
import { notify, reporting } from "../core/messages.js";
import { handShading, known, puzzle, puzzleDoc, puzzleFields } from "../core/store.js";
import { ask } from "../logic/asking.js";
import { isShaded, noShading, stemOf } from "../logic/puzzles.js";

/**
 * Return a shading that has something in it, or else throw the complaint.
 * @param {Shading | null} shading
 * @param {string} complaint
 */
function unlessEmpty(shading, complaint) {
  if (!shading || !isShaded(shading)) throw new Error(complaint);
  return shading;
}

/** @param {string} choice This is the value of the select With. */
function chosenShading(choice) {
  switch (choice) {
    case "own":
      return unlessEmpty(handShading(), "You have shaded nothing under Solve.");
    case "shown":
      return unlessEmpty(known.shading, "The grid shows no shading.");
    case "stored":
      return unlessEmpty(puzzle(), "The puzzle has no stored answer.");
    default:
      return noShading();
  }
}

/** @param {string} format */
function exportAs(format) {
  const choice = selectById("with-shading").value;
  return ask("export", { ...puzzleFields(chosenShading(choice)), to: format, isToBeSeen: choice !== "stored" });
}

/**
 * Try to put a text on the clipboard, and resolve to a sentence on how that went.
 * @param {string} text
 */
async function putOnClipboard(text) {
  try {
    await navigator.clipboard.writeText(text);
    return "Copied.";
  } catch {
    return "The browser does not allow copying. Copy the text from the box.";
  }
}

/** @param {string} format */
async function copy(format) {
  const box = typedById("copied", HTMLTextAreaElement);
  box.hidden = true;
  const { text = "", notes = [] } = await exportAs(format);
  box.hidden = false;
  box.value = text.trim();
  const outcome = await putOnClipboard(text.trim());
  notify([outcome, ...notes]);
}

/**
 * @param {string} data It is in base64.
 * @param {string} ending This follows the puzzle's name.
 */
function offerFile(data, ending) {
  const stem = stemOf(puzzleDoc().file.path) || "puzzle";
  element("a", { href: `data:application/octet-stream;base64,${data}`, download: stem + ending }).click();
}

/** @param {string} format */
async function download(format) {
  const { data = "" } = await exportAs(format);
  offerFile(data, `.${format}`);
}

/** @param {string} kind This is "play", or "contest" for a file without the solution. */
async function downloadToPlay(kind) {
  notify(["Making the file…"]);
  const { data = "", notes = [] } = await ask("export", { ...puzzleFields(), to: kind, isToBeSeen: false });
  offerFile(data, `-${kind}.html`);
  notify(["The file opens in any browser, and needs nothing else.", ...notes]);
}

export function init() {
  for (const each of selectAll("[data-copies], [data-downloads], [data-plays]")) {
    const { copies, downloads, plays } = each.dataset;
    if (copies) each.onclick = reporting(() => copy(copies));
    if (downloads) each.onclick = reporting(() => download(downloads));
    if (plays) each.onclick = reporting(() => downloadToPlay(plays));
  }
}
