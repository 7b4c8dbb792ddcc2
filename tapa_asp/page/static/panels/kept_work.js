// The list of documents that hold something that no file has.

import { $, button, element, hasChanged } from "../core/dom.js";
import { flush } from "../core/keeping.js";
import { choose, notify, reporting } from "../core/messages.js";
import { documentOf, forget, open, subscribe, view } from "../core/store.js";
import { ask, Channel } from "../logic/asking.js";
import { closeRules, showRules } from "../rules/rule_files.js";
import { openBlank, openPuzzle, showPuzzle } from "./opening.js";

// Another tab may add to the list.
const EVERY_MS = 2000;
const channel = new Channel();

const reopen = reporting(async ({ id, kind }) => {
  await flush();
  const [record] = (await ask("documents", { ids: [id] })).records;
  if (!record) throw new Error("It is no longer kept.");
  (kind === "rules" ? showRules : showPuzzle)(documentOf(record), kind === "rules" ? { tab: "rules" } : {});
});

const discard = reporting(async ({ id, clock, label }) => {
  if (!(await choose(`Discard ${label}? Its edits, shading and history go for good. No file changes.`, "Discard it")))
    return;
  await flush();
  await ask("discard", { id, clock });
  forget(id);
  for (const doc of open.rules.filter((each) => each.id === id)) closeRules(doc);
  if (open.puzzle.id === id) await replace(open.puzzle);
  await list();
});

/** By what its file holds, or else by an empty grid. */
async function replace(doc) {
  const { path, stamp, book, position } = doc.file;
  if (stamp && doc.disk?.state !== "gone")
    await openPuzzle({ path }, doc.record.isHidden || undefined, { book, position });
  if (open.puzzle === doc) await openBlank(doc.savable.rows, doc.savable.cols);
  notify(["Discarded."]);
}

function item(entry) {
  const when = new Date(entry.changedAt * 1000).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  const opener = button(() => reopen(entry), entry.label, " ", element("small", {}, when));
  const remover = Object.assign(
    button(() => discard(entry), "✕"),
    { ariaLabel: `Discard ${entry.label}` },
  );
  opener.ariaCurrent = [open.puzzle, ...open.rules].some(({ id }) => id === entry.id);
  return element("li", {}, opener, remover);
}

function take({ work }) {
  $("kept").hidden = !work.length || view.tab !== "files";
  const shown = [work.map(({ id, clock, label }) => [id, clock, label]), open.puzzle.id];
  if (hasChanged("work", shown)) $("work").replaceChildren(...work.map(item));
}

async function list() {
  if (view.tab !== "files" || !open.puzzle) return;
  await flush();
  await channel.run("work", {}, { onFrame: take, onError() {} });
}

setInterval(list, EVERY_MS);
subscribe(() => {
  if (view.tab !== "files") $("kept").hidden = true;
  if (hasChanged("kept work", view.tab === "files" && [open.puzzle.id, open.puzzle.record.clock])) list();
});
