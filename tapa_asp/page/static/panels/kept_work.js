// This panel lists the documents that hold something that no file has.

/** @import { KeptWork, Message, PuzzleDoc } from "../types.js" */

import { button, byId, element, hasChanged } from "../core/dom.js";
import { discardDocument, flush } from "../core/keeping.js";
import { agrees, notify, reporting } from "../core/messages.js";
import { documentOf, open, openDocuments, puzzleDoc, subscribe, view } from "../core/store.js";
import { keepFresh } from "../core/watching.js";
import { Channel } from "../logic/asking.js";
import { isPuzzleRecord, isRulesRecord } from "../logic/document.js";
import { closeRules, showRules } from "../rules/rule_files.js";
import { keptRecord, openBlank, openPuzzle, showPuzzle } from "./opening.js";

const channel = new Channel();

/** @param {KeptWork} entry */
async function reopen(entry) {
  const record = await keptRecord(entry);
  if (isRulesRecord(record)) showRules(documentOf(record), { tab: "rules" });
  else if (isPuzzleRecord(record)) showPuzzle(documentOf(record));
}

/**
 * Replace a discarded puzzle by what its file holds, or else by an empty grid.
 * @param {PuzzleDoc} doc
 */
async function replaceDiscarded(doc) {
  const { path, stamp, book, position } = doc.file;
  if (stamp && doc.disk?.state !== "gone") {
    const purpose = doc.record.isHidden ? "solve" : "as before";
    await openPuzzle({ path }, purpose, { book, position });
  }
  if (open.puzzle === doc) await openBlank(doc.savable.rows, doc.savable.cols);
  notify(["Discarded."]);
}

/** @param {KeptWork} entry */
async function discard({ id, clock, label }) {
  const question = `Discard ${label}? Its edits, shading and history go for good. No file changes.`;
  if (!(await agrees(question, "Discard it"))) return;
  await flush();
  await discardDocument(id, clock);
  const rules = open.rules.find((doc) => doc.id === id);
  if (rules) closeRules(rules);
  if (puzzleDoc().id === id) await replaceDiscarded(puzzleDoc());
  await fetchList();
}

/** @param {KeptWork} entry */
function listItem(entry) {
  const changedAt = new Date(entry.changedAt * 1000);
  const time = element("small", {}, changedAt.toLocaleString([], { dateStyle: "medium", timeStyle: "short" }));
  const onOpen = reporting(() => reopen(entry));
  const opener = button(onOpen, entry.label, " ", time);
  opener.ariaCurrent = String(openDocuments().some(({ id }) => id === entry.id));
  const onDiscard = reporting(() => discard(entry));
  const remover = button(onDiscard, "✕");
  remover.ariaLabel = `Discard ${entry.label}`;
  return element("li", {}, opener, remover);
}

/** @param {Message<"work">} message */
function showList({ work }) {
  if (!work) return;
  byId("kept").hidden = work.length === 0 || view.tab !== "files";
  const entries = work.map(({ id, clock, label }) => ({ id, clock, label }));
  if (hasChanged("work", [entries, puzzleDoc().id])) byId("work").replaceChildren(...work.map(listItem));
}

async function fetchList() {
  if (view.tab !== "files" || !open.puzzle) return;
  await flush();
  await channel.run("work", {}, { onMessage: showList });
}

function refresh() {
  const isShown = view.tab === "files";
  if (!isShown) byId("kept").hidden = true;
  const { id, clock } = puzzleDoc().record;
  if (hasChanged("kept work", [isShown, id, clock])) fetchList();
}

export function init() {
  keepFresh(["files"], channel, fetchList);
  subscribe(["mode", "puzzle"], refresh);
}
