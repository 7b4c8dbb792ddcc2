// Links and texts to copy, and pictures to download.

import { $, all, element } from "../core/dom.js";
import { notify, reporting } from "../core/messages.js";
import { context, known, open, puzzle, sheet } from "../core/store.js";
import { ask } from "../logic/asking.js";
import { isShaded, stemOf } from "../logic/puzzles.js";

const SHADINGS = {
  own: { get: sheet, lack: "You have shaded nothing under Solve." },
  shown: { get: () => known.shading, lack: "The grid shows no shading." },
  stored: { get: puzzle, lack: "The puzzle has no stored answer." },
};

async function exported(to) {
  const choice = $("with-shading").value;
  const shading = SHADINGS[choice]?.get();
  if (choice && !(shading && isShaded(shading))) throw new Error(SHADINGS[choice].lack);
  return ask("export", { ...context(shading), to, isToBeSeen: choice !== "stored" });
}

const copy = reporting(async (format) => {
  $("copied").hidden = true;
  const { text, notes } = await exported(format);
  Object.assign($("copied"), { hidden: false, value: text.trim() });
  const outcome = await navigator.clipboard.writeText(text.trim()).then(
    () => "Copied.",
    () => "The browser keeps the clipboard closed. Copy the text from the box.",
  );
  notify([outcome, ...notes]);
});

const download = reporting(async (format) => {
  const href = `data:application/octet-stream;base64,${(await exported(format)).data}`;
  element("a", { href, download: `${stemOf(open.puzzle.file.path) || "puzzle"}.${format}` }).click();
});

for (const each of all("[data-copies]")) each.onclick = () => copy(each.dataset.copies);
for (const each of all("[data-downloads]")) each.onclick = () => download(each.dataset.downloads);
