// This module opens the documents that a stored view had open.

/** @import { StoredRecord } from "../types.js" */
/** @import { Leftover } from "./keeping.js" */

import { ask } from "../logic/asking.js";
import { includes, isPuzzleRecord, isRulesRecord } from "../logic/document.js";
import { get } from "../logic/tables.js";
import { openIds, restoredView } from "../logic/view.js";
import { keepAsCopy, recordsOfThisTab } from "./keeping.js";
import { warn } from "./messages.js";
import { documentOf, open, view } from "./store.js";

/**
 * Return the ids that the folder has given to the leftovers of one tab, by their old ids.
 * @param {Leftover[]} leftovers
 * @param {unknown} tabName
 */
function newIdsOf(leftovers, tabName) {
  /** @type {Map<string, string>} */
  const newIds = new Map();
  for (const { record, tab, keptId } of leftovers) {
    if (tab === tabName) newIds.set(record.id, keptId ?? record.id);
  }
  return newIds;
}

/**
 * @param {{ rules: string[], rule: string }} ids
 * @param {StoredRecord[]} records
 */
function reopenRules(ids, records) {
  const ruleRecords = records.filter(isRulesRecord);
  open.rules = [];
  for (const id of ids.rules) {
    const record = ruleRecords.find((each) => each.id === id);
    if (record) open.rules.push(documentOf(record));
  }
  open.rule = open.rules.find((doc) => doc.id === ids.rule) ?? open.rules[0] ?? null;
}

/**
 * Return whether the folder has a record with all of its changes.
 * @param {StoredRecord} record
 * @param {StoredRecord[]} kept
 */
function isAmong(record, kept) {
  return kept.some(({ id, clock }) => id === record.id && includes(clock, record.clock));
}

/**
 * Take a stored view, and open its rule files. Resolve to the document of its puzzle, if that is still kept.
 * @param {unknown} stored
 * @param {Leftover[]} leftovers
 */
export async function restore(stored, leftovers) {
  const ids = openIds(stored, newIdsOf(leftovers, get(stored, "writer")));
  const wanted = [ids.puzzle, ...ids.rules];
  const reply = await ask("documents", { ids: wanted });
  warn(reply.notices);
  // A record that the folder has refused is later than the one that it has, so it comes first.
  const refused = leftovers.filter(({ keptId }) => !keptId).map(({ record }) => record);
  const kept = [...refused, ...reply.records];
  const dropped = recordsOfThisTab().filter((record) => wanted.includes(record.id) && !isAmong(record, kept));
  const records = [...dropped, ...kept];
  Object.assign(view, restoredView(stored));
  reopenRules(ids, records);
  const puzzleRecord = records.filter(isPuzzleRecord).find(({ id }) => id === ids.puzzle);
  const puzzle = puzzleRecord ? documentOf(puzzleRecord) : null;
  for (const record of dropped) keepAsCopy(documentOf(record));
  return puzzle;
}
