// This module opens the kept rule files that the open documents need, and offers those that have kept edits.

/** @import { RulesRecord } from "../types.js" */

import { hasChanged } from "../core/dom.js";
import { flush } from "../core/keeping.js";
import { notify } from "../core/messages.js";
import { documentOf, open, openRulePaths, puzzle, puzzleDoc, puzzleFields, subscribe, update } from "../core/store.js";
import { Channel } from "../logic/asking.js";

const channel = new Channel();

/** @param {RulesRecord[]} records */
function openInBackground(records) {
  const closed = records.filter(({ file }) => !openRulePaths().includes(file.path));
  open.rules = [...open.rules, ...closed.map((record) => documentOf(record))];
  open.rule ??= open.rules[0] ?? null;
  update();
}

/** @param {RulesRecord[]} records */
function offer(records) {
  const lines = records.map(({ file }) => `The grid follows ${file.path} as it is saved. Kept work has edits to it.`);
  notify(lines, { topic: channel, actions: { "Open the edits": () => openInBackground(records) } });
}

export async function bringRulesAlong() {
  await flush();
  const reply = await channel.run("kept_rules", { ...puzzleFields(), openPaths: openRulePaths() }, {});
  if (!reply) return;
  if (reply.missing.length > 0) openInBackground(reply.missing);
  offer(reply.edited);
}

function followPuzzle() {
  if (!hasChanged("kept rules", [puzzleDoc().id, puzzle().variants])) return;
  channel.cancel();
  if (puzzle().variants.length > 0 || open.rule) bringRulesAlong();
  else offer([]);
}

export function init() {
  subscribe(["puzzle"], followPuzzle);
}
