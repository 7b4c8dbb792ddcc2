// Links and texts to copy, and pictures to download.

import { $, all, element } from "./dom.js";
import { notify, reporting } from "./messages.js";
import { ask, context } from "./server.js";
import { known, state, stemOf } from "./store.js";

function exported(to, shading = { answer: {}, marks: {} }) {
  return ask("export", { ...context(), puzzle: { ...state.puzzle, ...shading }, to });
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
  if ($("with-shading").checked && !known.shading) throw new Error("The grid has no shading to draw yet.");
  const { data } = await exported(format, $("with-shading").checked ? known.shading : undefined);
  const href = `data:application/octet-stream;base64,${data}`;
  element("a", { href, download: `${stemOf(state.file.path) || "puzzle"}.${format}` }).click();
});

for (const each of all("[data-copies]")) each.onclick = () => copy(each.dataset.copies);
for (const each of all("[data-downloads]")) each.onclick = () => download(each.dataset.downloads);
