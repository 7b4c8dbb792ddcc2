// This module picks up what another tab or another program has changed.

/** @import { Channel } from "../logic/asking.js" */
/** @import { DiskNews, DocumentSummary, LookReply, SomeDoc, StoredRecord, Table, View } from "../types.js" */

import { ask, Offline, sleep } from "../logic/asking.js";
import { asError } from "../logic/checks.js";
import { isEqual } from "../logic/tables.js";
import { flush, keepAsCopy } from "./keeping.js";
import { dismiss, isDialogOpen, notify, warn } from "./messages.js";
import { known, open, openDocuments, openRulePaths, undelivered, update, view } from "./store.js";

const LOOK_EVERY_MS = 500;
const LIST_EVERY_MS = 2000;

/**
 * These are the last stamps of the rule files, by path.
 * @type {Map<string, string>}
 */
const ruleStamps = new Map();

/**
 * These are the stamps of changed files that have been seen only once.
 * @type {WeakMap<SomeDoc, string>}
 */
const unconfirmed = new WeakMap();

/**
 * @param {SomeDoc} doc
 * @returns {DocumentSummary}
 */
function summaryOf(doc) {
  const { clock, kind, file, saved } = doc.record;
  const isPuzzle = saved !== null && typeof saved === "object";
  const traits = isPuzzle ? { info: saved.info, grid: saved.grid } : {};
  return { clock, kind, file, stamp: doc.disk?.stamp, saved: traits };
}

/**
 * Load a changed file, or ask first if that would drop edits.
 * @param {SomeDoc} doc
 * @param {Extract<DiskNews, { state: "changed" }>} news
 */
function followChange(doc, { saved, file }) {
  const load = () => doc.load(saved, file);
  if (!doc.isEdited || isEqual(saved, doc.savable)) {
    load();
  } else if (doc.file.stamp) {
    const actions = { "Load it, and drop my edits": load };
    notify([`${doc.file.path} has changed on disk, and you have edits too.`], { topic: doc, actions });
  }
}

/**
 * Say that a file no longer holds its document.
 * @param {SomeDoc} doc
 * @param {{ stamp: string, problem?: string }} news
 */
function reportLoss(doc, { stamp, problem }) {
  const { path } = doc.file;
  const loss = stamp ? `${path} no longer holds this puzzle.` : `${path} is gone from the disk.`;
  notify([problem ?? loss, "The page still has it, and Save writes it again."], { topic: doc, isBad: true });
}

/**
 * @param {SomeDoc} doc
 * @param {DiskNews} news
 */
function followFile(doc, news) {
  // A change counts once it is seen twice. A program that saves may leave the file empty or away for a moment, and
  // a tab that saves sends its record next.
  if (news.state !== "same" && unconfirmed.get(doc) !== news.stamp) {
    unconfirmed.set(doc, news.stamp);
    return;
  }
  unconfirmed.delete(doc);
  dismiss(doc);
  doc.disk = { stamp: news.stamp, state: news.state };
  if (news.state === "same") doc.record = { ...doc.record, file: news.file };
  else if (news.state === "changed") followChange(doc, news);
  else if (doc.file.stamp) reportLoss(doc, news);
}

/**
 * Act on the news of the documents, and return whether there was any.
 * @param {Map<SomeDoc, StoredRecord>} asked This has the record that each document had when the server was asked.
 * @param {LookReply["news"]} news
 */
function takeNews(asked, news) {
  let hasNews = false;
  for (const [doc, askedRecord] of asked) {
    const { record, disk } = news[askedRecord.id] ?? {};
    if (!record && !disk) continue;
    // News that is passed over comes again with the next look.
    if (doc.record !== askedRecord || doc.isBeingSaved || isDialogOpen()) continue;
    hasNews = true;
    if (disk) {
      followFile(doc, disk);
    } else if (record && !undelivered.has(doc)) {
      doc.adopt(record);
      dismiss(doc);
    }
  }
  return hasNews;
}

/**
 * Remember the stamps of the rule files, and return whether any has changed.
 * @param {Table<string>} stamps
 */
function takeRuleStamps(stamps) {
  let hasChanged = false;
  for (const [path, stamp] of Object.entries(stamps)) {
    if (ruleStamps.has(path) && ruleStamps.get(path) !== stamp) hasChanged = true;
    ruleStamps.set(path, stamp);
  }
  return hasChanged;
}

async function look() {
  if (undelivered.size > 0) await flush();
  const docs = openDocuments();
  const asked = new Map(docs.map((doc) => [doc, doc.record]));
  const delivered = docs.filter((doc) => !undelivered.has(doc));
  const summaries = Object.fromEntries(docs.map((doc) => [doc.id, summaryOf(doc)]));
  const usedPaths = known.description?.files ?? [];
  const reply = await ask("look", { open: summaries, paths: [...usedPaths, ...openRulePaths()] });
  warn(reply.notices);
  for (const doc of delivered) {
    if (reply.dropped?.includes(doc.id) && doc.record === asked.get(doc)) keepAsCopy(doc);
  }
  const hasNews = takeNews(asked, reply.news);
  const haveRulesChanged = takeRuleStamps(reply.stamps);
  if (haveRulesChanged) known.epoch += 1;
  if (hasNews || haveRulesChanged) update();
}

async function lookAndReport() {
  try {
    await look();
  } catch (error) {
    // A banner tells of a server that is away.
    if (!(error instanceof Offline)) warn([asError(error).message]);
  }
}

/**
 * Fetch a list again and again while it is in sight, since another tab or another program may change it.
 * @param {View["tab"][]} tabs These show the list.
 * @param {Channel} channel
 * @param {() => unknown} fetchList It asks on that channel.
 */
export function keepFresh(tabs, channel, fetchList) {
  setInterval(() => {
    const isInSight = open.puzzle && tabs.includes(view.tab) && !document.hidden;
    if (isInSight && !channel.isRunning) fetchList();
  }, LIST_EVERY_MS);
}

/** Look for changes for as long as the page is open. */
export async function watch() {
  addEventListener("focus", lookAndReport);
  while (true) {
    await lookAndReport();
    await sleep(LOOK_EVERY_MS);
  }
}
