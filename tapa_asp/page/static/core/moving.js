// This module takes a tab's edits along to a server at a new address.
// Browsers keep their storage apart by port, so the edits travel in the link.

/** @import { PendingRecord } from "../types.js" */

/**
 * This is what a link carries. Its `letters` are the records that the old server did not get.
 * @typedef {{ folderKey?: string, view?: unknown, letters: PendingRecord[] }} Carried
 */

import { parseOrNull } from "../logic/tables.js";
import { byId, inputById } from "./dom.js";
import { pendingRecords, viewToStore } from "./keeping.js";
import { notify, warn } from "./messages.js";

/** Firefox takes no longer link. */
const LONGEST_LINK = 10 ** 6;
const SERVER_ADDRESS = /^http:\/\/127\.0\.0\.1(:\d+)?\/[\w-]+\/$/;
const OTHER_FOLDER =
  "This server is on another folder, so the edits were not brought along. " +
  "The browser has them for the next server on their folder and their port.";

let folderKey = "";

/**
 * Return what the tab has brought along for this folder, and remove it from the address.
 * @param {string} key This is the key of the server's folder.
 * @returns {Carried}
 */
export function takeCarried(key) {
  folderKey = key;
  const text = new URLSearchParams(location.hash.slice(1)).get("carried");
  const carried = /** @type {Carried | null} */ (parseOrNull(text));
  history.replaceState(null, "", location.pathname);
  if (carried?.folderKey === key) return carried;
  if (carried?.letters?.length) warn([OTHER_FOLDER]);
  return { letters: [] };
}

/**
 * @param {string} address
 * @param {PendingRecord[]} records
 */
function linkWith(address, records) {
  /** @type {Carried} */
  const carried = { folderKey, view: viewToStore(), letters: records };
  const fragment = new URLSearchParams({ carried: JSON.stringify(carried) });
  return `${address}#${fragment}`;
}

/**
 * @param {PendingRecord} pending
 * @returns {PendingRecord}
 */
function withoutHistory({ record, tab }) {
  return { record: { ...record, undo: [], redo: [] }, tab };
}

/** @param {string} address */
function moveTo(address) {
  if (!SERVER_ADDRESS.test(address)) {
    notify(["Expected the whole address that tapa serve printed."], { isBad: true });
    return;
  }
  let link = linkWith(address, pendingRecords());
  if (link.length >= LONGEST_LINK) link = linkWith(address, pendingRecords().map(withoutHistory));
  if (link.length >= LONGEST_LINK) {
    warn([`The edits are too large to take along. Run tapa serve --port ${location.port || 80}, and open that.`]);
    return;
  }
  location.assign(link);
}

export function init() {
  byId("moving").onsubmit = (event) => {
    event.preventDefault();
    moveTo(inputById("address").value.trim());
  };
}
