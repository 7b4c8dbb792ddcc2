// This module opens the documents that a stored view had open.

/** @import { StoredRecord } from "../types.js" */
/** @import { Leftover } from "./keeping.js" */

import { ask } from "../logic/asking.js";
import { isPuzzleRecord, isRulesRecord } from "../logic/document.js";
import { get } from "../logic/tables.js";
import { openIds, restoredView } from "../logic/view.js";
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
 * Take a stored view, and open its rule files. Resolve to the record of its puzzle, if that is still kept.
 * @param {unknown} stored
 * @param {Leftover[]} leftovers
 */
export async function restore(stored, leftovers) {
  const ids = openIds(stored, newIdsOf(leftovers, get(stored, "writer")));
  const reply = await ask("documents", { ids: [ids.puzzle, ...ids.rules] });
  warn(reply.notices);
  // A record that the folder has refused is later than the one that it has, so it comes first.
  const refused = leftovers.filter(({ keptId }) => !keptId).map(({ record }) => record);
  const records = [...refused, ...reply.records];
  Object.assign(view, restoredView(stored));
  reopenRules(ids, records);
  return records.filter(isPuzzleRecord).find(({ id }) => id === ids.puzzle);
}
