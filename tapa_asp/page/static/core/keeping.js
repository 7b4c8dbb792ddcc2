// This module hands every change to the folder. Until a change is there, the browser's storage holds it.

/** @import { Clock, PendingRecord, SomeDoc, StoredRecord, StoredView } from "../types.js" */

/**
 * A leftover is a record that an earlier tab could not hand in. It has no `keptId` if the folder still refuses it.
 * @typedef {PendingRecord & { keptId?: string }} Leftover
 */

import { ask, Offline, server } from "../logic/asking.js";
import { asError, required } from "../logic/checks.js";
import { Outbox } from "../logic/outbox.js";
import { isEmpty, parseOrNull } from "../logic/tables.js";
import { byId, hasChanged, setText } from "./dom.js";
import { notify, warn } from "./messages.js";
import {
  forget,
  known,
  open,
  openDocuments,
  puzzleDoc,
  subscribeToAll,
  undelivered,
  update,
  view,
  writer,
} from "./store.js";

/** The changes of this many milliseconds are sent together. */
const PAUSE_MS = 150;
const COPIED = "Two tabs changed the same document. Both versions are kept: see Kept work, under Files.";
const DISCARDED_ELSEWHERE = "Another tab has discarded a document that is open here. This tab goes on with a copy.";
/** While a tab reloads, its own storage has its open records under this key. */
const OPEN_RECORDS = "open records";
/** The id of a document has this many hexadecimal digits. */
const ID_LENGTH = 20;

/** This is what stands in the way of keeping the work. */
const trouble = {
  isOffline: false,
  /** This is the reason why the folder took no change the last time. */
  refusal: "",
  isBrowserFull: false,
};

/** @type {Outbox | null} */
let folderOutbox = null;
/** This is the view that the folder has, as JSON. */
let deliveredView = "";
/** @type {number | undefined} */
let flushTimer;
/** Each round of sending waits for the one before it. */
let sending = Promise.resolve();

function outbox() {
  return required(folderOutbox, "its outbox");
}

/**
 * @param {SomeDoc} doc
 * @returns {PendingRecord}
 */
function pendingRecordOf(doc) {
  return { record: doc.record, tab: writer.name };
}

export function pendingRecords() {
  return [...undelivered].map(pendingRecordOf);
}

/** Return the view that this tab had before it was reloaded, or null. */
export function viewOfThisTab() {
  return parseOrNull(sessionStorage.getItem(location.pathname));
}

/** Return the records that this tab had open before it was reloaded. */
export function recordsOfThisTab() {
  const stored = /** @type {StoredRecord[] | null} */ (parseOrNull(sessionStorage.getItem(OPEN_RECORDS)));
  sessionStorage.removeItem(OPEN_RECORDS);
  return stored ?? [];
}

/** Another tab may have discarded a document so lately that this one has not heard of it. */
function holdForReload() {
  try {
    sessionStorage.setItem(OPEN_RECORDS, JSON.stringify(openDocuments().map((doc) => doc.record)));
  } catch {
    // They do not fit, and the folder has them.
  }
}

/** @returns {StoredView} */
export function viewToStore() {
  return {
    ...view,
    puzzle: puzzleDoc().id,
    rules: open.rules.map((doc) => doc.id),
    rule: open.rule?.id,
    writer: writer.name,
  };
}

/**
 * Send a record to the folder, and resolve to the id that it is kept under. That is a new one for a copy.
 * @param {PendingRecord} pending
 */
async function post(pending) {
  const { id } = await ask("keep", pending);
  outbox().remove(pending);
  if (id !== pending.record.id) notify([COPIED], { topic: COPIED });
  return id;
}

/**
 * Open the outbox of a folder, and hand in what earlier tabs have left in it.
 * @param {string} folderKey
 * @param {PendingRecord[]} carried This tab brought these along from another address.
 */
export async function deliverLeftovers(folderKey, carried) {
  folderOutbox = new Outbox(localStorage, folderKey);
  /** @type {Leftover[]} */
  const leftovers = [...folderOutbox.all(), ...carried];
  for (const leftover of leftovers) {
    try {
      leftover.keptId = await post(leftover);
    } catch (error) {
      warn([asError(error).message]);
    }
  }
  return leftovers;
}

/** @param {SomeDoc} doc */
async function deliver(doc) {
  const pending = pendingRecordOf(doc);
  const id = await post(pending);
  const wasEditedMeanwhile = doc.record.clock !== pending.record.clock;
  if (!wasEditedMeanwhile) undelivered.delete(doc);
  if (id === doc.id) return;
  // The folder has made a copy, and this tab goes on with that.
  outbox().remove(pendingRecordOf(doc));
  doc.record = { ...doc.record, id, isCopy: true };
  update();
}

async function deliverView() {
  const stored = viewToStore();
  const text = JSON.stringify(stored);
  if (text === deliveredView) return;
  // If the request fails, it is unknown which view the folder has.
  deliveredView = "";
  await ask("keep_view", { view: stored });
  deliveredView = text;
}

async function deliverAll() {
  let refusal = "";
  /** @param {Error} error */
  function noteRefusal(error) {
    if (!(error instanceof Offline)) refusal = error.message;
  }
  for (const doc of [...undelivered]) await deliver(doc).catch(noteRefusal);
  await deliverView().catch(noteRefusal);
  trouble.refusal = refusal;
  showTrouble();
}

/** Send all changes so far, and resolve once each has been tried. */
export function flush() {
  clearTimeout(flushTimer);
  flushTimer = undefined;
  sending = sending.then(deliverAll);
  return sending;
}

/**
 * Remove a document from the folder and from this tab. The folder refuses if it has changes that the clock lacks.
 * @param {string} id
 * @param {Clock} clock
 */
export async function discardDocument(id, clock) {
  const doc = openDocuments().find((each) => each.id === id);
  if (doc) doc.isDiscarded = true;
  try {
    await ask("discard", { id, clock });
  } catch (error) {
    if (doc) doc.isDiscarded = false;
    throw error;
  }
  forget(id);
}

/**
 * Keep a document that the folder has dropped. It gets a new id, since the old one may be in use again.
 * @param {SomeDoc} doc
 */
export function keepAsCopy(doc) {
  const wasOnlyLookedAt = isEmpty(doc.record.clock);
  if (doc.isDiscarded || wasOnlyLookedAt) return;
  const id = crypto.randomUUID().replaceAll("-", "").slice(0, ID_LENGTH);
  doc.set({ id, isCopy: true });
  warn([DISCARDED_ELSEWHERE]);
}

function holdInBrowser() {
  const allFit = pendingRecords().every((pending) => outbox().put(pending));
  trouble.isBrowserFull = !allFit;
  showTrouble();
}

function whereTheWorkIs() {
  if (undelivered.size === 0) return "All your work so far is in the folder.";
  if (trouble.isBrowserFull) return "Your latest edits are only in this tab, so leave it open.";
  return "Your latest edits are only in this browser, at this port.";
}

function showTrouble() {
  const { isOffline, refusal } = trouble;
  const cause = isOffline ? "The server has stopped." : `The folder cannot keep your work: ${refusal}`;
  byId("offline").hidden = !isOffline && !refusal;
  byId("moving").hidden = !isOffline;
  setText("trouble", `${cause} ${whereTheWorkIs()}`);
}

/** @param {boolean} isReached */
function noteContact(isReached) {
  const isOffline = !isReached;
  if (isOffline === trouble.isOffline) return;
  trouble.isOffline = isOffline;
  showTrouble();
  if (isReached) {
    known.epoch += 1;
    update();
  }
}

function keepChanges() {
  const stored = viewToStore();
  const isViewNew = hasChanged("view", stored);
  if (isViewNew) sessionStorage.setItem(location.pathname, JSON.stringify(stored));
  if (!isViewNew && undelivered.size === 0) return;
  // The question for the solver goes out first.
  setTimeout(holdInBrowser);
  if (flushTimer === undefined) flushTimer = setTimeout(flush, PAUSE_MS);
}

export function init() {
  server.onContact = noteContact;
  // A document that is no longer open can change too, as when the generator finishes.
  subscribeToAll(keepChanges);
  addEventListener("pagehide", () => {
    if (folderOutbox) holdInBrowser();
    if (open.puzzle) holdForReload();
  });
  addEventListener("beforeunload", (event) => {
    if (undelivered.size > 0 && trouble.isBrowserFull) event.preventDefault();
  });
}
